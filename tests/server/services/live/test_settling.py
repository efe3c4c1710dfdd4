"""A process is killed at each step between a race's close and its last consequence."""

import sys
from unittest.mock import patch

import pytest

from harness.processes import ServeProcess
from samedeal_server.store.timers import LEASE_MS
from tests.support.games import finish, line_to, quick_match, stock
from tests.support.sockets import get, poll

DIES_AT = """
import os, signal, sys
from samedeal_server.cli import main
from samedeal_server.services.results import ratings
from samedeal_server.services.results import recording
from samedeal_server.store.races.logs import RaceStore
from samedeal_server.store.results.rankings import RankingStore
{} = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
main()
"""


@pytest.fixture
async def doomed(request, store, servers):
    stocker = await servers()
    await stock(stocker)
    await stocker.stop()
    command = sys.executable, "-c", DIES_AT.format(request.param)
    process = ServeProcess("--redis-url", store.url, "--deal-stock", 0, command=command)
    yield process.start()
    process.kill()


async def taken_over(servers, clock, store):
    """Two servers that both find the timer, and may both do it."""
    await clock.advance(LEASE_MS)
    heir, _ = await servers(), await servers()

    async def timers():
        with store.client() as redis:
            return redis.zcard("sd:due")

    await clock.advance(LEASE_MS)
    await poll(timers, lambda count: count == 0)
    return heir


@pytest.mark.parametrize(
    "doomed",
    ["ratings.rate", "recording.record", "RankingStore.set_ladder_entry", "RaceStore.compact"],
    indirect=True,
)
async def test_a_rated_race_changes_each_rating_exactly_once(
    clock, doomed, servers, connect, store
):
    ann, bo = await connect(doomed), await connect(doomed)
    code = await quick_match(clock, ann, bo)
    await ann.play(*line_to(1))
    await ann.send("done")
    await bo.send("done")
    assert await ann.closed() is None and not ann.of_type("finished")

    heir = await taken_over(servers, clock, store)
    ladder = (await get(heir, "/api/ladder/tripeaks")).json["entries"]
    standings = (await get(heir, f"/api/replays/{code}")).json["standings"]
    assert [standing["id"] for standing in standings] == [ann.id, bo.id]
    for standing, entry in zip(standings, ladder, strict=True):
        profile = (await get(heir, f"/api/players/{standing['id']}")).json
        assert profile["total"] == 1 and standing["rating"]["before"] == 1500
        assert profile["games"][0]["rating"] == entry["rating"]
        assert entry["rating"]["value"] == standing["rating"]["after"] != 1500


async def test_a_rating_that_reaches_the_ladder_late_does_not_replace_a_newer_one(
    server, connect, clock
):
    ann, bo = await connect(server), await connect(server)
    rankings = server.services.store.rankings

    async def race(winner, cards, wait_ms=0):
        await stock(server)
        await quick_match(clock, ann, bo, wait_ms=wait_ms)
        await winner.play(*line_to(cards))
        await finish(ann, bo)

    with patch.object(rankings, "set_ladder_entry", wraps=rankings.set_ladder_entry) as first:
        await race(ann, 1)
    await race(bo, 2, wait_ms=9000)
    ladder = (await get(server, "/api/ladder/tripeaks")).json["entries"]
    assert [entry["id"] for entry in ladder] == [bo.id, ann.id] and first.call_count == 2

    for late in first.call_args_list:  # as another process sent them, before it stalled and died
        await rankings.set_ladder_entry(*late.args, **late.kwargs)
    assert (await get(server, "/api/ladder/tripeaks")).json["entries"] == ladder


@pytest.mark.parametrize(
    "doomed", ["recording.record", "RankingStore.enter", "RaceStore.compact"], indirect=True
)
async def test_a_daily_gets_exactly_one_entry(clock, doomed, servers, connect, store):
    ann = await connect(doomed)
    day = (await ann.enter("daily", variant="tripeaks"))["room"]["date"]
    await ann.play(*line_to(3))
    await ann.send("done")
    assert await ann.closed() is None and not ann.of_type("finished")

    heir = await taken_over(servers, clock, store)
    for period in ("daily", "weekly", "monthly"):
        board = (await get(heir, f"/api/{period}/tripeaks/{day}")).json
        assert [(each["id"], each["progress"]) for each in board["entries"]] == [(ann.id, 3)]
    assert (await get(heir, f"/api/players/{ann.id}")).json["total"] == 1
