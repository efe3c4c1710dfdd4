"""Listens on the channel of each player who follows something here, and tells their connections.

The news is only which topic changed. Each connection then reads it as it is stored, so news that
comes twice or late does no harm. In case some is lost, everyone reads again now and then.
"""

import asyncio
from functools import partial
from typing import Protocol, cast, get_args

from samedeal_server.pacing import batches, in_batches
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.people import friends
from samedeal_server.store.people.inboxes import Topic
from samedeal_server.store.store import Store

_TOPICS: tuple[Topic, ...] = get_args(Topic)
_TICKS_BETWEEN_ROUNDS = 120
_SETTLING_TICKS = 0.5  # a reload, or a countdown's several steps, is one piece of news


class Reader(Protocol):
    def reread(self, topic: Topic) -> None:
        """Called when the topic may have changed."""


class Channels:
    def __init__(self, store: Store, tasks: Tasks, tick: Tick) -> None:
        self._store, self._tasks, self._tick = store, tasks, tick
        self._readers: dict[str, tuple[Reader, ...]] = {}
        self._subscribing: dict[str, asyncio.Task[None]] = {}
        self._moving: set[str] = set()  # players whose friends are about to be told
        self.doubt = asyncio.Event()  # set it to have everyone read again soon

    async def add(self, id: str, reader: Reader) -> None:
        """Return once no news can be missed."""
        readers = self._readers.get(id, ())
        if reader not in readers:
            self._readers[id] = (*readers, reader)
        if not readers:
            self._subscribing[id] = self._tasks.spawn(self._subscribe(id))
        if subscribing := self._subscribing.get(id):
            await asyncio.shield(subscribing)

    def remove(self, id: str, reader: Reader) -> None:
        if others := tuple(each for each in self._readers.pop(id, ()) if each is not reader):
            self._readers[id] = others
        else:
            self._store.inboxes.forget(id)
            self._moved(id)

    async def check_everyone(self) -> None:
        await self._tick.wait(_TICKS_BETWEEN_ROUNDS, until=self.doubt)
        for batch in batches(self._readers):
            for id in batch:
                self._reread(id, *_TOPICS)
            await self._tick.wait(0.1)

    async def _subscribe(self, id: str) -> None:
        try:
            await self._store.inboxes.listen(id, partial(self._hear, id))
        finally:
            del self._subscribing[id]
        self._moved(id)

    def _hear(self, id: str, news: bytes | None) -> None:
        if news is None:
            self.doubt.set()
            return
        self._reread(id, cast(Topic, news.decode()))
        if news == b"unfinished":
            self._reread(id, "friends")  # a race may have changed the head-to-head score
            self._moved(id)

    def _reread(self, id: str, *topics: Topic) -> None:
        for reader in self._readers.get(id, ()):
            for topic in topics:
                reader.reread(topic)

    def _moved(self, id: str) -> None:
        if not self._moving:
            self._tasks.spawn(self._tell_friends())
        self._moving.add(id)

    async def _tell_friends(self) -> None:
        await self._tick.wait(_SETTLING_TICKS)
        moved, self._moving = self._moving, set()
        await in_batches(partial(friends.tell, self._store), moved)
