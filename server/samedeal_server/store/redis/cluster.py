"""A Redis Cluster's map: which node has which keys. Any node that answers may supply it."""

import asyncio
import contextlib
import itertools
import random
from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from samedeal_server.store.redis.script import Command, Script, with_source
from samedeal_server.store.redis.topology import FAILURES, QUICK, Address, Replaced, Topology

_PROPAGATE = Script("propagate")
_REST_SECONDS = 0.1  # between two readings of the map


class Cluster(Topology):
    """The topology of a Redis Cluster, whose nodes are named by their addresses."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.redis = RedisCluster.from_url(url, protocol=2, retry=Retry(NoBackoff(), 0))
        self._seed = Address(
            self.settings.get("host", "localhost"), self.settings.get("port", 6379)
        )
        self._owners = [str(self._seed)] * REDIS_CLUSTER_HASH_SLOTS
        self._replicas: set[Address] = set()
        self._clients: dict[Address, Redis] = {}
        self._propagators: dict[str, Command] = {}
        self._reading: asyncio.Task[None] | None = None
        self._questions: dict[Address, asyncio.Task[list[Any] | None]] = {}

    def node_of(self, key: str | bytes) -> str:
        return self._owners[key_slot(key.encode() if isinstance(key, str) else key)]

    def nodes(self) -> list[str]:
        return sorted(set(self._owners))

    async def locate(self, node: str) -> Address:
        return _address(node)

    async def servers(self) -> tuple[list[Address | None], list[Address]]:
        return [*map(_address, self.nodes())], sorted(self._replicas)

    async def confirm_primary(self, node: str, run_id: str) -> bool:
        """Whether half the nodes answer. Raises Replaced if any says it is not a primary."""
        answers = await asyncio.gather(*map(asyncio.shield, self._ask_all()))
        maps = [each for each in answers if each]
        if any(_address(node) not in (primary for _, _, primary, *_ in each) for each in maps):
            raise Replaced
        self._propagators.pop(node, None)  # its slot may be the one that is moving
        return 2 * len(maps) >= len(answers)

    def propagator(self, node: str) -> Command:
        """A no-op write to one of the node's keys: a cluster does not replicate pub/sub."""
        if node not in self._propagators:
            keys = (f"sd:propagate:{n}" for n in itertools.count(random.randrange(1 << 30)))
            key = next(k for k in keys if self.node_of(k) == node or node not in self._owners)
            self._propagators[node] = with_source(_PROPAGATE([key]))
        return self._propagators[node]

    def doubt(self) -> "asyncio.Task[None]":
        """Have the map read again, unless that is already under way."""
        if not self._reading or self._reading.done():
            self._reading = asyncio.create_task(self._read(rest=bool(self._reading)))
        return self._reading

    async def refresh(self) -> None:
        await asyncio.shield(self.doubt())
        if not self.is_partly_up:
            raise ConnectionError("No node of the cluster gives its map.")

    async def close(self) -> None:
        if tasks := [task for task in (self._reading, *self._questions.values()) if task]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for client in (self.redis, *self._clients.values()):
            await client.aclose()

    async def _read(self, rest: bool) -> None:
        await asyncio.sleep(_REST_SECONDS if rest else 0)
        ranges = None
        for answer in asyncio.as_completed(self._ask_all()):
            if ranges := await answer:
                break
        self.is_partly_up = bool(ranges)
        if ranges:
            self._replicas = {each for _, _, _, *replicas in ranges for each in replicas}
            for first, last, primary, *_ in ranges:
                self._owners[first : last + 1] = [str(primary)] * (last + 1 - first)

    def _ask_all(self) -> "list[asyncio.Task[list[Any] | None]]":
        """Ask every node for the map, reusing any question that it has yet to answer."""
        nodes = {self._seed, *map(_address, self.nodes()), *self._replicas}
        for node in nodes:
            if node not in self._questions or self._questions[node].done():
                self._questions[node] = asyncio.create_task(self._ask(node))
        return [self._questions[node] for node in nodes]

    async def _ask(self, node: Address) -> list[Any] | None:
        """Ranges of slots, each as its first, its last, its primary and then its replicas."""
        if node not in self._clients:
            self._clients[node] = self.client(node, **QUICK)
        with contextlib.suppress(*FAILURES):
            reply = await self._clients[node].execute_command("CLUSTER", "SLOTS")  # type: ignore[no-untyped-call]
            return [
                (
                    first,
                    last,
                    *(Address((s[0] or b"").decode() or node.host, s[1]) for s in servers),
                )
                for first, last, *servers in reply
            ]
        return None


def _address(node: str) -> Address:
    host, _, port = node.rpartition(":")
    return Address(host, int(port))
