"""Keeps open leaderboards up to date."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple, Self

from samedeal_protocol.races import Period
from samedeal_protocol.replies import Error, Followed
from samedeal_protocol.requests import Follow
from samedeal_server.games import Variant
from samedeal_server.pacing import batches
from samedeal_server.runtime.cache import Builds
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services import parsing
from samedeal_server.services.results import dailies
from samedeal_server.services.results.leaderboards import Reader, default_field
from samedeal_server.store.people.clubs import StoredClub
from samedeal_server.store.store import Store

_CLUB_DELETED = Error(code="unknown_club", message="That club has been deleted.", request="follow")


class _Version(NamedTuple):
    """A leaderboard is sent again when one of these changes."""

    day: date
    has_opened: bool
    version: int
    club: StoredClub | None


@dataclass(eq=False)
class Follower:
    player: str
    game: Variant
    request: Follow  # with a club's id as it is stored
    show: Callable[[bytes], None]  # given a message as JSON


class _News:
    """One version of a page, encoded once, with a placeholder for each follower's own place."""

    def __init__(self, readers: list[Reader], parts: list[bytes]) -> None:
        self._readers, self._parts = readers, parts

    @classmethod
    async def read(cls, store: Store, follower: Follower, version: _Version) -> Self:
        request = follower.request

        def reader(period: Period) -> Reader:
            field = request.field or default_field(version.club)
            return Reader(store, follower.game, period, version.day, version.club, field)

        if request.club and not version.club:
            return cls([], [_CLUB_DELETED.encode()])
        readers = [reader(request.period)]
        news = Followed(board=await readers[0].page(request.offset, request.limit))
        if request.period != "daily" or request.offset:
            readers.append(reader("daily"))
            news.day = await readers[1].page(0, 1)
        # No name can hold this, as its quotation marks would be escaped.
        return cls(readers, news.encode().split(b'"me":null'))

    async def messages(self, followers: list[Follower]) -> list[bytes]:
        ids = [follower.player for follower in followers]
        messages = [self._parts[0]] * len(ids)
        for reader, part in zip(self._readers, self._parts[1:], strict=True):
            for i, place in enumerate(await reader.places(ids)):
                messages[i] += b'"me":' + (place.encode() if place else b"null") + part
        return messages


class Followers:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        self._first_pages: Builds[_News] = Builds(tasks)  # a crowd that comes at once shares one
        self._shown: dict[Follower, _Version] = {}

    def __len__(self) -> int:
        return len(self._shown)

    async def add(self, follower: Follower) -> None:
        version = await self._version(follower)
        read = partial(_News.read, self._store, follower, version)
        news = await self._first_pages.get((follower.request.encode(), version), read)
        follower.show(*await news.messages([follower]))
        self._shown[follower] = version

    def remove(self, follower: Follower) -> None:
        del self._shown[follower]

    async def refresh(self) -> None:
        by_page: dict[bytes, list[Follower]] = defaultdict(list)
        for follower in self._shown:
            by_page[follower.request.encode()].append(follower)
        for followers in by_page.values():
            version = await self._version(followers[0])
            if behind := [each for each in followers if self._shown.get(each, version) != version]:
                await self._tell(behind, version)

    async def _tell(self, followers: list[Follower], version: _Version) -> None:
        news = await _News.read(self._store, followers[0], version)
        for some in batches(followers):
            for follower, message in zip(some, await news.messages(some), strict=True):
                if follower in self._shown:
                    follower.show(message)
                    self._shown[follower] = version

    async def _version(self, follower: Follower) -> _Version:
        store, game, request = self._store, follower.game, follower.request
        now = store.clock.now()
        day, version = parsing.day(request.date, now), await store.rankings.version(game.name)
        club = await store.clubs.get(request.club) if request.club else None
        return _Version(day, now >= dailies.opens(game, day, store.uptime.known), version, club)
