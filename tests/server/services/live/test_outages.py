"""Every server stops, the clock runs on, and a new server starts."""

import pytest

from harness.clock import at
from harness.proxy import Proxy
from samedeal_protocol.replay import Replay
from samedeal_server.games import VARIANTS
from samedeal_server.race.race import COUNTDOWN_MS
from samedeal_server.race.replay import verify
from samedeal_server.race.uptime import RETURN_MS
from tests.server.services.modes.tournaments.evening import BREAK_MS, LIMIT_MS, Evening, beats
from tests.support.games import finish, gather, line_to, start_race, stock
from tests.support.sockets import get, poll

MINUTE, HOUR = 60_000, 3_600_000
DAILY_MS = VARIANTS["tripeaks"].time_limit_ms


@pytest.fixture
def outage(servers, clock):
    async def outage(ms):
        await servers.started[-1].stop()
        await clock.advance(ms)
        return await servers()

    return outage


@pytest.fixture
def back(servers, connect):
    async def back(player):
        again = await connect(servers.started[-1], token=player.token)
        await again.enter("join", code=player.code)
        return again

    return back


@pytest.fixture
async def ann(server, connect, clock):
    await stock(server, 3)
    return await connect(server)


@pytest.fixture
async def bo(server, connect):
    return await connect(server)


async def test_an_outage_extends_the_limit_but_recorded_times_run_on(clock, ann, bo, outage, back):
    code = await start_race(clock, ann, bo, time_limit_ms=30_000)
    start = ann.snapshot["start"]
    await clock.advance(10_000)
    server = await outage(MINUTE)

    ann, bo = await back(ann), await back(bo)
    assert ann.snapshot["phase"] == "racing"
    assert ann.snapshot["deadline"] == start + 30_000 + MINUTE
    assert ann.snapshot["outage"] == {"start": start + 10_000, "end": start + 10_000 + MINUTE}
    await clock.advance(19_999)
    await ann.play(*line_to(1))
    await clock.advance(1)
    result = await ann.expect("finished")
    assert (result["ending"], result["standings"][0]["ms"]) == ("time", 29_999 + MINUTE)
    verify(Replay.model_validate((await get(server, f"/api/replays/{code}")).json))


async def test_an_outage_after_the_limit_gives_no_time_back(clock, ann, outage, back, server):
    await start_race(clock, ann, time_limit_ms=30_000)
    await server.services.tasks.stop()  # so that nothing closes the race before the outage
    await clock.advance(30_000)
    await outage(MINUTE)
    assert (await back(ann)).snapshot["phase"] == "finished"


async def test_a_store_that_was_out_of_reach_extends_the_limit_too(
    servers, store, connect, clock, back
):
    if not hasattr(store, "port"):
        pytest.skip("a cluster's client goes round a proxy")
    async with Proxy(store.port) as line:
        server = await servers(f"redis://{line.address}")
        ann = await connect(server)
        await start_race(clock, ann, time_limit_ms=30_000)
        line.open = False
        for each in line.lines:
            each.cut()
        await ann.closed()
        await clock.advance(MINUTE)
        line.open = True
        await poll(lambda: get(server, "/healthz"), lambda reply: reply.status == 200)
        assert (await back(ann)).snapshot["deadline"] == ann.snapshot["deadline"] + MINUTE
        await server.stop()


async def test_a_bot_does_not_play_in_an_outage(clock, ann, outage, back):
    code = await start_race(clock, ann, bots=["expert"])
    server = await outage(HOUR)

    ann = await back(ann)
    await beats(server)
    again = await ann.enter("join", code=code)
    assert (again["phase"], again["players"][1]["progress"]) == ("racing", 0)
    await finish(ann)
    moves = (await get(server, f"/api/replays/{code}")).json["players"][1]["moves"]
    assert moves and all(move["ms"] > HOUR for move in moves)


async def test_a_ghost_carries_on_from_where_it_was(clock, ann, bo, outage, back):
    await start_race(clock, ann)
    for move in line_to(2):
        await clock.advance(2000)
        await ann.play(move)
    await finish(ann)
    await bo.enter("ghost", code=ann.code)
    await clock.advance(COUNTDOWN_MS)
    await bo.expect("snapshot", phase="racing")
    await clock.advance(1000)
    server = await outage(HOUR)

    await finish(bo := await back(bo))
    ghost = (await get(server, f"/api/replays/{bo.code}")).json["players"][1]
    assert [move["ms"] for move in ghost["moves"]] == [
        HOUR + 2000 * n for n in range(1, len(line_to(2)) + 1)
    ]


async def test_a_daily_attempt_and_its_seal_outlast_an_outage_at_midnight(
    clock, ann, bo, outage, connect
):
    await clock.set(at("2031-03-30 23:59:00"))
    for player in ann, bo:
        await player.enter("daily", variant="tripeaks")
    await finish(bo)
    server = await outage(HOUR)

    again = await connect(server, token=ann.token)
    attempt = await again.enter("daily", variant="tripeaks")
    opens = clock.now + DAILY_MS
    assert (attempt["code"], attempt["deadline"]) == (ann.code, opens)
    board = (await get(server, "/api/daily/tripeaks/2031-03-30")).json
    assert (board["opens"], board["entries"][0]["code"]) == (opens, None)
    await clock.set(opens - 1)
    assert (await get(server, f"/api/replays/{bo.code}")).json["code"] == "sealed"
    await clock.set(opens)
    assert (await get(server, f"/api/replays/{bo.code}")).status == 200


async def test_a_countdown_is_made_to_last_until_clients_can_be_back(clock, ann, bo, outage, back):
    await gather(ann, bo)
    for player in ann, bo:
        await player.send("ready")
    await ann.expect("snapshot", phase="countdown")
    await outage(MINUTE)

    ann = await back(ann)
    assert (ann.snapshot["phase"], ann.snapshot["start"]) == ("countdown", clock.now + RETURN_MS)
    await clock.advance(RETURN_MS)
    await ann.expect("snapshot", phase="racing")


async def test_a_lobby_starts_after_an_outage_only_once_everyone_is_back(ann, bo, outage, back):
    await gather(ann, bo)
    await bo.ask("snapshot", "ready")
    await outage(MINUTE)

    ann = await back(ann)
    await ann.send("ready")
    assert (await ann.enter("join", code=ann.code))["phase"] == "lobby"
    assert (await back(bo)).snapshot["phase"] == "countdown"


async def test_a_match_goes_on_after_a_long_outage_in_its_break(clock, ann, bo, outage, back):
    await start_race(clock, ann, bo, first_to=2)
    await ann.play(*line_to(1))
    await finish(ann, bo)
    await ann.expect("snapshot", phase="lobby")
    await outage(2 * HOUR)

    ann = await back(ann)
    assert ann.snapshot["match"]["next_at"] == clock.now + RETURN_MS
    await clock.advance(RETURN_MS)
    await ann.expect("snapshot", phase="countdown")


async def test_a_round_is_extended_and_the_next_waits_for_clients(server, connect, clock, outage):
    evening = Evening(server, connect, clock)
    [ann] = await evening.open("Ann")
    await evening.start(ann)
    deadline = clock.now + LIMIT_MS + HOUR
    evening.server = await outage(HOUR)

    ann = await evening.entrant(token=ann.token)
    await evening.dealt(ann)
    assert ann.snapshot["deadline"] == (await evening.table())["current"]["deadline"] == deadline
    await evening.run(ann, 2)
    await evening.scored(1)
    evening.server = await outage(2 * BREAK_MS)

    host = await evening.guest(token=evening.host.token)
    told = await host.ask("tournament", "watch", code=evening.code)
    assert (told["phase"], told["next_at"]) == ("break", clock.now + RETURN_MS)
    assert told["outage"]["end"] == clock.now
    assert await host.refused("start") == "not_allowed"
    await clock.advance(RETURN_MS)
    await evening.until(lambda table: table["round"] == 2)
