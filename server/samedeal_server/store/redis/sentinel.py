"""Finds the primary through Sentinel: redis+sentinel://[USER:PASSWORD@]HOST[:PORT],…/NAME[/DB]."""

import asyncio
import contextlib
import time
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection

from samedeal_server.store.redis.topology import FAILURES, QUICK, Address, Replaced, Topology

_PORT = 26379
_POLL_SECONDS = 0.5
_RETRY_SECONDS = 0.05
_MEMORY_SECONDS = 15  # by then the other sentinels know of a failover that one has told us of


def names_sentinels(url: str) -> bool:
    return urlsplit(url).scheme in ("redis+sentinel", "rediss+sentinel")


class _View(NamedTuple):
    """What a sentinel believes. Of two views, the greater is the later."""

    epoch: int
    is_failing_over: bool
    is_promoting: bool  # the primary is still the old one, but a replica may already have left it
    primary: Address


class Sentinels(Topology):
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        login, _, hosts = parts.netloc.rpartition("@")
        self._name, _, db = parts.path.strip("/").partition("/")
        if not self._name:
            raise ValueError("the primary's name is missing")
        scheme = parts.scheme.removesuffix("+sentinel")
        super().__init__(f"{scheme}://{login}@/{db}?{parts.query}")
        own = {"username": None, "password": self.settings.pop("sentinel_password", None), "db": 0}
        addresses = (urlsplit(f"//{host}") for host in hosts.split(","))
        self._sentinels = [
            self.client(Address(each.hostname or "", each.port or _PORT), **own, **QUICK)
            for each in addresses
        ]
        self._view: _View | None = None
        self._changed_at = 0.0
        self._clients: dict[Address, Redis] = {}
        self._is_closed = False
        self._watcher = asyncio.create_task(self._watch())

    async def locate(self, node: str) -> Address:
        """The primary's address. Waits out a promotion, as the old primary would drop writes."""
        while (view := (await self._ask_all())[0]).is_promoting:
            await asyncio.sleep(_RETRY_SECONDS)
        return view.primary

    async def connect(self, node: str) -> AbstractConnection:
        connection = await super().connect(node)
        assert self._view
        if self._view.is_promoting or self._view.primary != (connection.host, connection.port):  # type: ignore[attr-defined]
            await connection.disconnect(nowait=True)  # the switch came while it was opening
            raise Replaced
        return connection

    async def servers(self) -> tuple[list[Address | None], list[Address]]:
        primary, replicas = await self.locate(""), set()
        for sentinel in self._sentinels:
            with contextlib.suppress(*FAILURES):
                for each in map(_fields, await _tell(sentinel, "REPLICAS", self._name)):
                    if each["slave-priority"] != "0":
                        replicas.add(Address(each["ip"], int(each["port"])))
        return [primary], sorted(replicas - {primary})

    async def confirm_primary(self, node: str, run_id: str) -> bool:
        """Whether at least half the sentinels answer, and none knows of a promotion under way."""
        try:
            view, answers = await self._ask_all()
        except FAILURES:
            return False
        return not view.is_promoting and 2 * answers >= len(self._sentinels)

    async def close(self) -> None:
        self._is_closed = True  # on Python 3.11, redis-py can swallow a cancellation
        self._watcher.cancel()
        await asyncio.wait([self._watcher])
        for client in (*self._sentinels, *self._clients.values()):
            await client.aclose()

    async def _watch(self) -> None:
        """Notice a switch though the old primary is hung, or works on as if nothing happened."""
        while not self._is_closed:
            await asyncio.sleep(_POLL_SECONDS)
            with contextlib.suppress(*FAILURES):
                await self._ask_all()

    async def _ask_all(self) -> tuple[_View, int]:
        """The latest view, and how many answered. At first only one knows of a failover."""
        answers = await asyncio.gather(*map(self._ask, self._sentinels), return_exceptions=True)
        if not (views := [each for each in answers if isinstance(each, _View)]):
            raise ConnectionError(f"No sentinel names the primary {self._name!r}: {answers[0]}")
        view, known = max(views), self._view
        is_recent = time.monotonic() - self._changed_at < _MEMORY_SECONDS
        if known and is_recent and len(views) < len(answers):
            view = max(view, known)  # the one who told us may be the one who is silent
        self._adopt(view)
        return view, len(views)

    async def _ask(self, sentinel: Redis) -> _View:
        state = _fields(await _tell(sentinel, "MASTER", self._name))
        primary = old = Address(state["ip"], int(state["port"]))
        if is_failing_over := "failover_in_progress" in state["flags"]:
            host, port = await _tell(sentinel, "GET-MASTER-ADDR-BY-NAME", self._name)
            primary = Address(host.decode(), int(port))
        is_promoting = is_failing_over and primary == old
        return _View(int(state["config-epoch"]), is_failing_over, is_promoting, primary)

    def _adopt(self, view: _View) -> None:
        known, self._view = self._view, view
        if view.primary not in self._clients:
            self._clients[view.primary] = self.client(view.primary)
        self.redis = self._clients[view.primary]
        if known and (view.primary != known.primary or view.is_promoting > known.is_promoting):
            self._changed_at = time.monotonic()
            self.on_switch()


async def _tell(sentinel: Redis, *words: str) -> Any:
    return await sentinel.execute_command("SENTINEL", *words)  # type: ignore[no-untyped-call]


def _fields(reply: list[bytes]) -> dict[str, str]:
    words = [word.decode() for word in reply]
    return dict(zip(words[::2], words[1::2], strict=True))
