"""A move's path: checked here, committed by the store, and only then acknowledged."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Error
from samedeal_server.games import Board, IllegalMove
from samedeal_server.race import events, messages, seating
from samedeal_server.race.run import REDO, UNDO, Run
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.replica import Replica
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.races.logs import Commit


@dataclass(slots=True)
class _Turn:
    n: int
    move: str
    # The run after this move, while it awaits its commit; None for a repeat.
    fate: Run | Refusal | None
    answered: bool = False


class MovePipeline:
    """Checks and commits one connection's moves. Each gets one answer, in the order sent.

    An answer is an encoded `Moved`, or an `Error`.
    """

    def __init__(
        self, replica: Replica, seat: Seat, max_moves: int, answer: Callable[[bytes | Error], None]
    ) -> None:
        self.replica, self.seat, self.epoch = replica, seat, seat.epoch
        self.ahead = seat.run  # the run once the moves in flight are stored
        self._max_moves, self._answer = max_moves, answer
        self._turns: list[_Turn] = []  # few, and even an empty deque is large
        self._idle: asyncio.Event | None = None
        if replica.race.phase != "finished":
            replica.pipelines[seat.id] = self

    @property
    def is_ousted(self) -> bool:
        return self.replica.race.seats.get(self.seat.id) is not self.seat or (
            self.seat.epoch != self.epoch
        )

    @property
    def owes_answers(self) -> bool:
        return bool(self._turns)

    @property
    def checked(self) -> Run | None:
        """The run after the oldest move in flight, if there is one."""
        fate = self._turns[0].fate if self._turns else None
        return fate if isinstance(fate, Run) else None

    def play(self, n: int, move: str, played: tuple[str, ...] = (), at: int = 0) -> None:
        """Check and commit a move. A recorded one has its time, and what a collect `played`."""
        if n <= self.ahead.n:
            self._queue(_Turn(n, move, None))
            return
        played = played or self.ahead.stands_for(move)
        try:
            self.ahead = self._check(n, move, played)
        except Refusal as refusal:
            self.refuse(n, refusal)
            return
        turn = _Turn(n, move, self.ahead)
        self._turns.append(turn)
        event, replica = events.Moved(self.seat.id, move, played), self.replica
        replica.store.races.commit(
            replica.race.code, self.epoch, n, event, at, partial(self._committed, turn)
        )

    def refuse(self, n: int, refusal: Refusal) -> None:
        self._queue(_Turn(n, "", refusal))

    def acknowledge(self, before: Board) -> None:
        """Answer the oldest move in flight, which is now in the log."""
        self._turns.pop(0).answered = True
        seat = self.seat
        played, best_ms = seat.moves[-1].played, seat.best_ms if seat.best_n == seat.run.n else None
        self._answer(messages.moved(self.replica.race, seat.run, before, played, best_ms))
        self.replica.counters.moves += 1
        self._answer_the_rest()

    def reconsider(self) -> None:
        """After a transition, refuse the moves in flight if the seat can no longer play."""
        if self.is_ousted or self.replica.race.phase == "finished":
            self._refuse_those_in_flight(seating.replaced() if self.is_ousted else seating.over())
            self.vacate()
        elif self.seat.retired:  # perhaps from another device
            self._refuse_those_in_flight(seating.through())
        else:
            self._answer_the_rest()  # which also takes up a lobby's new deal

    def vacate(self) -> None:
        """Stop answering. Moves in flight may still be logged."""
        if self.replica.pipelines.get(self.seat.id) is self:
            del self.replica.pipelines[self.seat.id]
        while self._turns:
            self._turns.pop().answered = True
        self._answer_the_rest()

    async def drained(self) -> None:
        if self._turns:
            self._idle = self._idle or asyncio.Event()
            await self._idle.wait()

    def _check(self, n: int, move: str, played: tuple[str, ...]) -> Run:
        race, run = self.replica.race, self.ahead
        seating.require_playing(race, self.seat)
        if n != run.n + 1:
            raise _out_of_order(n, run)
        if n > self._max_moves:
            raise Refusal(
                "too_many_moves", "A race allows {most} moves a player.", most=self._max_moves
            )
        if move in (UNDO, REDO) and not race.rules.undo:
            raise Refusal("not_allowed", "Undo and redo are off in this race.")
        try:
            return run.step(move, played)
        except IllegalMove as error:
            raise Refusal("illegal_move", f"The move {error}.") from None

    def _committed(self, turn: _Turn, outcome: Commit) -> None:
        replica = self.replica
        if isinstance(outcome, list):
            if outcome[0].seq <= replica.race.seq and not turn.answered:
                replica.lose()  # the store gave this seq to another entry before
            replica.hear(outcome)
        elif turn.answered:
            return
        elif outcome == "late":
            turn.fate = seating.over()
            self._answer_the_rest()
        elif outcome == "fenced":
            replica.tasks.spawn(self._learn_of_takeover(turn))
        else:
            # The commit may or may not be stored. Clients reconnect, get a snapshot and resend.
            replica.counters.store_errors += isinstance(outcome, StoreUnavailable)
            replica.lose()

    async def _learn_of_takeover(self, turn: _Turn) -> None:
        try:
            await self.replica.catch_up()
        finally:
            if not turn.answered:
                self.replica.lose()

    def _refuse_those_in_flight(self, refusal: Refusal) -> None:
        for turn in self._turns:
            if isinstance(turn.fate, Run):
                turn.fate = refusal
        self._answer_the_rest()

    def _queue(self, turn: _Turn) -> None:
        self._turns.append(turn)
        self._answer_the_rest()

    def _answer_the_rest(self) -> None:
        turns = self._turns
        while turns and not isinstance(fate := turns[0].fate, Run):
            turn = turns.pop(0)
            turn.answered = True
            if refusal := fate or self._fault_in_repeat(turn):
                self._answer(Error(**refusal.fields(), n=turn.n, request="move"))
            else:
                self._answer(messages.repeated(self.replica.race, self.seat.run, turn.n))
        if not turns:
            self.ahead = self.seat.run
            if self._idle:
                self._idle.set()
                self._idle = None

    def _fault_in_repeat(self, turn: _Turn) -> Refusal | None:
        if turn.n > self.seat.run.n:
            return _out_of_order(turn.n, self.seat.run)
        stored = self.seat.moves[turn.n - 1].move
        if stored != turn.move:
            return Refusal("move_conflict", f"Move {turn.n} was {stored!r}, and stays so.")
        return None


def _out_of_order(n: int, run: Run) -> Refusal:
    return Refusal("out_of_order", f"Move {n} came, but move {run.n + 1} is next.")
