"""Keeps open leaderboards up to date."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from samedeal_protocol.api import Leaderboard
from samedeal_protocol.requests import Follow
from samedeal_server.games import Variant
from samedeal_server.services import parsing
from samedeal_server.services.modes import daily
from samedeal_server.services.rankings import leaderboards
from samedeal_server.store.store import Store


class _Edition(NamedTuple):
    """A leaderboard is sent again when one of these changes."""

    day: date
    has_opened: bool
    version: int


@dataclass(eq=False)
class Follower:
    player: str
    game: Variant
    request: Follow
    show: Callable[[Leaderboard], None]


@dataclass
class _Round:
    """Reads leaderboards for many followers, and what they have in common only once."""

    store: Store
    editions: dict[tuple[str, str], _Edition] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)

    async def edition(self, follower: Follower) -> _Edition:
        game, when = follower.game, follower.request.date
        if (game.name, when) not in self.editions:
            now = self.store.clock.now()
            day, version = parsing.day(when, now), await self.store.rankings.version(game.name)
            self.editions[game.name, when] = _Edition(day, now >= daily.opens(game, day), version)
        return self.editions[game.name, when]

    async def leaderboard(self, follower: Follower, day: date) -> Leaderboard:
        request = follower.request
        page = request.offset, request.limit
        return await leaderboards.leaderboard(
            self.store, follower.game, request.period, day, *page, follower.player, self.names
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
        follower.show(await round.leaderboard(follower, edition.day))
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
                leaderboard = await round.leaderboard(follower, edition.day)
                if follower in self._shown:
                    follower.show(leaderboard)
                    self._shown[follower] = edition
