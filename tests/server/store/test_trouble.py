"""Races on a store that stops, fills up, turns read-only, forgets, or moves its slots."""

import pytest

from harness.stores import RedisServer
from samedeal_server.store import keys
from samedeal_server.store.errors import StoreError
from samedeal_server.store.format import VERSION
from samedeal_server.store.redis import subscriber
from tests.support.games import finish, line_to, start_race
from tests.support.sockets import get, poll


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path / "store") as store:
        yield store


async def health(server, status):
    await poll(lambda: get(server, "/healthz"), lambda reply: reply.status == status)


TROUBLES = {
    "down": (lambda store: store.kill(), lambda store: store.start()),
    "full": (
        lambda store: store.command("CONFIG", "SET", "maxmemory", 1),
        lambda store: store.command("CONFIG", "SET", "maxmemory", 0),
    ),
    "read-only": (
        lambda store: store.command("REPLICAOF", "127.0.0.1", store.port),
        lambda store: store.command("REPLICAOF", "NO", "ONE"),
    ),
}


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_nothing_is_acknowledged_in_an_outage_and_all_resumes_after_it(
    servers, connect, clock, store, trouble
):
    begin, end = TROUBLES[trouble]
    one, two = await servers(), await servers()
    ann, bo = await connect(one), await connect(two)
    code = await start_race(clock, ann, bo)
    await ann.play("d")

    begin(store)
    await ann.send("move", n=2, move="d")
    for player in (ann, bo):
        assert await player.closed() == 1013
        assert player.heard[-1]["code"] == "store_unavailable"
    assert ann.n == 1
    await health(one, 503)
    assert (await get(one, "/")).status == 200

    end(store)
    for server in (one, two):
        await health(server, 200)
    ann, bo = await connect(one, token=ann.token), await connect(two, token=bo.token)
    for player in (ann, bo):
        await player.enter("join", code=code, resume=True)
    assert (await ann.play("d"))["n"] == 2
    await bo.expect("progress", lambda news: "shape" in news["players"][0])
    await finish(ann, bo)


async def test_flushed_scripts_and_cut_connections_go_unnoticed(pair, clock, store):
    ann, bo = pair
    await start_race(clock, ann, bo)
    store.command("SCRIPT", "FLUSH")
    store.command("CLIENT", "KILL", "TYPE", "pubsub")
    await ann.play(*line_to(2))
    await bo.expect("progress", lambda news: news["players"][0]["progress"] == 2)
    await finish(ann, bo)


async def test_connections_that_die_without_closing_are_replaced(
    servers, connect, store, monkeypatch
):
    monkeypatch.setattr(subscriber, "_PING_SECONDS", 0.2)
    server = await servers()
    ann = await connect(server)
    await start_race(None, ann)
    [line] = server.services.store.subscriber._lines.values()
    line.connection._writer.transport.pause_reading()
    await start_race(None, ann)
    assert line.reader.done()


@pytest.mark.parametrize("mover", ["ann", "bo", "nobody"])
async def test_when_a_failover_loses_the_last_writes_everyone_recovers_by_snapshot(
    servers, connect, clock, store, mover
):
    server = await servers(tick_seconds=0.1 if mover == "nobody" else 0.5)
    ann, bo = await connect(server), await connect(server)
    code = await start_race(clock, ann, bo)
    await ann.play("d")
    with store.client() as redis:
        replica = redis.dump(keys.race(code))
        await ann.play("d", "d")
        redis.restore(keys.race(code), 0, replica, replace=True)
    if player := {"ann": ann, "bo": bo}.get(mover):
        await player.send("move", n=player.n + 1, move="d")
    assert [await ann.closed(), await bo.closed()] == [1013, 1013]

    again = await connect(server, token=ann.token)
    assert (await again.enter("join", code=code, resume=True))["you"]["n"] == 1
    await again.play("d")


async def test_a_store_from_a_newer_release_is_refused_untouched(servers, store):
    store.command("SET", keys.FORMAT, VERSION + 1)
    with pytest.raises(StoreError, match=f"has format {VERSION + 1}"):
        await servers()
    assert store.command("KEYS", "*") == [keys.FORMAT.encode()]
    assert store.command("GET", keys.FORMAT) == b"%d" % (VERSION + 1)
