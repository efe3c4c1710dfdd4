"""Moves that the server has not answered yet."""

import asyncio
from collections import deque
from dataclasses import dataclass

from samedeal_client.errors import refusal
from samedeal_client.race import Race
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Error, Moved
from samedeal_protocol.requests import Move


class OutOfStep(ConnectionError):
    """The server counts moves differently, and only a snapshot can settle it."""


@dataclass(eq=False)
class Play:
    request: Move
    race: Race
    ticket: int  # its turn among all that the client sends
    stored: asyncio.Future[int]
    doubted: bool = False  # a snapshot was already fetched on its account

    def succeed(self) -> None:
        if not self.stored.done():
            self.stored.set_result(self.request.n)

    def fail(self, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code in ("race_over", "you_are_through"):
            self.race.void += 1
        if not self.stored.done():
            self.stored.set_exception(error)
            self.stored.exception()  # of a chain of moves, callers often await only the last


class Moves:
    def __init__(self) -> None:
        self.unsent: deque[Play] = deque()
        self._sent: deque[Play] = deque()
        self._void = 0  # answers still to come for moves that were rolled back
        self._highest_sent = 0

    @property
    def in_flight(self) -> int:
        return len(self._sent) + self._void

    @property
    def pending(self) -> list[str]:
        return [play.request.move for play in (*self._sent, *self.unsent)]

    def add(self, move: str, race: Race, ticket: int) -> asyncio.Future[int]:
        earlier = self.unsent or self._sent
        n = (earlier[-1].request.n if earlier else race.n) + 1
        play = Play(Move(n=n, move=move), race, ticket, asyncio.get_running_loop().create_future())
        self.unsent.append(play)
        return play.stored

    def send_next(self) -> Move:
        play = self.unsent.popleft()
        self._sent.append(play)
        self._highest_sent = max(self._highest_sent, play.request.n)
        return play.request

    def answer(self, reply: Moved | Error) -> None:
        if self._void:
            self._void -= 1
        elif not self._sent or self._sent[0].request.n != reply.n:
            return
        elif isinstance(reply, Moved):
            self._sent.popleft().succeed()
        elif reply.code in ("out_of_order", "move_conflict") and not self._sent[0].doubted:
            self._sent[0].doubted = True
            raise OutOfStep(reply.message)
        else:
            # The moves behind it fall for the same reason, so any of them tells the cause.
            refused = refusal(reply.code, reply.message)
            self._sent.popleft().fail(refused)
            self.roll_back(refused)

    def roll_back(self, error: Exception) -> None:
        for play in (*self._sent, *self.unsent):
            play.fail(error)
        self._void += len(self._sent)
        self._sent.clear()
        self.unsent.clear()
        self._highest_sent = 0

    def connection_lost(self) -> None:
        self.unsent.extendleft(reversed(self._sent))
        self._sent.clear()
        self._void = 0

    def resume(self, stored: int) -> None:
        """Settle what the store already has, and keep the rest to send again."""
        if not self.unsent:
            return
        first = self.unsent[0].request.n
        if stored < first - 1:
            self.roll_back(Refusal("out_of_order", "The server lost the moves before this one."))
        elif stored > max(self._highest_sent, first - 1):
            self.roll_back(Refusal("move_conflict", "Another tab has played on this board."))
        while self.unsent and self.unsent[0].request.n <= stored:
            self.unsent.popleft().succeed()
