"""A released server and a new one on the same store."""

import asyncio
from dataclasses import replace

import pytest

from samedeal_protocol.errors import Refusal
from samedeal_server.race.events import Terms
from samedeal_server.store import format, keys
from tests.support.games import begin, finish, line_to, start_race, stock, winning_line
from tests.support.pages import within
from tests.support.sockets import get, poll

pytestmark = pytest.mark.slow

NEW_TERMS = Terms(kind="room", variant="tripeaks", seed=1, expires=2**50, later=(("relay", 2),))


async def test_races_across_both_releases_lose_nothing(
    release, store, servers, connect, monkeypatch
):
    monkeypatch.setattr(format, "_SETTLING_SECONDS", 0)
    async with release.server("--redis-url", store.url) as old:
        new = await servers()
        await stock(new, 2)
        ann, cy = await connect(old, name="Ann"), await connect(old, name="Cy")
        bo, di = await connect(new, name="Bo", protocol=2), await connect(new, name="Di")

        # The server of whoever came first makes the race, and the winner's closes it.
        codes = []
        for first, second in ((ann, bo), (di, cy)):
            for player in (first, second):
                await player.ask("queued", "queue", variant="tripeaks")
            await asyncio.gather(first.expect("snapshot"), second.expect("snapshot"))
            await begin(None, first, second)
            await second.play(*line_to(4))
            await first.play(*winning_line("tripeaks"))
            results = [await player.expect("finished") for player in (first, second)]
            assert within(*(results if first is ann else results[::-1]))
            assert [each["progress"] for each in results[0]["standings"]] == [28, 4]
            assert results[0]["standings"][0]["rating"]["after"] > 1500
            codes.append(first.code)

        await bo.enter("daily", variant="tripeaks")
        await finish(bo)
        running = await start_race(None, bo, ann, bots=["beginner"])
        await ann.play(*line_to(3))
        await bo.play(*line_to(5))

        paths = [f"/api/replays/{code}" for code in codes]
        paths += ["/api/ladder/tripeaks", "/api/daily/tripeaks/today"]
        paths += [f"/api/players/{player.id}" for player in (ann, bo, cy, di)]
        pages = {path: (await get(old, path)).json for path in paths}
        assert [pages[path]["total"] for path in paths[2:]] == [4, 1, 1, 2, 1, 1]

        for terms in (NEW_TERMS, replace(NEW_TERMS, later=(), variant="klondike")):
            with pytest.raises(Refusal, match="being upgraded"):
                await new.services.referee.open(terms)
        assert store.command("GET", keys.FORMAT) == b"1"

    await poll(lambda: asyncio.sleep(0, store.command("GET", keys.FORMAT) == b"2"))
    assert await new.services.referee.open(NEW_TERMS)
    status, output = await release.command("serve", "--port", 0, "--redis-url", store.url)
    assert status != 0 and "has format 2" in output

    for path, page in pages.items():
        assert within(page, (await get(new, path)).json), path
    ann = await connect(new, token=ann.token)
    await ann.enter("join", code=running)
    scores = {each["id"]: each["progress"] for each in (await finish(ann, bo))["standings"]}
    assert (scores[ann.id], scores[bo.id]) == (3, 5)
