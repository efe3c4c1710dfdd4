"""What is dear to build: built once however many ask, and kept a while, within a bound."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from cachetools import TTLCache

from samedeal_server.services.tasks import Tasks

T = TypeVar("T")


class Cache(Generic[T]):
    def __init__(
        self, tasks: Tasks, seconds: float, most_bytes: int, size: Callable[[T], int]
    ) -> None:
        self._tasks, self._size = tasks, size
        self._built: TTLCache[Hashable, T] = TTLCache(most_bytes, seconds, getsizeof=size)
        self._building: dict[Hashable, asyncio.Task[T]] = {}

    async def get(self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """A build goes on if its asker gives up, so that asking again gets somewhere."""
        if (found := self._built.get(key)) is not None:
            return found
        if key not in self._building:
            self._building[key] = self._tasks.spawn(self._build(key, build))
        return await asyncio.shield(self._building[key])

    async def _build(self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]]) -> T:
        try:
            built = await build()
        finally:
            del self._building[key]
        if self._size(built) <= self._built.maxsize:
            self._built[key] = built
        return built
