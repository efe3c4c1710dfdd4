import random
import socket
import time

import pytest
from websockets.frames import Frame, Opcode

from harness.waiting import eventually
from samedeal_server.gateway.connection import Connection
from samedeal_server.gateway.fanout import spectators
from tests.support.games import finish, gather, line_to, quick_match, start_race, winning_line
from tests.support.sockets import get, poll


def boards(spectator):
    """Each player's board, as the last snapshot and the news since then leave it."""
    seen = {}
    for message in spectator.heard:
        if message["type"] in ("snapshot", "progress"):
            seen |= {each["id"]: each["board"] for each in message["players"] if "board" in each}
    return seen


async def true_boards(*players):
    return {p.id: (await p.enter("join", code=p.code))["you"]["board"] for p in players}


async def catch_up(spectator, wanted):
    while boards(spectator) != wanted:
        await spectator.next()


@pytest.mark.parametrize("seed", range(8))
async def test_a_spectator_who_joins_at_any_moment_and_misses_messages_ends_in_step(
    servers, connect, clock, monkeypatch, seed
):
    dice = random.Random(seed)
    one, two, far = [await servers(message_burst=5000, tick_seconds=0.03) for _ in range(3)]
    for server in (one, two, far):
        subscriber = server.services.store.subscriber

        def lossy(kind, *rest, hear=subscriber._hear):
            if kind != b"smessage" or dice.random() < 0.5:
                hear(kind, *rest)

        monkeypatch.setattr(subscriber, "_hear", lossy)
    ann, bo, fan = await connect(one), await connect(two), await connect(far)
    code = await start_race(clock, ann, bo, variant=dice.choice(["tripeaks", "triple-yukon"]))
    arrival = dice.randrange(40)
    for turn in range(40):
        if turn == arrival:
            await fan.send("watch", code=code)
        player = dice.choice([ann, bo])
        await player.play(dice.choice(player.legal or ["undo"]))
    wanted = await true_boards(ann, bo)
    await catch_up(fan, wanted)

    result = await finish(ann, bo)
    assert await fan.expect("finished") == result
    assert boards(fan) == wanted
    seqs = [message["seq"] for message in fan.heard if "seq" in message]
    assert seqs == sorted(seqs)


async def test_an_open_race_is_shown_move_by_move_with_a_timeline_for_latecomers(
    server, connect, clock
):
    ann, bo, early, late = [await connect(server) for _ in range(4)]
    code = await start_race(clock, ann, bo)
    await early.enter("watch", code=code)
    for move in line_to(3):
        await clock.advance(1000)
        await ann.play(move)
    await early.settle()
    assert len(early.of_type("progress")) == len(line_to(3))
    timeline = (await late.enter("watch", code=code))["players"][0]["timeline"]
    assert [progress for _, progress in timeline] == [1, 2, 3]
    assert timeline[-1][0] == 1000 * len(line_to(3))


async def test_everyone_sees_how_many_are_watching_on_all_servers(servers, connect, clock):
    one, two = await servers(), await servers()
    ann = await connect(one)
    code = await start_race(clock, ann)
    fans = [await connect(server) for server in (one, two, two)]
    for fan in fans:
        await fan.enter("watch", code=code)
    assert len(two.services.store.subscriber) == 3  # the race's, players' news and announcements
    for each in (ann, *fans):
        if each.snapshot["watchers"] != 3:
            await each.expect("watchers", count=3)
    await two.stop()
    await ann.expect("watchers", count=1)


async def test_a_spectator_follows_a_rematch_and_so_does_a_late_one(pair, server, connect, clock):
    ann, bo = pair
    fan, late = await connect(server), await connect(server)
    old = await start_race(clock, ann, bo)
    await fan.enter("watch", code=old)
    await finish(ann, bo)
    await ann.enter("rematch")
    await late.send("watch", code=old)
    for each in (fan, late):
        await each.expect("finished", code=old)
    await bo.enter("rematch")
    for each in (fan, late):
        await each.expect("snapshot", code=ann.code, role="spectator")


async def test_a_player_cannot_watch_the_race_that_they_are_still_in(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    code = await gather(ann, seats=2)
    bos_other_tab = await connect(server, token=bo.token)
    await bos_other_tab.enter("watch", code=code)
    await bo.enter("join", code=code)
    await bos_other_tab.expect("left", code=code)

    code = await start_race(clock, ann, bo)
    assert await bos_other_tab.refused("watch", code=code) == "not_allowed"
    await bo.ask("progress", "done")
    await bos_other_tab.enter("watch", code=code)


async def test_only_listed_races_are_live_and_only_while_they_run(server, connect, clock):
    ann, bo, cy, di, eve = [await connect(server) for _ in range(5)]
    await start_race(clock, ann)
    listed = await start_race(clock, eve, listed=True)
    rated = await quick_match(clock, cy, di)
    await gather(bo, seats=2, listed=True)

    async def live():
        return [race["code"] for race in (await get(server, "/api/live")).json["races"]]

    await poll(live, lambda codes: codes == [rated, listed])
    await finish(cy, di)
    eve.cut()
    await poll(live, lambda codes: codes == [])


async def test_a_big_crowd_gets_at_most_ten_frames_a_second_each_encoded_once(
    servers, connect, clock, monkeypatch
):
    server = await servers(message_burst=5000)
    ann = await connect(server)
    code = await start_race(clock, ann)
    fans = [await connect(server) for _ in range(spectators.SMALL + 1)]
    for fan in fans:
        await fan.enter("watch", code=code)
    frames, push = {}, Connection.push

    def counting(connection, frame):
        if b'"progress","seq"' in frame:
            frames.setdefault(id(frame), []).append(frame)
        push(connection, frame)

    monkeypatch.setattr(Connection, "push", counting)
    began = time.monotonic()
    await ann.play(*winning_line("tripeaks")[:-1])
    wanted = await true_boards(ann)
    for fan in fans:
        await catch_up(fan, wanted)
    assert all(len(pushes) == len(fans) for pushes in frames.values())
    assert 1 <= len(frames) <= 2 + 10 * (time.monotonic() - began)


async def test_one_who_never_reads_is_dropped_at_the_limit_and_comes_back_by_snapshot(
    servers, connect, clock
):
    limit = 20_000
    server = await servers(message_burst=50_000, max_unsent_bytes=limit)
    ann, fan, stalled = [await connect(server) for _ in range(3)]
    code = await start_race(clock, ann, variant="triple-yukon")
    for each in (fan, stalled):
        await each.enter("watch", code=code)
    transport = stall(server, stalled)
    move, most = ann.legal[0], 0
    while not transport.is_closing():
        assert most <= limit + 2000
        await ann.play(move, "undo")
        most = max(most, 0 if transport.is_closing() else transport.get_write_buffer_size())
    assert most > limit - 4000
    await ann.play(move)
    wanted = await true_boards(ann)
    await catch_up(fan, wanted)
    again = await connect(server, token=stalled.token)
    await again.enter("watch", code=code)
    assert boards(again) == wanted and server.counters.slow_drops == 1


async def test_unread_pongs_count_as_unsent_data(servers, connect):
    server = await servers(max_unsent_bytes=20_000)
    stalled = await connect(server)
    transport = stall(server, stalled)
    ping = Frame(Opcode.PING, b"x" * 125).serialize(mask=True)
    stalled.socket.transport.write(ping * 50_000)
    await eventually(transport.is_closing, "the connection to be dropped")


async def test_a_big_crowd_is_not_left_behind_by_a_flurry_of_snapshots(servers, connect, clock):
    server = await servers(message_burst=5000)
    ann, fans = await connect(server), [await connect(server) for _ in range(spectators.SMALL + 1)]
    code = await start_race(clock, ann)
    for fan in fans:
        await fan.enter("watch", code=code)
    for number in range(50):
        await ann.ask("snapshot", "rename", name=f"Ann {number}")
        assert len(server.services.replicas._open[code].replica.listener.spectators._frames) <= 2
    await fans[0].expect("snapshot", lambda race: race["players"][0]["name"] == "Ann 49")


@pytest.mark.slow
async def test_shutdown_does_not_wait_for_one_who_never_reads(servers, connect, clock):
    server = await servers(message_burst=50_000)
    ann, stalled = await connect(server), await connect(server)
    await stalled.enter("watch", code=await start_race(clock, ann, variant="triple-yukon"))
    transport, move = stall(server, stalled), ann.legal[0]
    while transport.get_write_buffer_size() < 100_000:
        await ann.play(move, "undo")
    await server.stop()
    assert transport.is_closing() and not server._sessions


def stall(server, player):
    """Stop reading, with the kernel's buffers made small. Returns the server's end."""
    [transport] = [s.connection.transport for s in server._sessions if s.player.id == player.id]
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    player.socket.transport.pause_reading()
    return transport
