"""The operator announces a stop, and no race or round begins that it would cut short."""

import pytest

from harness.clock import at
from samedeal_protocol.errors import Refusal
from samedeal_server.games import VARIANTS
from samedeal_server.race.stops import RESUME_MS, Stop
from samedeal_server.services.modes.matches import BREAK_MS, PATIENCE_MS
from tests.server.services.modes.going_first import steps
from tests.server.services.modes.tournaments import evening as evenings
from tests.support.games import begin, finish, gather, line_to, start_race, stock
from tests.support.sockets import poll

MINUTE = 60_000
LIMIT_MS = VARIANTS["tripeaks"].time_limit_ms
LASTS_MS = 15 * MINUTE


@pytest.fixture
def announce(servers, clock):
    async def announce(in_ms=MINUTE, lasts_ms=LASTS_MS):
        """With None for `in_ms`, the stop is cancelled."""
        stop = None if in_ms is None else Stop(clock.now + in_ms, clock.now + in_ms + lasts_ms)
        stores = [server.services.store.announcements for server in servers.started]
        await stores[-1].set_stop(stop)

        async def known():
            return all(each.stop == stop for each in stores)

        await poll(known)

    return announce


@pytest.fixture
async def ann(server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server, 6)
    return await connect(server)


@pytest.fixture
async def bo(servers, ann, connect):
    return await connect(await servers())


async def test_every_way_to_open_a_timed_race_is_refused(ann, bo, clock, announce):
    code = await start_race(clock, ann, bo)
    await ann.play(*line_to(1))
    await finish(ann, bo)
    await announce()
    game = {"variant": "tripeaks"}
    for request, fields in [
        ("rematch", {}),
        ("create", game),
        ("create", game | {"bots": ["regular"]}),
        ("create", game | {"seats": 1, "time_limit_ms": 2 * MINUTE}),
        ("challenge", game | {"player": bo.id}),
        ("queue", game),
        ("daily", game),
        ("ghost", {"code": code}),
    ]:
        error = await ann.ask("error", request, **fields)
        assert error["code"] == "stopping" and "maintenance" in error["message"], request


async def test_what_ends_in_time_or_has_no_limit_still_begins(ann, bo, clock, announce):
    await announce(in_ms=2 * MINUTE)
    await start_race(clock, ann, bo, time_limit_ms=MINUTE)
    await announce(in_ms=0)
    await ann.play(*line_to(1))  # and a running race goes on
    await finish(ann, bo)
    assert (await ann.enter("create", variant="tripeaks", seats=1))["phase"] == "racing"


async def test_a_refused_daily_is_not_spent(ann, server, clock, announce):
    player = (await server.services.store.players.get(ann.id)).player
    for is_opened in (False, True):  # the stop may come between the opening and the sitting down
        if is_opened:
            await server.services.daily.race_for(player, VARIANTS["tripeaks"], "today")
        await announce()
        assert await ann.refused("daily", variant="tripeaks") == "stopping"
        await announce(None)
    await clock.advance(MINUTE)
    attempt = await ann.enter("daily", variant="tripeaks")
    assert (attempt["room"]["kind"], attempt["deadline"]) == ("daily", clock.now + LIMIT_MS)


async def test_a_ready_lobby_waits_until_the_stop_is_cancelled(ann, bo, clock, announce):
    await gather(ann, bo)
    await announce()
    for player in (ann, bo):
        await player.send("ready")
    for player in (ann, bo):
        assert (await player.expect("snapshot", postponed=True))["phase"] == "lobby"
    await announce(None)
    await begin(clock, ann, bo)
    assert "postponed" not in ann.snapshot


async def test_a_host_can_shorten_a_waiting_race_so_that_it_fits(ann, bo, clock, announce):
    await gather(ann, bo)
    await announce(in_ms=2 * MINUTE)
    for player in (ann, bo):
        await player.send("ready")
    await ann.expect("snapshot", postponed=True)
    await ann.send("configure", time_limit_ms=MINUTE)
    for player in (ann, bo):
        await player.expect("snapshot", lambda lobby: lobby["room"]["time_limit_ms"] == MINUTE)
        await player.send("ready")
    await begin(clock, ann, bo)


async def test_a_match_outlasts_a_long_stop_and_gives_warning(ann, bo, clock, announce):
    await start_race(clock, ann, bo, first_to=2)
    await announce(lasts_ms=3 * PATIENCE_MS)
    await ann.play(*line_to(1))
    await finish(ann, bo)
    await ann.expect("snapshot", phase="lobby")
    await clock.advance(BREAK_MS)
    await ann.expect("snapshot", postponed=True)
    await clock.advance(2 * PATIENCE_MS)
    await clock.advance(PATIENCE_MS + MINUTE)
    resumed = await ann.expect("snapshot", lambda lobby: "postponed" not in lobby)
    assert resumed["match"]["next_at"] == clock.now + RESUME_MS
    await clock.advance(RESUME_MS)
    await begin(clock, ann, bo)
    assert ann.snapshot["match"]["wins"] == {ann.id: 1, bo.id: 0}


async def test_nobody_goes_first_or_takes_a_run_but_the_run_waits(ann, bo, clock, announce):
    code = await gather(ann, seats=2)
    await announce()
    assert await ann.refused("go_first") == "stopping"
    await announce(None)
    await ann.enter("go_first")
    await steps.run(clock, ann)
    await announce()
    assert await bo.refused("join", code=code) == "stopping"
    await announce(None)
    await bo.enter("join", code=code)
    await begin(clock, bo)


async def test_the_queue_closes_when_a_race_no_longer_fits(ann, server, clients, clock, announce):
    await announce(in_ms=LIMIT_MS + MINUTE)
    client = await clients(server.url)
    await client.queue("tripeaks")
    await clock.advance(MINUTE)
    with pytest.raises(Refusal, match="maintenance") as refused:
        await client.started()
    assert refused.value.code == "stopping" and not client.queued
    assert not await server.services.store.tickets.all()


@pytest.mark.parametrize("round", [1, 2])
async def test_a_tournament_waits_and_goes_on_afterwards(server, connect, clock, announce, round):
    evening = evenings.Evening(server, connect, clock)
    [ann] = await evening.open("Ann", starts_at=clock.now + evenings.BREAK_MS)
    if round == 2:
        await evening.round(1, {ann: 1})
    await announce()
    assert await evening.host.refused("start") == "stopping"
    await clock.advance(evenings.BREAK_MS)
    told = await ann.expect("tournament", postponed=True)
    assert (told["round"], told["next_at"]) == (round - 1, None)
    await clock.advance(MINUTE + LASTS_MS)
    await ann.expect("tournament", postponed=False, next_at=clock.now + RESUME_MS)
    await clock.advance(RESUME_MS)
    assert (await ann.expect("snapshot", phase="racing"))["room"]["round"] == round


async def test_a_stop_outlasts_an_earlier_restart_and_ends_with_the_site_back(
    server, servers, connect, clock, announce
):
    async def stop_at_after_outage():
        await servers.started[-1].stop()
        await clock.advance(MINUTE)
        return (await connect(await servers())).heard[0]["site"]["stop_at"]

    await announce(in_ms=MINUTE + 30_000)
    due = clock.now + MINUTE + 30_000
    assert await stop_at_after_outage() == due
    assert await stop_at_after_outage() is None


async def test_a_stop_that_never_happens_runs_out(ann, clock, announce):
    await announce()
    await ann.expect("site", stop_at=clock.now + MINUTE)
    await clock.advance(MINUTE + LASTS_MS - 1)
    assert await ann.refused("create", variant="tripeaks") == "stopping"
    await clock.advance(1)
    await ann.expect("site", stop_at=None)
    await ann.enter("create", variant="tripeaks")
