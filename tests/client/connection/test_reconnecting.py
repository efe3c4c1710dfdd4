import asyncio
import random

import pytest

from harness.ports import free_port
from harness.processes import ServeProcess
from harness.proxy import Proxy
from harness.stores import RedisServer
from samedeal_client import Client, Interrupted, Refusal, Unreachable
from samedeal_client.connection import session
from tests.client.races import SEED, board_after, count_down, line, play, play_over, start_race
from tests.support.games import secret_seed


async def go_offline(proxy, client):
    proxy.open = False
    proxy.cut()
    await client.until(lambda: not client.online)


def save(store):
    """Returns a function that takes the store back to now, as a failover to a replica might."""
    with store.client() as redis:
        saved = {key: redis.dump(key) for key in redis.scan_iter()}

    def restore():
        store.flush()
        with store.client() as redis:
            for key, value in saved.items():
                if value:
                    redis.restore(key, 0, value, replace=True)

    return restore


@pytest.mark.parametrize("lost", ["requests", "replies"])
async def test_moves_cut_off_in_flight_are_each_stored_once(server, proxy, clients, clock, lost):
    ann, bob = await clients(proxy.url), await clients(server.url)
    hers, his = await start_race(clock, ann, bob)
    moves = line()
    await play(ann, moves[:3])

    proxy.losing = lost
    stored = [ann.move(move) for move in moves[3:12]]
    if lost == "replies":
        cleared = sum(move != "d" for move in moves[:12])
        await bob.until(lambda: his.players[ann.player.id].progress == cleared)
    else:
        await bob.ping()
    proxy.cut()
    assert await asyncio.gather(*stored) == list(range(4, 13))
    assert hers.board == board_after(moves[:12])

    await play(ann, moves[12:])
    assert (await ann.finished())[0].moves == len(moves)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
async def test_a_long_game_is_exact_however_often_the_line_is_cut(servers, clients, seed):
    server, dice = await servers(messages_per_second=5000), random.Random(seed)
    moves = line("triple-yukon")
    async with Proxy(server.port) as proxy:
        client = await clients(proxy.url)
        race = await client.create("triple-yukon", seats=1, seed=SEED)
        stored = [client.move(move) for move in moves]
        for n in sorted(dice.sample(range(len(moves)), 12)):
            await stored[n]
            proxy.cut()
        assert await asyncio.gather(*stored) == list(range(1, len(moves) + 1))
        assert (await client.finished())[0].moves == len(moves)
    assert (race.board, race.rewinds) == (board_after(moves, "triple-yukon"), 0)
    assert proxy.connections > 3


async def test_a_winning_move_whose_answer_is_lost_still_wins(server, proxy, clients, clock):
    ann, bob = await clients(proxy.url), await clients(server.url)
    await start_race(clock, ann, bob)
    await play(ann, line()[:-1])
    proxy.losing = "replies"
    last = ann.move(line()[-1])
    standings = await bob.finished()
    proxy.cut()
    assert await last == len(line())
    assert await ann.finished() == standings


@pytest.mark.parametrize(
    "stop", [pytest.param(ServeProcess.terminate, marks=pytest.mark.slow), ServeProcess.kill]
)
async def test_a_game_goes_on_through_a_restart_of_the_server(store, stop):
    with ServeProcess("--redis-url", store.url) as server:
        async with Client(server.url) as client:
            await client.create("tripeaks", seats=1, seed=SEED)
            await play(client, line()[:10])
            stop(server)
            rest = asyncio.create_task(play(client, line()[10:]))
            await client.until(lambda: not client.online)
            await asyncio.to_thread(server.start)
            assert await rest == list(range(11, len(line()) + 1))
            assert (await client.finished())[0].won


async def test_a_game_goes_on_through_an_outage_of_the_store(tmp_path):
    with RedisServer(tmp_path) as store, ServeProcess("--redis-url", store.url) as server:
        async with Client(server.url) as client:
            race = await client.create("tripeaks", seats=1, seed=SEED)
            await client.move("d")
            store.kill()
            stored = client.move("d")
            await client.until(lambda: not client.online)
            assert not stored.done()
            await asyncio.to_thread(store.start)
            assert await stored == 2
            assert race.board == board_after(["d", "d"])


async def test_a_client_fails_over_to_the_next_server(servers, proxy, clients):
    spare = await servers()
    client = await clients([f"127.0.0.1:{free_port()}", proxy.url, spare.url])
    await client.create("tripeaks", seats=1)
    assert client.url == proxy.url
    await go_offline(proxy, client)
    assert await client.move("d") == 1
    assert client.url == spare.url
    assert (await client.api.live()).races == []


async def test_a_connection_that_goes_silent_is_replaced(proxy, clients):
    client = await clients(proxy.url, heartbeat=0.4, first_patience=60)
    await client.create("tripeaks", seats=1)
    proxy.losing = "requests"
    stored = client.move("d")
    await client.until(lambda: not client.online)
    proxy.losing = None
    assert await stored == 1


@pytest.mark.parametrize("connected", [False, True])
async def test_a_client_ahead_of_the_store_takes_its_snapshot(store, proxy, clients, connected):
    client = await clients(proxy.url)
    race = await client.create("tripeaks", seats=1, seed=SEED)
    await play(client, line()[:2])
    restore = save(store)
    await play(client, line()[2:6])
    if not connected:
        await go_offline(proxy, client)
    restore()
    proxy.open = True

    with pytest.raises(Refusal) as refused:
        await client.move(line()[6])
    assert refused.value.code == "out_of_order"
    assert (race.n, race.rewinds, race.board) == (2, 1, board_after(line()[:2]))
    await play(client, line()[2:])
    assert (await client.finished())[0].won


@pytest.mark.parametrize("told", [True, False])
async def test_a_replaced_client_does_not_fight_back(server, proxy, clients, told):
    old = await clients(proxy.url)
    race = await old.create("tripeaks", seats=1)
    if not told:
        await go_offline(proxy, old)
    new = await clients(server.url, token=old.token)
    await new.join(race.code)
    proxy.open = True
    assert (await old.until(lambda: race.left)).reason == "replaced"

    proxy.cut()
    await old.ping()
    with pytest.raises(Refusal) as refused:
        await old.move("d")
    assert refused.value.code == "seat_taken"
    assert await new.move("d") == 1


async def test_a_spectator_returns_in_step(server, proxy, clients, clock):
    ann, bob, fan = [await clients(url) for url in (server.url, server.url, proxy.url)]
    hers, _ = await start_race(clock, ann, bob)
    seen = await fan.watch(hers.code)
    await go_offline(proxy, fan)
    await play(ann, line()[:8])
    proxy.open = True
    await fan.until(lambda: fan.online)
    assert seen.players[ann.player.id].board == hers.board


async def test_a_place_in_the_queue_is_resumed(server, proxy, clients, clock):
    ann, bob = await clients(proxy.url), await clients(server.url)
    await ann.queue("tripeaks")
    proxy.cut()
    await ann.ping()
    await bob.queue("tripeaks")
    hers, his = await count_down(clock, ann, bob)
    assert hers.code == his.code


async def test_a_leaderboard_is_followed_again(server, store, proxy, clients, clock):
    ann, fan = await clients(server.url, "Ann"), await clients(proxy.url)
    await fan.follow("tripeaks")
    proxy.cut()
    await fan.ping()
    race = await ann.daily("tripeaks")
    await play_over(clock, ann, line(seed=await secret_seed(store.url, race.code)))
    assert (await fan.until(lambda: fan.leaderboard.entries))[0].name == "Ann"


async def test_a_request_that_is_unsafe_to_repeat_is_not(server, proxy, clients):
    ann, bob = await clients(proxy.url), await clients(server.url)
    room = await ann.create("tripeaks", seats=4)
    his = await bob.join(room.code)
    proxy.losing = "replies"
    adding = asyncio.create_task(ann.add_bot())
    await bob.until(lambda: len(his.players) == 3)
    proxy.cut()
    with pytest.raises(Interrupted):
        await adding
    await ann.ping()
    assert len(room.players) == 3


async def test_a_request_that_had_been_done_succeeds_when_repeated(server, proxy, clients, clock):
    ann, bob = await clients(proxy.url), await clients(server.url)
    await start_race(clock, ann, bob)
    await bob.done()
    proxy.losing = "replies"
    done = asyncio.create_task(ann.done())
    standings = await bob.finished()
    proxy.cut()
    await done
    assert await ann.finished() == standings


async def test_a_done_said_offline_is_sent_on_reconnecting(server, proxy, clients, clock):
    ann, bob = await clients(proxy.url), await clients(server.url)
    await start_race(clock, ann, bob)
    await go_offline(proxy, ann)
    ann.move("d")
    done = asyncio.create_task(ann.done())
    proxy.open = True
    await done
    assert (ann.race.n, ann.race.me.through) == (1, "done")


async def test_every_wait_ends_when_patience_runs_out(proxy, clients):
    client = await clients(proxy.url, patience=0.2)
    await client.create("tripeaks", seats=1)
    proxy.open = False
    proxy.cut()
    waits = client.move("d"), client.hint(), client.finished()
    ends = await asyncio.gather(*waits, return_exceptions=True)
    assert [type(end) for end in ends] == [Unreachable] * 3


async def test_a_move_that_gets_no_answer_is_sent_again_on_a_new_connection(
    proxy, clients, monkeypatch
):
    client = await clients(proxy.url)
    race = await client.create("tripeaks", seats=1, seed=SEED)
    monkeypatch.setattr(session, "STALL_SECONDS", 0.2)
    proxy.losing = "replies"
    moved = client.move("d")
    await client.until(lambda: not client.online)
    proxy.losing = None
    monkeypatch.undo()
    assert (await moved, race.board.stock) == (1, 22)
