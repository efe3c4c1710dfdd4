"""Races in which one player goes first: from the queue, and between friends."""

import asyncio
import random

from bench.faults.games import USUAL, any_game
from bench.faults.ledger import Ledger
from bench.faults.racer import Racer, insist
from samedeal_client import Refusal

_MOST_MOVES = 4  # too few to be marked, which would keep the two apart
_RETRY_SECONDS = 0.5


async def from_the_queue(first: Racer, taker: Racer, ledger: Ledger) -> None:
    """They must be the only people in the queue, so that the run is the taker's."""
    while True:
        await first.client.queue(USUAL)
        await insist(first.client.go_first)
        race = await first.make_moves(_MOST_MOVES)
        if race.progress:
            break
        await first.client.until(lambda: not first.client.engaged)
        del ledger.races[race.code]  # it was dropped
    await first.client.finished()
    ledger.findings += await _unsealed(taker, race.code)
    await taker.find_match(USUAL)
    await taker.play(_MOST_MOVES)
    await first.client.result()


async def between_friends(dice: random.Random, racers: list[Racer], ledger: Ledger) -> None:
    """Two have the link and try it at once, often while the first still plays."""
    first, *friends = racers
    await insist(lambda: first.client.create(any_game(dice), seed=dice.getrandbits(64)))
    code = (await first.client.go_first()).code
    ledger.findings += await _unsealed(friends[0], code)
    dealt: list[Racer] = []

    async def try_the_link(friend: Racer) -> None:
        while not dealt:
            try:
                await friend.client.join(code)
                await friend.client.started()
            except Refusal as refusal:  # the other has the seat, or this one lost it in a fault
                if refusal.code not in ("room_full", "not_seated", "seat_taken", "race_over"):
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                dealt.append(friend)
                await friend.play(dice.randint(1, 20))

    async with asyncio.TaskGroup() as group:
        for friend in friends:
            group.create_task(try_the_link(friend))
        await first.play(dice.randint(1, 60))
    await first.client.result()
    if len(dealt) != 1:
        ledger.findings.append(f"{code}: a run was raced {len(dealt)} times")


async def _unsealed(stranger: Racer, code: str) -> list[str]:
    """Try to study a run that waits."""
    try:
        await stranger.client.analyse(code)
    except Refusal as refusal:
        if refusal.code == "sealed":
            return []
    return [f"{code}: a waiting run was not sealed"]
