"""Servers stop, for a while or in the middle of a step, and each run is still raced once."""

from contextlib import suppress
from unittest.mock import patch

import pytest
from websockets.exceptions import ConnectionClosed

from harness.waiting import eventually
from samedeal_server.games import VARIANTS
from samedeal_server.race.going_first import NO_SHOW_MS
from samedeal_server.race.uptime import RETURN_MS
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.timers import LEASE_MS
from tests.server.services.modes.going_first import steps
from tests.support.games import begin, line_to, stock
from tests.support.sockets import poll

HOUR = 3_600_000


@pytest.fixture
def outage(servers, connect, clock):
    async def outage(ms, player):
        await servers.started[-1].stop()
        await clock.advance(ms)
        again = await connect(await servers(), token=player.token)
        await again.enter("join", code=player.code)
        return again

    return outage


@pytest.fixture
def crash(servers, server, clock):
    """Do something while one call to the store fails, then stop the server and start another."""

    async def crash(step, work):
        part, method = step.split(".")
        target = getattr(server.services.store, part)
        with patch.object(target, method, side_effect=StoreUnavailable("It broke off.")) as call:
            with suppress(ConnectionClosed):
                await work
            await eventually(lambda: call.called, step)
            await server.stop()
        successor = await servers()
        await clock.advance(LEASE_MS + NO_SHOW_MS)
        return successor

    return crash


async def test_an_outage_costs_neither_player_time(servers, clock, ann, bo, connect, outage):
    code = await steps.host_first(ann, time_limit_ms=30_000)
    await clock.advance(10_000)
    ann = await outage(HOUR, ann)
    await clock.advance(19_999)
    await ann.play(*line_to(1))
    await clock.advance(1)
    await ann.expect("finished", pending=True)

    bo = await connect(servers.started[-1], token=bo.token)
    await bo.enter("join", code=code)
    bo = await outage(HOUR, bo)
    assert (bo.snapshot["phase"], bo.snapshot["start"]) == ("countdown", clock.now + RETURN_MS)
    await clock.advance(RETURN_MS)
    await bo.expect("snapshot", phase="racing")
    await clock.advance(5000)
    bo = await outage(HOUR, bo)
    assert bo.snapshot["deadline"] == clock.now + 25_000
    assert bo.snapshot["players"][0]["progress"] == 0
    await clock.advance(24_998)
    await bo.play(*line_to(1))
    result = await bo.ask("finished", "done")
    assert [each["ms"] for each in result["standings"]] == [29_998, 29_999]
    await steps.verified_replay(servers.started[-1], code)


async def test_the_judge_counts_an_outage_as_time_to_play_offline(servers, clock, ann, outage):
    freecell = VARIANTS["freecell"]
    await stock(servers.started[-1], variant="freecell", seed=1)
    await ann.ask("queued", "queue", variant="freecell")
    await ann.enter("go_first")
    ann = await outage(HOUR, ann)
    await ann.play(*freecell.game.strategy().solve(freecell.board(1)).moves[:60])
    await ann.ask("finished", "done")
    await poll(servers.started[-1].services.matchmaking.waiting, lambda queues: queues.runs)
    assert (await ann.ask("marks", "list_marks"))["marks"] == []


@pytest.mark.parametrize("step", ["races.append", "runs.note", "timers.by", "timers.set"])
async def test_a_crash_while_going_first_leaves_nothing_behind(connect, clock, ann, crash, step):
    await ann.ask("queued", "queue", variant="tripeaks")
    successor = await crash(step, ann.send("go_first"))
    await clock.advance(steps.LIMIT_MS)
    ann = await connect(successor, token=ann.token)

    async def notes():
        assert (await ann.ask("unfinished", "list_unfinished"))["waiting"] == []
        return await successor.services.store.runs.of(ann.id)

    await poll(notes, lambda found: not found)


@pytest.mark.parametrize("step", ["timers.by", "runs.note", "runs.offer", "timers.set"])
async def test_a_run_is_offered_after_a_crash_at_its_end(connect, clock, ann, crash, step):
    code = await steps.go_first(ann)
    await steps.reach(clock, ann, 2)
    successor = await crash(step, ann.send("done"))
    await clock.advance(steps.LIMIT_MS)
    await poll(lambda: steps.waiting_runs(successor))
    assert await steps.take(clock, await connect(successor)) == code


@pytest.mark.parametrize(
    "step", ["timers.by", "races.append", "runs.withdraw", "timers.set", "players.set_playing"]
)
async def test_a_run_waits_again_after_a_crash_in_its_pairing(connect, clock, ann, bo, crash, step):
    code = await steps.leave_run(clock, ann)
    successor = await crash(step, steps.look_for_run(clock, bo))
    cy = await connect(successor)
    await steps.look_for_run(clock, cy)
    assert (await cy.expect("snapshot"))["code"] == code
    await begin(clock, cy)
    assert {each["id"] for each in (await steps.run(clock, cy))["standings"]} == {ann.id, cy.id}


@pytest.mark.parametrize(
    "step", ["runs.remove", "results.add_rated", "results.get", "races.compact"]
)
async def test_a_rating_counts_once_after_a_crash_at_the_close(clock, ann, bo, crash, step):
    code = await steps.leave_run(clock, ann)
    await steps.take(clock, bo)
    successor = await crash(step, bo.send("done"))
    replay = await steps.verified_replay(successor, code)
    for standing in replay.standings:
        skill = await successor.services.store.players.skill(standing.id, "tripeaks")
        assert (standing.rating.before, skill.rating, skill.games) == (
            1500,
            standing.rating.after,
            1,
        )
    assert await successor.services.store.runs.of(ann.id) == []
