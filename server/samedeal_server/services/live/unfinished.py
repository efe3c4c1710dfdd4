"""The games that a player has yet to finish, and what a new name or a deletion does to them."""

from collections.abc import Callable
from datetime import date
from functools import partial

from samedeal_protocol.api import UnfinishedGame
from samedeal_protocol.races import Player
from samedeal_server.fair_play.name_filter import DELETED_NAME
from samedeal_server.race import events, lifecycle, playback, seating
from samedeal_server.race.events import Transition
from samedeal_server.race.origins import Daily
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.store.store import Store

MOST_LISTED = 20
# Timed races are stored with a later time, so that solo games cannot push them off the list.
_HEAD_START_MS = 24 * 60 * 60 * 1000


class Unfinished:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee) -> None:
        self._store, self._replicas, self._referee = store, replicas, referee

    def note(self, id: str, race: Race) -> None:
        """Add the race to the player's unfinished games."""
        if race.phase != "finished":
            at = self._store.clock.now() + (_HEAD_START_MS if race.rules.time_limit_ms else 0)
            self._store.unfinished.add(id, race.code, at)
            self._store.inboxes.announce(id, "unfinished")

    async def of(self, id: str, most: int | None) -> list[UnfinishedGame]:
        """The player's unfinished games: timed ones by deadline, then the rest, latest first."""
        games = []
        for code in await self._store.unfinished.of(id, most):
            async with self._replicas.peek(code) as replica:
                race = replica and replica.race
                if not race or not race.has(id) or race.phase == "finished":
                    await self._store.unfinished.remove(id, code)
                elif not lifecycle.is_through(race, race.seats[id], self._store.clock.now()):
                    seen = playback.seen_from(race, race.seats[id], self._store.clock.now())
                    games.append(_described(seen, id))
        return sorted(games, key=lambda game: (game.deadline is None, game.deadline or -game.at))

    async def rename(self, player: Player, most_changes: int) -> None:
        def decide(race: Race) -> list[Transition]:
            spent = seating.has_changed_enough(race, player.id, most_changes)
            return [] if spent else seating.rename(race, player)

        await self.change_each(player.id, decide)

    async def change_each(self, id: str, decide: Callable[[Race], list[Transition]]) -> None:
        for code in await self._store.unfinished.of(id, MOST_LISTED):
            await self._change(code, decide)

    async def abandon(self, id: str, also: str | None) -> None:
        """Take a player who is being deleted out of every race, so that nobody waits for them."""
        for code in filter(None, {*await self._store.unfinished.of(id, None), also}):
            race = await self._change(code, partial(_without, id=id))
            if race and isinstance(race.origin, Daily):
                day = date.fromisoformat(race.origin.date)
                await self._store.dailies.forget_attempt(race.rules.variant, day, id)

    async def _change(self, code: str, decide: Callable[[Race], list[Transition]]) -> Race | None:
        async with self._replicas.peek(code) as replica:
            if replica and await replica.change(decide):
                await self._referee.tend(replica)
            return replica.race if replica else None


def _without(race: Race, id: str) -> list[Transition]:
    if not race.has(id) or race.phase == "finished":
        return []
    if race.phase == "lobby":
        return [events.Unseated(id)]
    nameless = seating.rename(race, Player(id=id, name=DELETED_NAME))
    return [*nameless, events.Retired(id)] if race.seats[id].status == "playing" else nameless


def _described(race: Race, id: str) -> UnfinishedGame:
    return UnfinishedGame(
        code=race.code,
        variant=race.rules.variant,
        kind=race.origin.kind,
        phase=race.phase,
        progress=race.seats[id].best,
        deadline=race.deadline,
        at=race.last_at,
        date=race.origin.day,
        challenged=race.origin.challenged,
    )
