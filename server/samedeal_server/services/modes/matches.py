"""Takes a match from one race to the next."""

from dataclasses import replace
from functools import partial

from samedeal_server.competition import match
from samedeal_server.race import seating
from samedeal_server.race.events import Opened, Seated
from samedeal_server.race.origins import Match, previous_race
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.modes.rooms import Rooms
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer

BREAK_MS = 10_000  # the countdown follows it
PATIENCE_MS = 60 * 60 * 1000  # a next race that no server has started by then is given up


class Matches:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee, rooms: Rooms) -> None:
        self._store, self._replicas, self._referee, self._rooms = store, replicas, referee, rooms

    async def on_timer(self, timer: Timer) -> bool:
        async with self._replicas.peek(timer.subject) as replica:
            if replica:
                await replica.catch_up()
                await self.next_race(replica)
        return True

    async def next_race(self, replica: Replica) -> str | None:
        """The code of the race that follows, if the match goes on. Any process may make it: one
        is linked, and the referee cancels any other."""
        race, now = replica.race, self._store.clock.now()
        if (score := match.next_score(race)) is None:
            return None
        if linked := await self._store.races.rematch_of(race.code):
            return linked
        seats = match.remaining(race)
        seats = [seat for seat in seats if seat.bot or await self._store.players.get(seat.id)]
        rules = replace(race.rules, seats=len(seats))
        origin = Match(score=score, previous=race.code, break_ends=now + BREAK_MS)
        opened = Opened(rules, race.deal, origin, now + PATIENCE_MS)
        seated = [
            Seated(seat.id, seat.name, not seat.person, seat.bot, machine=seat.machine)
            for seat in seats
        ]
        return await self._rooms.follow(race, None, None, opened, seated)

    async def leave(self, replica: Replica, id: str) -> None:
        """Take a player out of the match, including a next race made just before they left."""
        if code := await self.next_race(replica):
            async with self._replicas.peek(code) as after:
                if after and previous_race(after.race.origin) == replica.race.code:
                    await after.change(partial(seating.leave, id=id))
                    await self._referee.tend(after)


async def is_duplicate(store: Store, race: Race) -> bool:
    """Whether a lobby was made as a match's next race, but the match goes on in another.

    A process can fail before it links the lobby that it made, which would start with nobody there.
    """
    previous = previous_race(race.origin)
    return bool(previous and race.code != await store.races.link_rematch(previous, None, race.code))
