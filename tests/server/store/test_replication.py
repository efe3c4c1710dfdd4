"""Where the primary has replicas, nothing is acknowledged that a failover could lose."""

import asyncio
import contextlib

import pytest
from websockets.exceptions import ConnectionClosed

from harness.proxy import Proxy
from harness.stores import RedisServer, Sentinel
from harness.waiting import eventually
from samedeal_server.store import keys
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis import primary
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.redis.subscriber import Subscriber
from tests.support.games import start_race
from tests.support.sockets import poll


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path / "primary", durable=False) as store:
        yield store


@pytest.fixture
async def line(store):
    """The way from the primary to `replica`, on which writes can be held back."""
    async with Proxy(store.port) as line:
        yield line


@pytest.fixture
async def replica(tmp_path, store, line):
    """Sentinel prefers it, even when another is ahead."""
    flags = ["--replica-priority", "1"]
    with RedisServer(tmp_path / "replica", durable=False, flags=flags) as replica:
        await asyncio.to_thread(replica.follow, store, int(line.address.rpartition(":")[2]))
        yield replica


@pytest.fixture(params=[1, 2], ids=["one replica", "two replicas"])
async def sentinel(request, tmp_path, store, replica):
    with contextlib.ExitStack() as running:
        if request.param == 2:
            running.enter_context(RedisServer(tmp_path / "second", durable=False)).follow(store)
        sentinel = running.enter_context(Sentinel(tmp_path / "sentinel", store))
        await eventually(lambda: sentinel.knows_replicas(request.param), "the replicas to be found")
        yield sentinel


class Mover:
    """A player who moves as quickly as the answers come, and comes back after a drop."""

    def __init__(self, server, connect):
        self._server, self._connect = server, connect
        self.acknowledged = self.lost = 0

    async def __aenter__(self):
        self.player = await self._connect(self._server)
        self.code = await start_race(None, self.player)
        self._task = asyncio.create_task(self._play())
        await self.makes_moves()
        return self

    async def __aexit__(self, *exception):
        self._task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._task

    async def makes_moves(self):
        goal = self.acknowledged + 20
        await eventually(lambda: self.acknowledged >= goal or self._task.done(), "moves", 30)

    def stored_in(self, store):
        return int(store.command("HGET", keys.race(self.code), f"n:{self.player.id}") or 0)

    async def _play(self):
        while True:
            try:
                move = "undo" if self.player.n % 2 else "d"
                self.acknowledged = (await self.player.play(move))["n"]
                await asyncio.sleep(0.005)
            except (AssertionError, ConnectionClosed):  # an error came, or the socket closed
                await poll(self._resume)
                self.lost += max(0, self.acknowledged - self.player.n)

    async def _resume(self):
        with contextlib.suppress(AssertionError, ConnectionClosed):
            self.player = await self._connect(self._server, token=self.player.token)
            return await self.player.enter("join", code=self.code, resume=True)


@pytest.fixture
def mover(servers, connect):
    @contextlib.asynccontextmanager
    async def mover(url):
        async with Mover(await servers(url, messages_per_second=1000), connect) as mover:
            yield mover

    return mover


async def plays_on_with_nothing_lost(mover, new_primary):
    acknowledged = mover.acknowledged
    await eventually(lambda: mover.lost or mover.stored_in(new_primary) > acknowledged, "play", 30)
    await mover.makes_moves()
    assert mover.lost == 0
    assert mover.acknowledged <= mover.stored_in(new_primary)


@pytest.mark.slow
async def test_a_planned_failover_loses_no_acknowledged_move(mover, sentinel, replica):
    async with mover(sentinel.store_url) as ann:
        assert await asyncio.to_thread(sentinel.fail_over) == replica.port
        await plays_on_with_nothing_lost(ann, replica)


@pytest.mark.slow
async def test_a_primary_killed_ahead_of_its_replica_loses_no_acknowledged_move(
    mover, sentinel, store, replica, line
):
    async with mover(sentinel.store_url) as ann:
        line.hold()
        await asyncio.sleep(1)  # the replica's lag, in which moves would be acknowledged
        store.kill()
        await asyncio.to_thread(sentinel.notice_a_death, store)
        await plays_on_with_nothing_lost(ann, replica)


@pytest.mark.slow
async def test_a_hung_primary_is_left_as_soon_as_sentinel_has_replaced_it(
    mover, sentinel, store, replica, monkeypatch
):
    monkeypatch.setattr("samedeal_server.store.redis.batcher.TIMEOUT_SECONDS", 3600)
    async with mover(sentinel.store_url) as ann:
        with store.hung():
            await asyncio.to_thread(sentinel.notice_a_death, store)
            await plays_on_with_nothing_lost(ann, replica)


@pytest.mark.slow
async def test_a_failover_that_only_the_last_sentinel_knows_of_is_followed(
    mover, store, replica, tmp_path
):
    with Sentinel(tmp_path / "a", store) as first, Sentinel(tmp_path / "b", store) as last:
        async with mover(
            f"redis+sentinel://127.0.0.1:{first.port},127.0.0.1:{last.port}/samedeal"
        ) as ann:
            await asyncio.to_thread(last.fail_over)
            await plays_on_with_nothing_lost(ann, replica)


@pytest.mark.slow
async def test_a_promotion_behind_one_address_loses_no_acknowledged_move(mover, store, replica):
    async with Proxy(store.port) as address, mover(f"redis://{address.address}") as ann:
        replica.command("REPLICAOF", "NO", "ONE")
        address.port = replica.port  # the old primary stays up, with its connections
        await plays_on_with_nothing_lost(ann, replica)


@pytest.mark.slow
async def test_play_goes_on_without_a_dead_replica(mover, sentinel, replica):
    async with mover(sentinel.store_url) as ann:
        replica.kill()
        await ann.makes_moves()
        assert not ann.player.of_type("error") and ann.lost == 0


@pytest.mark.slow
async def test_a_primary_cut_off_from_its_replica_and_sentinels_acknowledges_nothing(
    sentinel, replica, monkeypatch
):
    monkeypatch.setattr(primary, "PATIENCE_SECONDS", 0)
    async with open_link(sentinel.store_url) as link:
        await link.call("SET", "a", 1)
        sentinel.kill()
        replica.kill()
        monkeypatch.setattr("samedeal_server.store.redis.batcher.TIMEOUT_SECONDS", 1)
        with pytest.raises(StoreUnavailable):
            await link.call("SET", "a", 2)


async def is_waiting(store):
    await eventually(lambda: store.client().info("clients")["blocked_clients"], "a WAIT", 10)


async def test_neither_a_read_nor_a_message_shows_a_write_that_a_replica_lacks(
    store, replica, line, monkeypatch
):
    monkeypatch.setattr(primary, "PATIENCE_SECONDS", 3600)
    heard = []
    async with open_link(store.url) as reader, open_link(store.url) as link:
        await reader.call("PING")
        with contextlib.closing(store.client()) as writer:
            subscriber = Subscriber(link)
            await subscriber.listen("news", heard.append)
            line.hold()
            writer.set("a", 1)
            writer.spublish("news", "a is 1")
            read = reader.call("GET", "a")
            await eventually(lambda: writer.info("clients")["blocked_clients"] == 2, "WAITs", 10)
        assert not read.done() and not heard
        line.release()
        assert await read == b"1"
        assert await eventually(lambda: heard, "the message") == [b"a is 1"]
        await subscriber.close()


async def test_a_replica_that_was_given_up_is_waited_for_again_once_in_step(
    store, replica, line, monkeypatch
):
    async with open_link(store.url) as link:
        line.hold()
        with monkeypatch.context() as patch:
            patch.setattr(primary, "PATIENCE_SECONDS", 0)
            await link.call("INCR", "a")
        assert await link.call("INCR", "a") == 2 and link.is_unreplicated("")
        line.release()

        async def is_counted():
            return await link.call("PING") and not link.is_unreplicated("")

        await poll(is_counted)
        line.hold()
        write = link.call("INCR", "a")
        await is_waiting(store)
        assert not write.done()
        line.release()
        assert await write == 3


async def test_a_batch_costs_one_wait(store, replica, monkeypatch):
    monkeypatch.setattr(primary, "_WAIT_MS", 5000)
    async with open_link(store.url) as link:
        await asyncio.gather(*(link.call("INCR", "a") for _ in range(30)))
    assert store.client().info("commandstats")["cmdstat_wait"]["calls"] == 1
    assert replica.command("GET", "a") == b"30"
