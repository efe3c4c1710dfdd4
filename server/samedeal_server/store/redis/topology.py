"""Where a store's servers are. This is the plain case: one address that leads to the primary."""

from collections.abc import Callable
from typing import Any, NamedTuple

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.exceptions import RedisClusterException, RedisError

from samedeal_server.store.redis.script import Command

FAILURES = (RedisError, RedisClusterException, OSError)  # a TimeoutError is an OSError
# For each sentinel or cluster node that is asked who the primary is.
QUICK: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1}


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class Replaced(ConnectionError):
    def __init__(self) -> None:
        super().__init__("Another server has become the primary.")


class Topology:
    """Finds the primaries. A node is the primary for some keys; without a cluster there is one."""

    is_partly_up = False  # whether some shard works, though another may not

    def __init__(self, url: str) -> None:
        self.settings: dict[str, Any] = {**parse_url(url), "protocol": 2}
        self.redis: Redis | RedisCluster = self.client()  # the library's own client, for scans
        self.on_switch: Callable[[], None] = lambda: None

    def node_of(self, key: str | bytes) -> str:
        return ""

    def nodes(self) -> list[str]:
        return [""]

    def client(self, address: Address | None = None, **overrides: Any) -> Redis:
        """A client of one server. Unlike `Redis(host=...)`, it never sends a command twice."""
        where = address._asdict() if address else {}
        return Redis.from_pool(BlockingConnectionPool(**self.settings | where | overrides))

    async def connect(self, node: str) -> AbstractConnection:
        """A new connection with no timeout, since its user times a whole batch."""
        address = await self.locate(node)
        settings: dict[str, Any] = {**self.settings, "socket_timeout": None}
        settings |= address._asdict() if address else {}
        connection: AbstractConnection = settings.pop("connection_class", Connection)(**settings)
        await connection.connect()  # type: ignore[no-untyped-call]
        return connection

    async def locate(self, node: str) -> Address | None:
        """Where a node is now, if not at the URL's address."""
        return None

    async def servers(self) -> tuple[list[Address | None], list[Address]]:
        """The primaries, and the replicas that are known to be candidates for promotion."""
        return [None], []

    async def confirm_primary(self, node: str, run_id: str) -> bool:
        """Whether that server is surely still the primary. Raises Replaced if it surely is not."""
        try:
            async with self.client(**QUICK) as client:
                found = (await client.info("server"))["run_id"]
        except FAILURES:
            return False
        if found != run_id:
            raise Replaced
        return True

    def propagator(self, node: str) -> Command:
        """A command that changes nothing, and yet is sent on to the node's replicas."""
        return ("SPUBLISH", "sd:propagate", "")

    async def refresh(self) -> None:
        """Learn again which node has which keys."""

    async def close(self) -> None:
        await self.redis.aclose()
