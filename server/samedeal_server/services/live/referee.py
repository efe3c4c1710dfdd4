"""Takes races through their phases. Any process may do any step, and each is safe to repeat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import get_args

from samedeal_protocol.codes import random_code
from samedeal_protocol.races import Phase
from samedeal_server.race import absence, events, idling, lifecycle, stops
from samedeal_server.race.events import Opened, Transition
from samedeal_server.race.origins import Round
from samedeal_server.race.race import Race
from samedeal_server.runtime.counters import Counters
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.runtime.timers import TimerService
from samedeal_server.services.live import listings, race_news
from samedeal_server.services.live.replica import Replica
from samedeal_server.store.store import Store
from samedeal_server.store.timers import LEASE_MS, Timer

log = logging.getLogger(__name__)

_PHASES: tuple[Phase, ...] = get_args(Phase)


class Referee:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        timers: TimerService,
        counters: Counters,
        is_duplicate: Callable[[Race], Awaitable[bool]],
        after_close: Callable[[Replica], Awaitable[None]],
        file_run: Callable[[Replica], Awaitable[None]],
    ) -> None:
        """A lobby that `is_duplicate` is cancelled when it would start. `after_close` runs when
        a race has ended, and again after a crash, until it has run to its end once.
        `file_run` runs after each step of a race in which someone went first."""
        self._store, self._tasks, self._timers, self._counters = store, tasks, timers, counters
        self._is_duplicate, self._after_close = is_duplicate, after_close
        self._file_run = file_run

    async def open(self, opened: Opened, *seated: Transition) -> str:
        """Make a lobby, under a code that no stored race has.

        It is refused if the site's stop would cut the race short, unless it carries on a match or
        a tournament, which wait for the stop by themselves.
        """
        if not (opened.origin.starts_by or isinstance(opened.origin, Round)):
            stop, now = self._store.announcements.stop, self._store.clock.now()
            stops.require_time(stop, now, opened.rules.time_limit_ms)
        while True:
            code = random_code()
            await self._store.timers.ensure(
                Timer(code, "lobby"), opened.origin.starts_by or opened.expires
            )
            if await self._store.races.append(Race(code), [opened, *seated]):
                return code

    async def discard(self, code: str) -> None:
        """Delete a lobby that nobody has been told of."""
        await self._store.races.delete(code)
        await self._store.timers.remove(code, "lobby")

    def notice(self, replica: Replica, transitions: list[Transition]) -> None:
        """Start whatever work a change to one of this process's replicas calls for."""
        race = replica.race
        if replica.listener is None and not replica.pipelines:
            return  # it is only being read, perhaps in pieces
        if transitions and race.rules.listed and race.phase != "lobby":
            self._tasks.spawn(listings.update(self._store, race))
        if lifecycle.advance(race, self._store.clock.now()) or _is_held_up(race):
            self._tasks.spawn(self.tend(replica))
        if any(isinstance(each, events.Interrupted) for each in transitions):
            self._tasks.spawn(self.schedule(replica))
        if _is_resting(race) and race.is_attended:
            self._tasks.spawn(self._wake_autoplay(race.code))

    async def tend(self, replica: Replica) -> None:
        """Take every step that the race is ready for."""
        await replica.log_outages()
        while steps := lifecycle.advance(replica.race, self._store.clock.now()):
            if isinstance(steps[0], events.Postponed):
                await self._store.announcements.refresh()  # or two servers could undo each other
            if steps == [events.CountedDown()] and await self._is_duplicate(replica.race):
                await replica.change(
                    lambda race: [events.Cancelled()] if race.phase == "lobby" else []
                )
                await self.schedule(replica)
            elif await self._take(replica, steps):
                await self.schedule(replica)
        if _is_held_up(replica.race):
            await self._stop_waiting(replica)
        await race_news.changed(self._store, replica)

    async def schedule(self, replica: Replica) -> None:
        """Set the timers that the race's phase needs, and remove those of earlier phases."""
        race, timers, now = replica.race, self._store.timers, self._store.clock.now()
        if race.first:
            await self._schedule_run(replica)
        if race.phase == "finished":
            await self.settle(replica)
            return
        phase = race.phase
        if not race.first:
            await timers.set(Timer(race.code, phase), lifecycle.due(race, now))
        if race.autoplayed:
            await timers.ensure(Timer(race.code, "autoplay"), now)
        self._timers.wake()
        await timers.remove(race.code, *_PHASES[: _PHASES.index(phase)])

    async def expect_step(self, code: str, phase: Phase) -> None:
        """Call this before a write, so that another process carries on if this one then dies."""
        await self._store.timers.by(Timer(code, phase), self._store.clock.now() + LEASE_MS)

    async def settle(self, replica: Replica) -> None:
        """Run the steps that follow a race's end. Callers at the same time share one run."""
        task = replica.settlement
        if task is None or (task.done() and task.exception()):
            task = replica.settlement = self._tasks.spawn(self._settle(replica))
        await asyncio.shield(task)

    async def _schedule_run(self, replica: Replica) -> None:
        """All its steps share one timer, so look again in case a later step was overwritten."""
        race, revision = replica.race, None
        while revision != race.revision:
            revision = race.revision
            await self._file_run(replica)
            if race.phase == "racing":
                due = lifecycle.due(race, self._store.clock.now())
                await self._store.timers.set(Timer(race.code, "racing"), due)
                await replica.catch_up()

    async def _stop_waiting(self, replica: Replica) -> None:
        """Deal with absent and idle players whose time is up, or set a timer for when it is."""
        race, clock, uptime = replica.race, self._store.clock, await self._store.uptime.read()

        def decide(race: Race) -> list[Transition]:
            now = clock.now()
            return absence.stop_waiting(race, uptime, now) or idling.stop_waiting(race, uptime, now)

        if await replica.change(decide):
            if _is_resting(race):
                await self._wake_autoplay(race.code)
            await self.tend(replica)
        elif at := absence.gone_at(race, uptime) or idling.due(race, uptime):
            await self._store.timers.hasten(at, Timer(race.code, race.phase))

    async def _wake_autoplay(self, code: str) -> None:
        """Resume a race's bots and ghosts, which pause while no person is connected."""
        await self._store.timers.set(Timer(code, "autoplay"), self._store.clock.now())
        self._timers.wake()

    async def _take(self, replica: Replica, steps: list[Transition]) -> bool:
        clock, counters = self._store.clock, self._counters
        phase = _phase_after(steps[0])
        await self.expect_step(replica.race.code, phase)
        if not await replica.change(
            lambda race: steps if lifecycle.advance(race, clock.now()) == steps else []
        ):
            return replica.race.phase == "finished"
        counters.races_started += isinstance(steps[0], events.Started | events.Dealt)
        counters.races_finished += steps == [events.Closed()]
        log.debug("race reached a phase", extra={"code": replica.race.code, "phase": phase})
        return True

    async def _settle(self, replica: Replica) -> None:
        store, race = self._store, replica.race
        if not replica.compacted:
            await self._after_close(replica)
        if race.cancelled:
            await store.races.delete(race.code)
        elif not replica.compacted:
            await store.races.compact(race.code)  # last, as it marks those steps as done
            replica.compacted = True
        if race.rules.listed:
            await listings.update(store, race)
        await store.timers.remove(race.code, *_PHASES, "autoplay")


def _is_held_up(race: Race) -> bool:
    return bool(absence.awaited(race)) or idling.holds_up_others(race)


def _is_resting(race: Race) -> bool:
    return race.phase == "racing" and not all(seat.connected for seat in race.autoplayed)


def _phase_after(step: Transition) -> Phase:
    match step:
        case events.Postponed():
            return "lobby"
        case events.CountedDown():
            return "countdown"
        case events.Closed() | events.Cancelled():
            return "finished"
    return "racing"
