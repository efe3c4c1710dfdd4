"""A player who leaves the tab open and never moves does not hold the others' result."""

import pytest

from samedeal_server.race.absence import GONE_MS
from samedeal_server.race.idling import ANSWER_MS, IDLE_MS
from tests.server.gateway.test_leaving import drop, news_of
from tests.support.games import line_to, start_race
from tests.support.sockets import poll


@pytest.fixture
def players(server, connect):
    async def make(count):
        return [await connect(server) for _ in range(count)]

    return make


async def asked(player, clock):
    await player.expect("progress", news_of(player, idle_at=clock.now + ANSWER_MS))


async def pass_time(server, clock, ms):
    await clock.advance(ms)
    await server.services.tick.wait(2)


async def test_an_idle_rival_is_asked_after_a_minute_and_is_through_20_s_later(players, clock):
    ann, bo = await players(2)
    await start_race(clock, ann, bo)
    await bo.play(*line_to(4))
    await ann.ask("progress", "done")
    await clock.advance(IDLE_MS)
    await asked(bo, clock)
    await ann.expect("progress", news_of(bo, idle_at=clock.now + ANSWER_MS))
    await clock.advance(ANSWER_MS)
    first, _ = (await ann.expect("finished"))["standings"]
    assert (first["id"], first["progress"]) == (bo.id, 4)
    assert [each["through"] for each in ann.snapshot["players"]] == ["done", "idle"]


async def test_one_who_has_long_been_idle_still_has_20_s_to_answer(server, players, clock):
    ann, bo = await players(2)
    await start_race(clock, ann, bo)
    await pass_time(server, clock, 2 * IDLE_MS)
    await ann.send("done")
    await asked(bo, clock)
    await pass_time(server, clock, ANSWER_MS - 1)
    await bo.play("d")


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("answer", ["move", "stay"])
async def test_a_move_or_an_answer_buys_another_minute(server, players, clock, answer, sealed):
    ann, bo = await players(2)
    await start_race(clock, ann, bo, sealed=sealed)
    await ann.ask("progress", "done")
    await clock.advance(IDLE_MS)
    await ann.expect("progress", news_of(bo, idle_at=clock.now + ANSWER_MS))
    await (bo.play("d") if answer == "move" else bo.send("stay"))
    await ann.expect("progress", news_of(bo, idle_at=None))
    await pass_time(server, clock, IDLE_MS - 1)
    await clock.advance(1)
    await ann.expect("progress", news_of(bo, idle_at=clock.now + ANSWER_MS))


async def test_two_idle_players_do_not_shield_each_other(players, clock):
    ann, bo, cy = await players(3)
    await start_race(clock, ann, bo, cy, bots=["beginner"])
    await ann.ask("progress", "done")
    await clock.advance(IDLE_MS)
    await asked(bo, clock)
    await asked(cy, clock)
    await clock.advance(ANSWER_MS)
    await ann.expect("finished")


async def test_nobody_is_asked_while_another_person_plays_on(server, players, clock):
    ann, bo, cy = await players(3)
    await start_race(clock, ann, bo, cy)
    await ann.ask("progress", "done")
    for _ in range(3):
        await pass_time(server, clock, IDLE_MS - 1)
        await cy.play("d")
    await bo.play("d")


@pytest.mark.parametrize("bots", [[], ["beginner"]])
async def test_a_player_for_whom_no_person_waits_is_never_asked(server, players, clock, bots):
    (ann,) = await players(1)
    await start_race(clock, ann, bots=bots, seed="33", time_limit_ms=3_600_000)  # unwinnable
    for _ in range(2):
        await pass_time(server, clock, 10 * IDLE_MS)
    await ann.play("d")
    race = await poll(
        lambda: ann.enter("join", code=ann.code),
        lambda race: all(bot["status"] == "done" for bot in race["players"][1:]),
    )
    assert race["players"][0]["status"] == "playing" and "idle_at" not in race["players"][0]


async def test_one_whose_line_drops_when_asked_has_the_absent_players_minute(
    server, connect, players, clock
):
    ann, bo = await players(2)
    code = await start_race(clock, ann, bo)
    await ann.ask("progress", "done")
    await clock.advance(IDLE_MS)
    await asked(bo, clock)
    await drop(bo, ann)
    await pass_time(server, clock, GONE_MS - 1)
    bo = await connect(server, token=bo.token)
    race = await bo.enter("join", code=code)
    assert race["players"][1]["idle_at"] == clock.now + ANSWER_MS


async def test_time_while_no_server_was_up_is_not_idle_time(servers, connect, clock):
    first = await servers()
    ann, bo = [await connect(first) for _ in range(2)]
    code = await start_race(clock, ann, bo)
    await ann.ask("progress", "done")
    await first.services.heartbeat.beat()
    await first.stop()
    servers.started.remove(first)
    await clock.advance(2 * IDLE_MS)

    second = await servers()
    bo = await connect(second, token=bo.token)
    assert "idle_at" not in (await bo.enter("join", code=code))["players"][1]
    await pass_time(second, clock, IDLE_MS - 1)
    await clock.advance(1)
    await asked(bo, clock)
