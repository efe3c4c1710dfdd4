"""Plays the seats of bots and ghosts, through the same referee as people's moves.

Both are a list of timed moves: a ghost's was recorded, and a bot's is planned by the solver from
what a player would see. A process holds them on a lease, and another carries on if it dies.
"""

import asyncio
import heapq
from functools import partial
from itertools import accumulate

from samedeal_server import solver
from samedeal_server.race import lifecycle, seating
from samedeal_server.race.events import GHOST_PREFIX, Connected
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat, TimedMove
from samedeal_server.services.background import Background
from samedeal_server.services.chair import Chair
from samedeal_server.services.referee import LEASE_MS
from samedeal_server.services.solving import Solving
from samedeal_server.services.table import Table
from samedeal_server.services.tables import Tables
from samedeal_server.store.due import Chore
from samedeal_server.store.store import Store

_RETIRE = ""  # the last "move" of every script
_POLL_PULSES = 0.2
_MOVES_IN_FLIGHT = 50


class StandIns:
    def __init__(
        self,
        store: Store,
        background: Background,
        tables: Tables,
        solving: Solving,
        process: str,
        max_moves: int,
    ) -> None:
        self._store, self._background, self._tables = store, background, tables
        self._solving, self._process, self._max_moves = solving, process, max_moves
        self._codes: set[str] = set()

    def take_on(self, code: str) -> None:
        if code not in self._codes:
            self._codes.add(code)
            self._background.spawn(self._hold(Chore(code, "stand_ins")))

    async def _hold(self, chore: Chore) -> None:
        due, clock = self._store.due, self._store.clock
        lease = self._background.repeat(lambda: due.set(chore, clock.now() + LEASE_MS), pulses=2)
        try:
            async with self._tables.peek(chore.code) as table:
                over = table is None or await self._play(table)
        finally:
            lease.cancel()
            self._codes.discard(chore.code)
        if over:
            await due.remove(*chore)

    async def _play(self, table: Table) -> bool:
        """Says whether nothing is left to play, rather than that another process took over."""
        race = table.race
        taken = await table.change(
            lambda race: [Connected(seat.id, self._process) for seat in _unplayed(race)]
        )
        seats = _unplayed(race) if taken else []
        chairs = [Chair(table, seat, self._max_moves, lambda _: None) for seat in seats]
        try:
            scripts = await asyncio.gather(*(self._script(race, seat) for seat in seats))
            turns = ([(step, i) for step in script] for i, script in enumerate(scripts))
            for step, i in heapq.merge(*turns, key=lambda turn: turn[0].ms):
                await self._wait_for(race, step.ms)
                chair = chairs[i]
                if table.is_lost or chair.is_ousted:
                    return False
                if race.phase == "finished" or lifecycle.is_decided(race, self._store.clock.now()):
                    break
                await _take_turn(chair, step)
        finally:
            for chair in chairs:
                chair.vacate()
        return not table.is_lost

    async def _script(self, race: Race, seat: Seat) -> list[TimedMove]:
        """The moves that the seat has still to make."""
        terms = race.terms
        if seat.bot:
            plan = (
                terms.variant,
                terms.seed,
                seat.bot,
                race.code + seat.id,
                seat.steps,
                terms.undo,
            )
            turns = await self._solving.slow.run(partial(solver.bot_plan, *plan))
            times = accumulate(turn.think_ms for turn in turns)
            moves = [
                TimedMove(seat.last_ms + ms, t.move) for ms, t in zip(times, turns, strict=True)
            ]
        else:
            assert terms.ghost_of
            async with self._tables.visit(terms.ghost_of) as source:
                moves = source.race.seats[seat.id.removeprefix(GHOST_PREFIX)].moves[seat.run.n :]
        end = moves[-1].ms if moves else 0
        if (limit := terms.time_limit_ms) and end >= limit:
            moves, end = [move for move in moves if move.ms < limit], limit
        return [*moves, TimedMove(end, _RETIRE)]

    async def _wait_for(self, race: Race, ms: int) -> None:
        """Once every person is through, nobody is made to wait: moves keep their planned times."""
        background = self._background
        while race.phase != "finished":
            now = self._store.clock.now()
            left = race.start + ms - now
            if race.phase == "racing" and (
                left <= 0 or all(lifecycle.is_through(race, seat, now) for seat in race.people)
            ):
                return
            pulses = max(left, 20) / 1000 / background.pulse_seconds
            await background.pause(min(_POLL_PULSES, pulses))


async def _take_turn(chair: Chair, step: TimedMove) -> None:
    if step.move == _RETIRE:
        await chair.drained()
        await chair.table.change(partial(seating.retire, id=chair.seat.id))
        return
    n = chair.ahead.n + 1
    chair.play(n, step.move, step.played, chair.table.race.start + step.ms)
    if chair.ahead.board.won or n % _MOVES_IN_FLIGHT == 0:
        await chair.drained()


def _unplayed(race: Race) -> list[Seat]:
    if race.phase == "finished":
        return []
    return [seat for seat in race.seats.values() if not seat.person and seat.status == "playing"]
