"""A match played to its end, with its score counted again from the results that were heard."""

import asyncio
import random
from collections import Counter
from collections.abc import Iterator
from functools import partial

from bench.faults.racer import Racer
from samedeal_client import Event
from samedeal_protocol.replies import Finished

FIRST_TO = 2


async def play(dice: random.Random, code: str, players: list[Racer], fan: Racer) -> list[str]:
    """Everyone is in the first race, or watches it. Gives what was wrong."""

    async def follow(racer: Racer) -> list[Finished]:
        client, results = racer.client, dict[str, Finished]()

        def hear(event: Event) -> None:
            if isinstance(event, Finished):
                results[event.code] = event

        client.listen(hear)
        if racer is fan:
            await client.watch(code)
        else:
            async for race in client.races():
                await racer.make_moves(dice.randint(1, 6))
                result = await client.until(partial(results.get, race.code))
                if dice.random() < 0.8 and not _is_over(result):
                    await client.ready()  # or else the next race must start by itself
        await client.until(lambda: any(map(_is_over, results.values())))
        return [*results.values()]

    async with asyncio.TaskGroup() as group:
        *heard, watched = [group.create_task(follow(each)) for each in (*players, fan)]
    results = heard[0].result()
    findings = [*miscounts(results)]
    if any(each.result() != results for each in heard) or watched.result()[-1] != results[-1]:
        findings.append("its clients heard different results")
    return [f"match {code}: {finding}" for finding in findings]


def miscounts(results: list[Finished]) -> Iterator[str]:
    wins, previous = Counter[str](), None
    for number, result in enumerate(results, 1):
        first = [each.id for each in result.standings if each.place == 1]
        wins.update(first if len(first) == 1 else ())
        winner = next((id for id in wins if wins[id] == FIRST_TO), None)
        match = result.match
        if match is None or (match.number, match.previous) != (number, previous):
            yield f"race {number} was {result.code}, which says {match}"
        elif (+Counter(match.wins), match.winner) != (wins, winner):
            yield f"after race {number} the score is {match}, but the results give {wins}"
        elif match.ending == "deserted":
            yield "it was called deserted, though nobody left"
        previous = result.code


def _is_over(result: Finished) -> bool:
    return result.match is None or result.match.ending is not None
