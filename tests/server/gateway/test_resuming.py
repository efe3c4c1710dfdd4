import asyncio

import pytest

from samedeal_server.gateway import server as gateway
from samedeal_server.services.live import heartbeat
from tests.support.games import finish, line_to, start_race
from tests.support.sockets import poll


def connected(player, state):
    return lambda news: any(
        each["id"] == player.id and each.get("connected") is state for each in news["players"]
    )


async def test_a_reload_on_another_server_keeps_board_clock_undo_history_and_aided_mark(
    servers, connect, clock
):
    ann, bo = await connect(await servers()), await connect(await servers())
    code = await start_race(clock, ann, bo, hints=True)
    await ann.play(*line_to(4), "undo", "undo")
    await ann.ask("hinted", "hint")
    before = await ann.enter("join", code=code)
    ann.cut()
    await bo.expect("progress", connected(ann, False))

    again = await connect(await servers(), token=ann.token)
    after = await again.enter("join", code=code, resume=True)
    assert after["you"] == before["you"] and after["you"]["aided"]
    assert (after["start"], after["deadline"]) == (before["start"], before["deadline"])
    await bo.expect("progress", connected(ann, True))
    assert (await again.play("redo", "redo"))["progress"] == 4
    assert (await finish(again, bo))["standings"][0]["aided"]


async def test_a_second_tab_takes_the_seat_and_the_first_is_told_and_cannot_resume(
    servers, connect, clock
):
    one, two = await servers(), await servers()
    old = await connect(one, tab="old")
    code = await start_race(clock, old)
    new = await connect(two, token=old.token, tab="new")
    await new.enter("join", code=code)
    assert "another tab" in (await old.expect("left", reason="replaced"))["message"]
    assert await old.refused("move", n=1, move="d") == "not_seated"
    assert await old.refused("join", code=code, resume=True) == "seat_taken"
    await new.play("d")


async def test_an_old_tabs_move_in_flight_during_a_takeover_is_shut_out(
    servers, connect, clock, monkeypatch
):
    one, two = await servers(tick_seconds=1000), await servers()
    old = await connect(one)
    monkeypatch.setattr(one.services.store.subscriber, "_hear", deaf(one))
    code = await start_race(clock, old)
    new = await connect(two, token=old.token)
    await new.enter("join", code=code)

    assert await old.refused("move", n=1, move="d") == "seat_taken"
    await old.expect("left", reason="replaced")
    assert (await new.play(*line_to(1)))["progress"] == 1
    assert (await finish(new))["standings"][0]["moves"] == len(line_to(1))


async def test_a_move_in_flight_when_another_device_gives_the_game_up_disturbs_nobody(
    servers, connect, clock, monkeypatch
):
    one, two = await servers(tick_seconds=1000), await servers()
    ann, bo = await connect(one), await connect(one)
    await start_race(clock, ann, bo)
    monkeypatch.setattr(one.services.store.subscriber, "_hear", deaf(one))
    await (await connect(two, token=ann.token)).ask("deleted", "delete_me")

    assert await ann.refused("move", n=1, move="d") == "you_are_through"
    await bo.play("d")


@pytest.mark.parametrize("place", ["seat", "queue"])
async def test_a_late_request_on_a_tabs_dead_connection_does_not_stop_its_live_one(
    server, connect, place
):
    live = await connect(server, tab="one")
    dead = await connect(server, tab="one", token=live.token)
    if place == "seat":
        await dead.enter("join", code=await start_race(None, live), resume=True)
    else:
        for each in (live, dead):
            await each.ask("queued", "queue", variant="tripeaks")
    assert await live.closed() == 1013
    assert not live.of_type("left") and not live.of_type("error")


def deaf(server):
    """Hears the store confirm subscriptions, but no news."""
    hear = server.services.store.subscriber._hear
    return lambda kind, *rest: kind != b"smessage" and hear(kind, *rest)


async def test_leaving_a_race_counts_as_done_but_stepping_away_does_not(pair, clock):
    ann, bo = pair
    code = await start_race(clock, ann, bo)
    await ann.ask("left", "leave", keep_seat=True)
    await ann.enter("join", code=code)
    await ann.play("d")
    await ann.ask("left", "leave")
    await bo.expect("progress", lambda news: news["players"][0].get("status") == "done")


async def test_a_player_who_returns_after_the_close_is_told_the_result_once(server, connect, clock):
    ann = await connect(server, name="Ann")
    code = await start_race(clock, ann)
    result = await finish(ann)
    ann.cut()
    await poll(lambda: asyncio.sleep(0, not server.services.replicas))
    again = await connect(server, token=ann.token)
    assert (await again.enter("join", code=code, resume=True))["phase"] == "finished"
    await again.settle()
    assert again.of_type("finished") == [result]


async def test_players_of_a_server_that_has_gone_are_shown_as_away(
    servers, connect, clock, monkeypatch
):
    monkeypatch.setattr(heartbeat, "SILENCE_MS", 500)
    one = await servers()
    ann, bo = await connect(one), await connect(await servers())
    await start_race(clock, ann, bo)
    await one.stop()
    assert await ann.closed() == 1012
    await bo.expect("progress", connected(ann, False))


async def test_a_stopping_server_first_answers_the_moves_in_flight(server, connect, store):
    ann = await connect(server)
    code = await start_race(None, ann)
    for n in range(1, 21):
        await ann.send("move", n=n, move="d")
    await ann.expect("moved")
    await server.stop()
    assert await ann.closed() == 1012
    with store.client() as redis:
        assert int(redis.hget(f"sd:race:{code}", f"n:{ann.id}")) == ann.n


@pytest.fixture
def quick_sweeps(monkeypatch):
    monkeypatch.setattr(gateway, "_SWEEP_SECONDS", 0.2)


async def test_a_quiet_socket_is_pinged_and_a_dead_one_dropped(quick_sweeps, server, connect):
    quiet, dead = await connect(server), await connect(server)
    pings = []
    receive = quiet.socket.process_event
    quiet.socket.process_event = lambda frame: (pings.append(frame.opcode.name), receive(frame))
    dead.socket.transport.pause_reading()
    await poll(lambda: asyncio.sleep(0, len(server._sessions) == 1 and len(pings) >= 3))
    assert set(pings) == {"PING"}
    await quiet.settle()
