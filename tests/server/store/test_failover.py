"""Servers follow the store's primary, and say at start what is wrong with a URL or a user."""

import asyncio

import pytest

from harness.ports import free_port
from harness.proxy import Proxy
from harness.stores import RedisServer, Sentinel
from samedeal_server.store import keys
from samedeal_server.store.checks import permissions
from samedeal_server.store.errors import StoreError
from samedeal_server.store.redis.link import open_link
from tests.support.games import finish, line_to, start_race
from tests.support.sockets import get, poll


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path / "primary", durable=False) as store:
        yield store


@pytest.fixture
def replica(tmp_path, store):
    with RedisServer(tmp_path / "replica", durable=False) as replica:
        replica.follow(store)
        yield replica


async def race_on_after(fail_over, new_primary, url, servers, connect):
    one, two = await servers(url), await servers(url)
    ann, bo = await connect(one), await connect(two)
    code = await start_race(None, ann, bo)
    await asyncio.to_thread(fail_over)

    async def subscribers():
        return new_primary.command("PUBSUB", "SHARDNUMSUB", keys.PLAYER_NEWS)[1]

    await poll(subscribers, lambda count: count == 2)
    for server in (one, two):
        await poll(lambda server=server: get(server, "/healthz"), lambda reply: reply.status == 200)
    ann, bo = await connect(one, token=ann.token), await connect(two, token=bo.token)
    for player in (ann, bo):
        await player.enter("join", code=code, resume=True)
    await ann.play(*line_to(2))
    await bo.expect("progress", lambda news: news["players"][0]["progress"] == 2)
    await finish(ann, bo)


@pytest.mark.slow
async def test_subscribers_follow_a_failover_behind_one_address(servers, connect, store, replica):
    async with Proxy(store.port) as address:

        def fail_over():
            store.command("WAIT", 1, 0)
            replica.command("REPLICAOF", "NO", "ONE")
            address.port = replica.port
            store.command("REPLICAOF", "127.0.0.1", store.port)  # read-only, and cut off

        await race_on_after(fail_over, replica, f"redis://{address.address}", servers, connect)


@pytest.mark.slow
async def test_servers_follow_a_sentinels_failover(servers, connect, store, replica, tmp_path):
    with Sentinel(tmp_path / "sentinel", store) as sentinel:

        def fail_over():
            assert sentinel.fail_over() == replica.port
            store.kill()

        await race_on_after(fail_over, replica, sentinel.store_url, servers, connect)
        with pytest.raises(StoreError, match=r"redis\+sentinel://HOST:PORT/samedeal"):
            await servers(sentinel.url)


@pytest.mark.slow
async def test_a_sentinel_url_carries_a_password_for_each_and_may_list_a_dead_one(store, tmp_path):
    with Sentinel(tmp_path / "sentinel", store) as sentinel:
        sentinel.command("ACL", "SETUSER", "default", "resetpass", ">theirs")
        as_user(store, permissions.ACL)
        hosts = f"127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}"
        url = f"redis+sentinel://samedeal:secret@{hosts}/samedeal/1?protocol=3&sentinel_password="
        async with open_link(url + "theirs") as link:
            assert await link.call("ACL", "WHOAMI") == b"samedeal"
        with pytest.raises(StoreError, match="No sentinel names the primary 'samedeal'"):
            async with open_link(url + "wrong"):
                pass


def as_user(store, rules):
    store.command("ACL", "SETUSER", "samedeal", "on", ">secret", *rules.split())
    return store.url.replace("//", "//samedeal:secret@")


@pytest.mark.parametrize(
    ("rules", "need"),
    [
        ("~sd:* +@all", "the channels &sd:"),
        ("~other:* &* +@all", "the keys ~sd:"),
        ("~sd:* &* +@all -@scripting", "@scripting"),
        ("~sd:* &* +@all -@sortedset", r"needs the commands \+@sortedset\."),
        ("~sd:* &* +@all -@dangerous", r"\+info"),
    ],
)
async def test_what_a_user_lacks_is_named_at_start(servers, store, rules, need):
    with pytest.raises(StoreError, match=need):
        await servers(as_user(store, rules))


async def test_the_documented_user_can_hold_a_race(servers, connect, store):
    ann = await connect(await servers(as_user(store, permissions.ACL)))
    await start_race(None, ann)
    await ann.play("d")
    await finish(ann)
    assert store.client().acl_log() == []


async def test_an_unknown_option_in_the_url_is_named(servers, store):
    with pytest.raises(StoreError, match="not known: 'colour'"):
        await servers(f"{store.url}?colour=red")


@pytest.mark.parametrize("option", ["db=first", "retry=3", "ssl_min_version=new", "ssl_certfile=a"])
async def test_an_option_that_cannot_work_is_named(servers, store, option):
    with pytest.raises(StoreError, match=f"option.* '{option.partition('=')[0]}'"):
        await servers(f"{store.url}?{option}")
