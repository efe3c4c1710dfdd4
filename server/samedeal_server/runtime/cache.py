"""Caches for costly values: built once however many ask, and kept briefly, within a size limit."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar
from weakref import WeakSet

from cachetools import TTLCache

from samedeal_server.pacing import Throttle
from samedeal_server.runtime.tasks import Tasks

T = TypeVar("T")


class Builds(Generic[T]):
    """Shares one build among all who ask for the same key at once. Nothing is kept after it."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._running: dict[Hashable, asyncio.Task[T]] = {}
        self._throttle = Throttle()

    async def get(self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Build the value, or join the build under way. It goes on if a caller is cancelled."""
        if key not in self._running:
            self._running[key] = self._tasks.spawn(self._run(key, build))
        built = await asyncio.shield(self._running[key])
        await self._throttle.wait()
        return built

    async def fresh(self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Like `get`, but from a build that began after this call, and so sees earlier writes."""
        if running := self._running.get(key):
            await asyncio.wait([running])
        return await self.get(key, build)

    async def _run(self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]]) -> T:
        try:
            return await build()
        finally:
            del self._running[key]


class Cache(Generic[T]):
    _all: ClassVar["WeakSet[Cache[Any]]"] = WeakSet()

    def __init__(
        self, tasks: Tasks, seconds: float, most_bytes: int, size: Callable[[T], int]
    ) -> None:
        self._size = size
        self._built: TTLCache[Hashable, T] = TTLCache(most_bytes, seconds, getsizeof=size)
        self._builds: Builds[T] = Builds(tasks)
        self.held = 0  # asking the TTLCache would make it expire, and so hide a pile-up
        self._all.add(self)

    @classmethod
    def held_by_all(cls) -> int:
        """How many values all the caches of this process hold."""
        return sum(cache.held for cache in cls._all)

    async def get(self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if (found := self._built.get(key)) is not None:
            return found
        return await self._builds.get(key, partial(self._keep, key, build))

    async def _keep(self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]]) -> T:
        built = await build()
        if self._size(built) <= self._built.maxsize:
            self._built[key] = built
            self._expire()
            # By itself, a TTLCache frees expired values only at its next write.
            asyncio.get_running_loop().call_later(self._built.ttl * 1.01, self._expire)
        return built

    def _expire(self) -> None:
        self._built.expire()
        self.held = len(self._built)
