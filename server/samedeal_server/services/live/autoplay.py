"""Plays the seats of bots and ghosts, through the same referee as people's moves.

Both are a list of timed moves: a ghost's was recorded, and a bot's is planned by the solver from
what a player would see. A process holds them on a lease, and another carries on if it dies.
"""

import asyncio
import contextlib
import heapq
import time
from functools import partial
from itertools import accumulate, repeat
from typing import Literal, TypeAlias

from samedeal_protocol.errors import Refusal
from samedeal_server.race import lifecycle, seating
from samedeal_server.race.events import GHOST_PREFIX, Connected, PresenceChanged
from samedeal_server.race.origins import Ghost
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat, TimedMove
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.services.live.move_pipeline import MovePipeline
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim, Urgency
from samedeal_server.solver.bots import Turn, bot_plans
from samedeal_server.store.store import Store
from samedeal_server.store.timers import LEASE_MS, Timer

_RETIRE = ""  # the last "move" of every script
_POLL_TICKS = 0.2
_MOVES_IN_FLIGHT = 50
_MOVES_PER_TICK = 1500  # for all of a process's bots and ghosts together, when catching up
_BURST_TICKS = 3  # ticks' worth of moves may be played early, so one race's bots finish at once
_BURST_MOVES_PER_TICK = 10_000  # the pace of such a burst

_Halt: TypeAlias = Literal["ousted", "unattended"]  # why play stops with moves left


class Autoplay:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        tick: Tick,
        replicas: Replicas,
        solving: Solving,
        process: str,
        max_moves: int,
    ) -> None:
        self._store, self._tasks, self._tick, self._replicas = store, tasks, tick, replicas
        self._solving, self._process, self._max_moves = solving, process, max_moves
        self._codes: set[str] = set()
        self._moves, self._resting = 0, asyncio.Lock()
        self._paced_until = 0.0  # in ticks: when the moves so far would end at the steady pace

    async def on_timer(self, timer: Timer) -> bool:
        """Start playing a race's bots and ghosts. The timer stays, as the lease on them."""
        if timer.subject not in self._codes:
            self._codes.add(timer.subject)
            self._tasks.spawn(self._hold(timer))
        return False

    async def _hold(self, timer: Timer) -> None:
        timers, clock = self._store.timers, self._store.clock
        lease = self._tasks.repeat(lambda: timers.set(timer, clock.now() + LEASE_MS), ticks=2)
        try:
            async with self._replicas.peek(timer.subject) as replica:
                halt = await self._play(replica) if replica else None
        finally:
            lease.cancel()
            self._codes.discard(timer.subject)
        if replica and replica.is_lost:
            await timers.set(timer, clock.now())
        elif replica and halt == "unattended":
            await self._rest(timer, replica)
        elif halt is None:
            await timers.remove(*timer)

    async def _play(self, replica: Replica) -> _Halt | None:
        race = replica.race
        taken = await replica.change(
            lambda race: [Connected(seat.id, self._process) for seat in race.autoplayed]
        )
        seats = race.autoplayed if taken else []
        if any(seat.process != self._process for seat in seats):
            return "ousted"  # by a process that found our lease expired
        pipelines = [MovePipeline(replica, seat, self._max_moves, lambda _: None) for seat in seats]
        try:
            plans = await self._plan(race, seats)
            scripts = [await self._script(race, seat, plans) for seat in seats]
            turns = (zip(script, repeat(i)) for i, script in enumerate(scripts))
            for step, i in heapq.merge(*turns, key=lambda turn: turn[0].ms):
                if halt := await self._wait_for(pipelines[i], step.ms):
                    return halt
                if race.phase == "finished" or lifecycle.is_decided(race, self._store.clock.now()):
                    break
                await _take_turn(pipelines[i], step)
                await self._keep_pace()
        finally:
            for pipeline in pipelines:
                pipeline.vacate()
        return None

    async def _keep_pace(self) -> None:
        """Limit the rate of bots' and ghosts' moves, so that people's moves do not wait."""
        self._moves += 1
        if self._moves % _MOVES_IN_FLIGHT == 0:
            async with self._resting:
                now = time.monotonic() / self._tick.seconds
                cost = _MOVES_IN_FLIGHT / _MOVES_PER_TICK
                self._paced_until = max(self._paced_until, now) + cost
                in_burst = self._paced_until - now < _BURST_TICKS
                await self._tick.wait(
                    _MOVES_IN_FLIGHT / _BURST_MOVES_PER_TICK if in_burst else cost
                )

    async def _rest(self, timer: Timer, replica: Replica) -> None:
        """Pause an abandoned race's bots and ghosts until its deadline, or someone's return."""
        race, timers = replica.race, self._store.timers
        # Mark them as away first: the referee wakes only those that are away.
        resting = await replica.change(
            lambda race: (
                [] if race.is_attended else [PresenceChanged(s.id) for s in race.autoplayed]
            )
        )
        if resting:
            await timers.set(timer, race.deadline or race.last_at + lifecycle.KEEP_MS)
            await replica.catch_up()  # setting the timer may have overwritten a wake-up
        now = self._store.clock.now()
        if not resting or race.is_attended or _nobody_waits(race, now):
            await timers.set(timer, now)

    async def _script(
        self, race: Race, seat: Seat, plans: dict[str, list[Turn]]
    ) -> list[TimedMove]:
        """The seat's remaining moves, timed as if there had been no outage."""
        if seat.bot:
            turns = plans[seat.id]
            times = accumulate(turn.think_ms for turn in turns)
            played_ms = race.uptime.between(race.start, race.start + seat.last_ms)
            moves = [TimedMove(played_ms + ms, t.move) for ms, t in zip(times, turns, strict=True)]
        else:
            assert isinstance(race.origin, Ghost)
            async with self._replicas.visit(race.origin.source) as source:
                moves = source.race.seats[seat.id.removeprefix(GHOST_PREFIX)].moves[seat.run.n :]
        end = moves[-1].ms if moves else 0
        if (limit := race.rules.time_limit_ms) and end >= limit:
            moves, end = [move for move in moves if move.ms < limit], limit
        return [*moves, TimedMove(end, _RETIRE)]

    async def _plan(self, race: Race, seats: list[Seat]) -> dict[str, list[Turn]]:
        """Plan all the bots in one solver job, so that no search for a deal comes between them.

        It counts among the host's jobs, so nobody can fill the queue with bots.
        """
        bots = {seat.id: (seat.bot, race.code + seat.id, seat.steps) for seat in seats if seat.bot}
        if not bots:
            return {}
        job = partial(bot_plans, race.variant, race.deal.seed, [*bots.values()], race.rules.undo)
        while True:
            with contextlib.suppress(Refusal), self._solving.turn_of(race.people[0].id):
                plans = await self._solving.slow.run(job, Claim(race.variant.name, Urgency.RACE))
                return dict(zip(bots, plans, strict=True))
            await self._tick.wait()

    async def _wait_for(self, pipeline: MovePipeline, ms: int) -> _Halt | None:
        """Wait until a move is due, or say why to stop. No wait once every person is through."""
        race, tick = pipeline.replica.race, self._tick
        while not (pipeline.replica.is_lost or pipeline.is_ousted):
            await pipeline.replica.log_outages()
            now = self._store.clock.now()
            left = race.uptime.after(race.start, ms) - now
            if _nobody_waits(race, now) or left <= 0:
                if race.phase != "countdown":
                    return None
            elif race.phase == "racing" and not race.is_attended:
                return "unattended"
            await tick.wait(min(_POLL_TICKS, tick.in_ms(max(left, 20))))
        return "ousted"


def _nobody_waits(race: Race, now: int) -> bool:
    return all(lifecycle.is_through(race, seat, now) for seat in race.people)


async def _take_turn(pipeline: MovePipeline, step: TimedMove) -> None:
    if step.move == _RETIRE:
        await pipeline.drained()
        await pipeline.replica.change(partial(seating.retire, id=pipeline.seat.id))
        return
    n, race = pipeline.ahead.n + 1, pipeline.replica.race
    pipeline.play(n, step.move, step.played, race.uptime.after(race.start, step.ms))
    if pipeline.ahead.board.won or n % _MOVES_IN_FLIGHT == 0:
        await pipeline.drained()
