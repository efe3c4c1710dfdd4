"""A cluster whose slots move, and whose shards die or fail over."""

import asyncio
import contextlib

import pytest

from harness.stores import RedisCluster
from harness.waiting import eventually
from samedeal_server.store import keys
from samedeal_server.store.checks import permissions
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis import primary
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.redis.subscriber import Subscriber
from tests.support.games import finish, line_to, start_race
from tests.support.sockets import get, poll

pytestmark = pytest.mark.slow


@pytest.fixture
def store(tmp_path):
    with RedisCluster(tmp_path, durable=False) as cluster:
        yield cluster


async def test_a_race_survives_its_slot_being_moved(servers, connect, clock, store):
    # With so slow a tick, only a renewed subscription can bring the news in time.
    one, two = await servers(tick_seconds=20), await servers(tick_seconds=20)
    ann, bo = await connect(one), await connect(two)
    code = await start_race(clock, ann, bo)
    for progress in (2, 4, 6):
        store.move_slot_of(keys.race(code))
        await ann.play(*line_to(progress)[ann.n :])
        await bo.expect("progress", lambda news, p=progress: news["players"][0]["progress"] == p)
    assert (await finish(ann, bo))["standings"][0]["progress"] == 6


async def test_commands_keep_their_order_while_their_slot_moves(store):
    async with open_link(f"{store.url}?protocol=3&decode_responses=true") as link:
        replies, loop = [], asyncio.get_running_loop()

        async def read():
            await link.call("EXISTS", "a")

        def move():
            for _ in range(60):
                store.move_slot_of(
                    "a", lambda: asyncio.run_coroutine_threadsafe(read(), loop).result()
                )

        moving = loop.run_in_executor(None, move)
        while not moving.done():
            replies.append(link.call("INCR", "a"))
            await asyncio.sleep(0.001)
        await moving
        assert await asyncio.gather(*replies) == [*range(1, len(replies) + 1)]


@pytest.mark.parametrize("death", ["killed", "hung"])
async def test_races_play_on_while_another_shard_is_dead(servers, connect, store, death):
    one, two = await servers(), await servers()
    ann, bo = await connect(one), await connect(two)
    dead = store.node_of(keys.PROCESSES)  # the worst to lose, since every server reports to it
    while store.node_of(keys.race(await start_race(None, ann, bo))) is dead:
        await finish(ann, bo)
    with dead.hung() if death == "hung" else contextlib.nullcontext(dead.kill()):
        await poll(lambda: get(one, "/healthz"), lambda reply: reply.status == 503)
        if death == "killed":  # a second missed heartbeat is what turns players away
            for _ in range(2):
                with pytest.raises(StoreUnavailable):
                    await one.services.heartbeat.beat()
        for node in store.nodes:
            if node is not dead:
                node.command("CLIENT", "KILL", "TYPE", "pubsub")
        for progress in (2, 4, 6):
            await ann.play(*line_to(progress)[ann.n :])
            await bo.expect(
                "progress", lambda news, p=progress: news["players"][0]["progress"] == p
            )


async def test_a_shards_failover_loses_no_acknowledged_write(store):
    for node in store.nodes:
        node.command("ACL", "SETUSER", "site", "on", ">secret", *permissions.ACL.split())
    replica = store.new_replica(store.node_of("sd:a"))
    replica.command("ACL", "SETUSER", "site", "on", ">secret", *permissions.ACL.split())
    acknowledged = []
    async with open_link(store.url.replace("//", "//site:secret@")) as link:

        async def write(times):
            goal = len(acknowledged) + times
            while len(acknowledged) < goal:
                with contextlib.suppress(StoreUnavailable):
                    acknowledged.append(await link.call("INCR", "sd:a"))

        writing = asyncio.create_task(write(2000))
        await eventually(lambda: acknowledged, "a write")
        await asyncio.to_thread(replica.command, "CLUSTER", "FAILOVER", "TAKEOVER")
        await asyncio.wait_for(writing, 60)
        await asyncio.wait_for(write(20), 60)
    assert acknowledged == sorted(set(acknowledged))
    assert replica.command("GET", "sd:a") == b"%d" % acknowledged[-1]


async def test_a_read_waits_for_a_shards_replica_until_it_is_given_up(store, monkeypatch):
    shard = store.node_of("a")
    replica = store.new_replica(shard)
    async with open_link(store.url) as link:
        await link.call("SET", "a", 1)
        with replica.hung():
            monkeypatch.setattr(primary, "PATIENCE_SECONDS", 2)
            shard.command("SET", "a", 2)
            read = link.call("GET", "a")
            await eventually(lambda: shard.client().info()["blocked_clients"], "a WAIT", 10)
            assert await read == b"2"
    assert shard.command("KEYS", "*") == [b"a"]


async def test_a_subscription_leaves_a_primary_that_has_become_a_replica(store):
    shard = store.node_of("news")
    replica = store.new_replica(shard)
    heard = []
    async with open_link(store.url) as link:
        subscriber = Subscriber(link)
        await subscriber.listen("news", heard.append)
        replica.command("CLUSTER", "FAILOVER", "TAKEOVER")
        await eventually(lambda: not shard.is_primary, "the old primary to step down")
        replica.command("SPUBLISH", "news", "early")
        await eventually(lambda: heard, "word of lost messages")
        await subscriber.close()
    assert heard[0] is None
