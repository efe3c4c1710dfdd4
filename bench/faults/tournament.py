"""A tournament among the faults: every round must happen once, and every point count once."""

import asyncio
import logging
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from math import ceil

from bench.faults import club
from bench.faults.check import of_race
from bench.faults.games import any_game
from bench.faults.ledger import Account, Ledger
from bench.faults.racer import Racer, insist
from samedeal_client import Api, Client, Refusal
from samedeal_protocol.replay import Replay
from samedeal_protocol.requests import MAX_TIME_LIMIT_MS
from samedeal_protocol.tournaments import Format, TournamentTable

log = logging.getLogger(__name__)

_ROUNDS = 3
_RETRY_SECONDS = 0.5


@dataclass
class Evening:
    """All that was heard of one tournament. Its players play nothing else."""

    code: str
    ledger: Ledger
    entrants: list[str]
    dealt: set[tuple[str, int, str]] = field(default_factory=set)  # player, round and race
    podiums: list[list[tuple[str, int, int]]] = field(default_factory=list)


async def play(
    dice: random.Random, connect: Callable[[], Client], whole: Ledger, format: Format, in_club: bool
) -> Evening:
    """In one of three nobody says done, so whichever server is alive must close each round."""
    ledger, retire = Ledger(), dice.random() < 2 / 3
    ledger.findings = whole.findings
    async with AsyncExitStack() as connected:
        host, *clients = [
            await connected.enter_async_context(connect()) for _ in range(dice.randint(4, 7))
        ]
        games = [any_game(dice) for _ in range(dice.randint(1, 2))]
        club_id = (await club.found(host, clients, games[0])).id if in_club else None
        made = await insist(
            lambda: host.create_tournament(
                "Faults",
                games,
                _ROUNDS,
                format=format,
                club=club_id,
                break_ms=1000,
                # So long that a round which fails to close is stuck, and not saved by its limit.
                time_limit_ms=MAX_TIME_LIMIT_MS if retire else 4000,
            )
        )
        evening = Evening(made.code, ledger, [client.player.id for client in clients])
        ledger.tokens |= {client.player.id: client.token for client in clients}

        async def take_part(racer: Racer) -> None:
            async for race in racer.client.races():
                evening.dealt.add((racer.client.player.id, race.room.round or 0, race.code))
                with suppress(Refusal):  # the tournament ended first
                    await racer.make_moves(dice.randint(1, 12), retire=retire)

        async def start() -> None:
            """Just after an outage a start is refused, so that everyone has time to return."""
            while host.tournament and host.tournament.phase == "waiting":
                with suppress(Refusal):
                    await insist(host.start)
                    return
                await asyncio.sleep(_RETRY_SECONDS)

        await asyncio.gather(*(insist(partial(client.enter, made.code)) for client in clients))
        racers = [Racer(client, ledger, random.Random(dice.random())) for client in clients]
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(start())
                for racer in racers:
                    group.create_task(take_part(racer))
        except BaseException:
            log.error("a broken tournament's host last heard: %s", host.tournament)
            for racer in racers:
                log.error("%s last heard: %s", racer.client.player.id, "; ".join(racer.trail))
            raise
        for client in clients:
            assert client.tournament
            evening.podiums.append([(e.id, e.place, e.points) for e in client.tournament.standings])
        if club_id:
            whole.clubs[club_id] = {host.player.id, *evening.entrants}
    whole.moves += ledger.moves
    return evening


async def check(api: Api, evening: Evening) -> list[str]:
    table = await api.tournament(evening.code)
    runs = [run for row in table.standings for run in row.runs or () if run]
    replays = {run.code: await api.replay(run.code) for run in runs if run.code}
    findings = [*_of_rounds(evening, table, replays), *_of_standings(evening, table, replays)]
    if table.options.club:
        listed = (await api.tournaments(club=table.options.club)).tournaments
        if [each.phase for each in listed if each.code == evening.code] != ["finished"]:
            findings.append("its club does not list it once, as finished")
    for code, replay in replays.items():
        findings += of_race(replay, _completed(evening.ledger.races.get(code), replay))
    for row in table.standings:
        token = evening.ledger.tokens[row.id]
        history = sorted(each.code for each in (await api.profile(row.id, token=token)).history)
        if history != sorted(run.code or "" for run in row.runs or () if run):
            findings.append(f"the history of {row.id} is not one result for each run")
        records = (await api.tournaments_of(row.id, token=token)).tournaments
        if [(each.place, each.points) for each in records] != [(row.place, row.points)]:
            findings.append(f"the profile of {row.id} does not have their place")
    return [f"tournament {evening.code}: {finding}" for finding in findings]


def _completed(account: Account | None, replay: Replay) -> Account:
    """One who is away at the close hears of the table, and no more of their own race."""
    [player] = replay.players
    account = account or Account(replay.commitment, None)
    told = account.acknowledged.get(player.id, [])
    unheard = [(n, step.move) for n, step in enumerate(player.moves, 1)][len(told) :]
    heard = account.standings or [replay.standings]
    return replace(account, acknowledged={player.id: told + unheard}, standings=heard)


def _of_rounds(
    evening: Evening, table: TournamentTable, replays: Mapping[str, Replay]
) -> Iterator[str]:
    counted = {
        (row.id, round, run.code)
        for row in table.standings
        for round, run in enumerate(row.runs or (), 1)
        if run and run.code
    }
    if uncounted := evening.dealt - counted:
        yield f"races were dealt that did not count: {uncounted}"
    deals = {(round, replays[code].seed, replays[code].start) for _, round, code in counted}
    if not len(deals) == len({each[0] for each in deals}) == len({each[1] for each in deals}):
        yield f"each round must have one start, and a deal of its own: {deals}"


def _of_standings(
    evening: Evening, table: TournamentTable, replays: Mapping[str, Replay]
) -> Iterator[str]:
    """Works the table out again from the replays."""
    knockout, left = table.options.format == "knockout", set(evening.entrants)
    ranks: dict[str, tuple[int, ...]] = defaultdict(lambda: (0, 0, 0))
    empty = 0
    for round in range(table.round):
        if round and (empty == 2 or (knockout and len(left) < 2)):
            yield "a round was played after the end"
        runs = (run for row in table.standings if row.runs and (run := row.runs[round]))
        ends = [replays[run.code].standings[0] for run in runs if run.code]
        scores = {each.id: (-each.progress, each.ms) for each in ends if each.progress}
        places, size = _places(scores), len(scores)
        empty = 0 if scores else empty + 1
        if knockout:
            if scores:
                ranks |= {id: (-1 - round, places.get(id, size + 1)) for id in left}
                last = sorted(places.values())[(size - 1) // 2]
                left = {id for id in places if places[id] <= last}
            continue
        for id, place in places.items():
            won = (-ceil(Fraction(1000 * (size - place + 1), size)), *scores[id])
            ranks[id] = tuple(map(sum, zip(ranks[id], won, strict=True)))
    if not (table.round == _ROUNDS or empty == 2 or (knockout and len(left) < 2)):
        yield f"it stopped after round {table.round}"
    places = _places({id: ranks[id] for id in evening.entrants})
    earned = {(id, place, 0 if knockout else -ranks[id][0]) for id, place in places.items()}
    shown = [(row.id, row.place, row.points) for row in table.standings]
    if table.phase != "finished" or sorted(shown) != sorted(earned):
        yield f"the table has {shown}, but the replays give {earned}"
    if any(podium != shown for podium in evening.podiums):
        yield "a client heard other standings than the table has"


def _places(scores: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    order = sorted(scores.values())
    return {id: order.index(score) + 1 for id, score in scores.items()}
