"""Keeps open leaderboards up to date."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from samedeal_protocol.api import Leaderboard
from samedeal_protocol.races import Period, Player
from samedeal_protocol.replies import Error, Followed
from samedeal_protocol.requests import Follow
from samedeal_server.games import Variant
from samedeal_server.services import parsing
from samedeal_server.services.modes import daily
from samedeal_server.services.rankings import leaderboards
from samedeal_server.store.clubs import StoredClub
from samedeal_server.store.store import Store

_CLUB_DELETED = Error(code="unknown_club", message="That club has been deleted.", request="follow")


class _Edition(NamedTuple):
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
    show: Callable[[Followed | Error], None]


@dataclass
class _Round:
    """Reads leaderboards for many followers, and what they have in common only once."""

    store: Store
    editions: dict[tuple[str, str, str | None], _Edition] = field(default_factory=dict)
    names: dict[str, Player] = field(default_factory=dict)

    async def edition(self, follower: Follower) -> _Edition:
        store, game, request = self.store, follower.game, follower.request
        if (key := (game.name, request.date, request.club)) not in self.editions:
            now = store.clock.now()
            day, version = parsing.day(request.date, now), await store.rankings.version(game.name)
            club = await store.clubs.get(request.club) if request.club else None
            self.editions[key] = _Edition(day, now >= daily.opens(game, day), version, club)
        return self.editions[key]

    async def news(self, follower: Follower, edition: _Edition) -> Followed:
        game, request, player = follower.game, follower.request, follower.player

        async def page(period: Period, offset: int, limit: int) -> Leaderboard:
            which = game, period, edition.day, offset, limit, player
            return await leaderboards.leaderboard(
                self.store, *which, self.names, edition.club, request.field or "all"
            )

        has_the_day = request.period == "daily" and not request.offset
        return Followed(
            board=await page(request.period, request.offset, request.limit),
            day=None if has_the_day else await page("daily", 0, 1),
        )


class Followers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._shown: dict[Follower, _Edition] = {}

    def __len__(self) -> int:
        return len(self._shown)

    async def add(self, follower: Follower) -> None:
        round = _Round(self._store)
        edition = await round.edition(follower)
        follower.show(await round.news(follower, edition))
        self._shown[follower] = edition

    def remove(self, follower: Follower) -> None:
        del self._shown[follower]

    async def refresh(self) -> None:
        """One follower at a time: moves share the line to the store, and so a crowd makes its
        own updates slower, not the races."""
        round = _Round(self._store)
        for follower, shown in list(self._shown.items()):
            edition = await round.edition(follower)
            if edition != shown and follower in self._shown:
                is_deleted = follower.request.club and not edition.club
                news = _CLUB_DELETED if is_deleted else await round.news(follower, edition)
                if follower in self._shown:
                    follower.show(news)
                    self._shown[follower] = edition
