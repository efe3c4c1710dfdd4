"""Takes races through their phases. Any process may do any step, and none counts twice."""

import asyncio
import logging
import secrets
from typing import get_args

from samedeal_protocol.codes import ALPHABET, LENGTH
from samedeal_protocol.races import Phase
from samedeal_server.race import events, lifecycle
from samedeal_server.race.events import Terms, Transition
from samedeal_server.race.race import Race
from samedeal_server.services import live, ratings, results
from samedeal_server.services.background import Background
from samedeal_server.services.table import Table
from samedeal_server.store.due import Chore
from samedeal_server.store.store import Store

log = logging.getLogger(__name__)

LEASE_MS = 5000  # how long a process has to finish a chore before another tries
_PHASES: tuple[Phase, ...] = get_args(Phase)


class Referee:
    def __init__(self, store: Store, background: Background) -> None:
        self._store, self._background = store, background
        self.scheduled = asyncio.Event()  # set when a chore may be due sooner than was known

    async def open(self, terms: Terms, *seated: Transition) -> str:
        """Make a lobby, under a code that no stored race has."""
        while True:
            code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
            await self._store.due.ensure(Chore(code, "lobby"), terms.expires)
            if await self._store.races.append(Race(code), [events.Opened(terms), *seated]):
                return code

    async def discard(self, code: str) -> None:
        """Delete a lobby that nobody has been told of."""
        await self._store.races.delete(code)
        await self._store.due.remove(code, "lobby")

    def notice(self, table: Table, transitions: list[Transition]) -> None:
        """Something happened at a table of this process."""
        race = table.race
        if table.listener is None and not table.chairs:
            return  # it is only being read, perhaps in pieces
        if transitions and race.terms.listed and race.phase != "lobby":
            self._background.spawn(live.update(self._store, race))
        if lifecycle.advance(race, self._store.clock.now()):
            self._background.spawn(self.tend(table))
        resting = race.phase == "racing" and not all(seat.connected for seat in race.stand_ins)
        if resting and race.is_attended:
            self._background.spawn(self._wake_stand_ins(race.code))

    async def tend(self, table: Table) -> None:
        """Take every step that the race is ready for."""
        while steps := lifecycle.advance(table.race, self._store.clock.now()):
            if await self._take(table, steps):
                await self.schedule(table)

    async def schedule(self, table: Table) -> None:
        """Leave the chores that the race needs now, and no others."""
        race, due, now = table.race, self._store.due, self._store.clock.now()
        if race.phase == "finished":
            await self.settle(table)
            return
        phase = race.phase
        await due.set(Chore(race.code, phase), lifecycle.due(race, now))
        if race.stand_ins:
            await due.ensure(Chore(race.code, "stand_ins"), now)
        self.scheduled.set()
        await due.remove(race.code, *_PHASES[: _PHASES.index(phase)])

    async def settle(self, table: Table) -> None:
        """Carry a finished race's result to ratings, profiles and leaderboards."""
        task = table.settlement
        if task is None or (task.done() and task.exception()):
            task = table.settlement = self._background.spawn(self._settle(table))
        await asyncio.shield(task)

    async def _wake_stand_ins(self, code: str) -> None:
        """Bots and ghosts rest while nobody is there, and catch up when someone is."""
        await self._store.due.set(Chore(code, "stand_ins"), self._store.clock.now())
        self.scheduled.set()

    async def _take(self, table: Table, steps: list[Transition]) -> bool:
        clock, tally = self._store.clock, self._background.tally
        phase = _phase_after(steps[0])
        # Left first, so that someone carries on if this process dies just after the write.
        await self._store.due.ensure(Chore(table.race.code, phase), clock.now() + LEASE_MS)
        if not await table.change(
            lambda race: steps if lifecycle.advance(race, clock.now()) == steps else []
        ):
            return table.race.phase == "finished"
        tally.races_started += steps == [events.Started()]
        tally.races_finished += steps == [events.Closed()]
        log.debug("race reached a phase", extra={"code": table.race.code, "phase": phase})
        return True

    async def _settle(self, table: Table) -> None:
        store, race = self._store, table.race
        if race.cancelled:
            await store.races.delete(race.code)
        elif not table.compacted:
            await table.change(ratings.rate)
            await results.record(store, race)
            await store.races.compact(race.code)  # last, as it marks all the above as done
            table.compacted = True
        if race.terms.listed:
            await live.update(store, race)
        await store.due.remove(race.code, *_PHASES, "stand_ins")


def _phase_after(step: Transition) -> Phase:
    match step:
        case events.CountedDown():
            return "countdown"
        case events.Started():
            return "racing"
    return "finished"
