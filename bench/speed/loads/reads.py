"""Crowds that read over HTTP what has grown large: a ghost's tries, tables, replays, an export."""

import gzip
import time
from datetime import UTC, datetime, timedelta

from bench.speed.figures import Figure
from bench.speed.loads.archive import long_game, long_history
from bench.speed.loads.stage import Office, Stage, Strike
from bench.speed.plan import Plan
from bench.speed.wire import Failure, together
from samedeal_server.race.events import Skill
from samedeal_server.store.people.players import Account
from samedeal_server.store.results.results import StoredTry
from samedeal_server.store.store import Store, open_store

_GHOST, _GAME = "PPPPPP", "klondike"  # a game whose tables no other load changes
_LONGEST_SHORT_GAME = 490  # moves; a longer one's replay is built in another process
_AT_ONCE = 500


async def prepare(stage: Stage, plan: Plan) -> Strike:
    crowd, few = plan.size(200, 3), plan.size(50, 2)
    rows, tries, games = plan.size(10_000, 120), plan.size(5000, 120), plan.size(20_000, 200)
    day = datetime.now(UTC).date() - timedelta(1)
    owner, veteran = [await _guest(stage) for _ in range(2)]
    long_game(stage, _GHOST, owner["id"], _LONGEST_SHORT_GAME)
    long_history(stage.store_url, veteran["id"], games)

    async def add(store: Store, n: int) -> None:
        id = f"r{n:09}"
        await store.players.add(Account(id, f"Reader {n}", "", 0))
        await store.rankings.enter(_GAME, day, id, (52, 60_000 + n), undos=0)
        await store.rankings.set_ladder_entry(
            _GAME, id, Skill(1000 + n % 1000, games=20), machine=False
        )
        if n < tries:
            row = [f"{n:06}", _GHOST, "tripeaks", n, id, 20, 60_000, False]
            await store.results.add_try(owner["id"], StoredTry.model_validate(row))

    async with open_store(stage.store_url) as store:
        await store.visitors.keep(owner["id"])
        for first in range(0, rows, _AT_ONCE):
            await together(add(store, n) for n in range(first, min(rows, first + _AT_ONCE)))

    # Each with its number of readers, their token, and how often a text must be in the answer.
    reads = [
        (f"/api/ghosts/{_GHOST}/{owner['id']}", crowd, "", b'"ghost_code"', 100),
        (f"/api/players/{owner['id']}", crowd, "", b'"history"', 1),
        (f"/api/players/{owner['id']}", 1, owner["token"], b'"ghost_code"', 50),
        (f"/api/replays/{_GHOST}/frames", few, "", b'"move"', _LONGEST_SHORT_GAME),
        (f"/api/daily/{_GAME}/{day}.csv", few, "", b"Reader", rows),
        (f"/api/ladder/{_GAME}.csv", few, "", b"Reader", rows),
        (f"/api/daily/{_GAME}/{day}?limit=100", crowd, "", b"Reader", 100),
        (f"/api/ladder/{_GAME}?limit=100", crowd, "", b"Reader", 100),
        ("/api/queues", crowd, "", b'"waiting"', 1),
        ("/api/live", crowd, "", b'"races"', 1),
        ("/api/me", 1, veteran["token"], b'"won"', games + 1),  # and the best of them again
    ]
    offices = [stage.office() for _ in reads]

    async def strike() -> list[Figure]:
        start = time.monotonic()
        asked = zip(offices, reads, strict=True)
        missed = await together(_unserved(office, *read) for office, read in asked)
        return [
            Figure(
                f"of {sum(read[1] for read in reads):,} large reads, not served",
                "",
                [sum(missed)],
                0,
            ),
            Figure("the last is answered in", "s", [time.monotonic() - start]),
        ]

    return strike


async def _guest(stage: Stage) -> dict[str, str]:
    _, welcome = await stage.greet(stage.port)
    return {"id": welcome["player"]["id"], "token": welcome["token"]}


async def _unserved(
    office: Office, path: str, readers: int, token: str, text: bytes, times: int
) -> int:
    replies = await together(office.get(path, token) for _ in range(readers))
    for body in {reply.body for reply in replies if reply.status == 200}:
        found = (gzip.decompress(body) if body[:1] == b"\x1f" else body).count(text)
        if found != times:
            raise Failure(f"{path} has {text!r} {found} times, not {times}")
    return sum(reply.status != 200 for reply in replies)
