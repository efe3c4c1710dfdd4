"""A read costs what it shows, and a crowd that asks for one thing shares the work."""

import asyncio

import pytest

from harness.waiting import eventually
from samedeal_server.services.results import profiles
from samedeal_server.store.results.results import StoredTry
from tests.support.games import finish, start_race
from tests.support.sockets import get


async def test_a_popular_ghost_costs_only_the_tries_shown(server, connect, clock, monkeypatch):
    ann, results = await connect(server), server.services.store.results
    code = await start_race(clock, ann)
    await finish(ann)
    rows = [
        [f"T{n}", "OTHER2" if n % 2 else code, "tripeaks", n, "x", 1, 1, False] for n in range(450)
    ]
    await asyncio.gather(
        *(results.add_try(ann.id, each) for each in map(StoredTry.model_validate, rows))
    )
    await results.add_try(ann.id, StoredTry.model_validate([*rows[0][:3], 999, *rows[0][4:]]))
    read, read_all = [], StoredTry.read_all
    monkeypatch.setattr(StoredTry, "read_all", lambda rows: read.extend(rows) or read_all(rows))

    tries = (await get(server, f"/api/ghosts/{code}/{ann.id}")).json["tries"]
    assert [each["code"] for each in tries] == ["T0", *(f"T{n}" for n in range(448, 250, -2))]
    tries = (await get(server, f"/api/players/{ann.id}?limit=3", ann.bearer)).json["ghost_tries"]
    assert [each["code"] for each in tries] == ["T0", "T449", "T448"]
    assert len(read) == 103
    assert len((await get(server, "/api/me", ann.bearer)).json["ghost_tries"]) == 450


@pytest.mark.parametrize(
    ("path", "read", "builds"),
    [
        ("/api/daily/tripeaks/today.csv", "leaderboard", 1),
        ("/api/ladder/tripeaks.csv", "ladder", 1),
        ("/api/ladder/tripeaks", "ladder", 2),
        ("/embed/daily/tripeaks/today", "leaderboard", 2),
    ],
)
async def test_all_who_ask_for_a_table_at_once_share_a_build(
    server, monkeypatch, path, read, builds
):
    """Only a download joins a build that has begun. Other requests share the next."""
    rankings, reads, everyone_has_asked = server.services.store.rankings, [], asyncio.Event()
    real, shield, wait, waiting = getattr(rankings, read), asyncio.shield, asyncio.wait, []

    async def held(*arguments, **named):
        reads.append(arguments)
        await everyone_has_asked.wait()
        return await real(*arguments, **named)

    monkeypatch.setattr(rankings, read, held)
    monkeypatch.setattr(asyncio, "shield", lambda build: waiting.append(build) or shield(build))
    monkeypatch.setattr(asyncio, "wait", lambda of, **how: waiting.append(of) or wait(of, **how))
    replies = asyncio.gather(*(get(server, path) for _ in range(3)))
    await eventually(lambda: len(reads) == 3 or len(waiting) >= 3, "three requests")
    everyone_has_asked.set()
    assert {reply.status for reply in await replies} == {200}
    assert len(reads) == builds


async def test_a_shared_answer_is_never_older_than_the_callers_own_write(
    server, connect, monkeypatch
):
    ann, release, waiting = await connect(server, name="Ann"), asyncio.Event(), []
    real, shield, wait = profiles.profile, asyncio.shield, asyncio.wait

    async def held(*arguments):
        found = await real(*arguments)
        has_read.set()
        await release.wait()
        return found

    has_read = asyncio.Event()
    monkeypatch.setattr(profiles, "profile", held)
    strangers = asyncio.create_task(get(server, f"/api/players/{ann.id}"))
    await has_read.wait()
    await ann.ask("welcome", "rename", name="Anne")
    await ann.settle()
    monkeypatch.setattr(asyncio, "shield", lambda build: waiting.append(build) or shield(build))
    monkeypatch.setattr(asyncio, "wait", lambda of, **how: waiting.append(of) or wait(of, **how))
    own = asyncio.create_task(get(server, f"/api/players/{ann.id}"))
    await eventually(lambda: waiting, "the second request")
    release.set()
    assert [(await each).json["name"] for each in (strangers, own)] == ["Ann", "Anne"]
