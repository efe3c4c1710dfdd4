"""Requests, other than moves, that the server has not answered yet.

A snapshot does not say which request it answers, if any. But the server takes requests in order,
so each is followed by a ping, and the pong marks the end of its turn.
"""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from samedeal_client.errors import Interrupted, refusal
from samedeal_protocol.base import Model
from samedeal_protocol.replies import AnyReply, Error, Pong
from samedeal_protocol.requests import AnyRequest, Ping

# Twice over, each of these would do something twice.
_UNSAFE_TO_REPEAT = {
    "create",
    "ghost",
    "accept_bot",
    "add_bot",
    "react",
    "delete_me",
    "create_tournament",
    "end_round",
    "create_club",
    "configure_club",
    "moderate",
}
# Refusals of a repeated request which mean that its work is done.
_ALREADY_DONE = {
    "ready": {"already_started", "race_over"},
    "done": {"you_are_through", "race_over"},
    "leave": {"not_seated"},
    "leave_club": {"not_member", "unknown_club"},
    "delete_club": {"unknown_club"},
    "start": {"already_started", "race_over"},
    "finish": {"race_over", "not_seated"},
    "remove": {"unknown_player"},
}


@dataclass(eq=False)
class Exchange:
    request: AnyRequest
    expects: tuple[type[Model], ...]  # if empty, it is enough not to be refused
    ticket: int  # its turn among all that the client sends
    answer: asyncio.Future[AnyReply | None] = field(default_factory=asyncio.Future)
    reply: AnyReply | None = None
    repeated: bool = False

    def succeed(self) -> None:
        if not self.answer.done():
            self.answer.set_result(self.reply)

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


class Exchanges:
    def __init__(self) -> None:
        self.unsent: deque[Exchange] = deque()
        self._sent: deque[Exchange] = deque()  # each awaits its pong
        self._late: list[Exchange] = []  # past their turn, and waiting for the solver

    def send(self, exchange: Exchange) -> list[AnyRequest]:
        """Note that it is on its way, and return the messages to write."""
        if exchange.answer.done():
            return []  # its caller gave up first
        self._sent.append(exchange)
        return [Ping()] if isinstance(exchange.request, Ping) else [exchange.request, Ping()]

    def answer(self, reply: AnyReply) -> None:
        if isinstance(reply, Pong) or (isinstance(reply, Error) and reply.request == "ping"):
            self._end_turn()
            return
        for exchange in (*self._late, *list(self._sent)[:1]):
            if isinstance(reply, Error) and reply.request in (None, exchange.request.type):
                self._refuse(exchange, reply)
            elif isinstance(reply, exchange.expects):
                exchange.reply = reply
            else:
                continue
            if exchange in self._late:
                self._late.remove(exchange)
                exchange.succeed()
            return

    def connection_lost(self) -> None:
        for exchange in reversed(self._take_unanswered()):
            kind = exchange.request.type
            # Asked again, a rematch would be of the race that it had just led to.
            if kind not in _UNSAFE_TO_REPEAT and not (kind == "rematch" and exchange.reply):
                exchange.repeated, exchange.reply = True, None
                self.unsent.appendleft(exchange)
            elif exchange.reply:
                exchange.succeed()
            else:
                exchange.fail(Interrupted(f"The connection dropped before {kind} was answered."))

    def refuse_longest(self) -> None:
        """The server hung up on a frame that was too long, and would again."""
        if self._sent:
            longest = max(self._sent, key=lambda exchange: len(exchange.request.encode()))
            longest.fail(refusal("bad_message", "That is too long for the server."))

    def fail_all(self, error: Exception) -> None:
        for exchange in (*self._take_unanswered(), *self.unsent):
            exchange.fail(error)
        self.unsent.clear()

    def _take_unanswered(self) -> list[Exchange]:
        unanswered = [each for each in (*self._late, *self._sent) if not each.answer.done()]
        self._late.clear()
        self._sent.clear()
        return unanswered

    def _end_turn(self) -> None:
        if not self._sent:
            return
        exchange = self._sent.popleft()
        if exchange.reply or not exchange.expects:
            exchange.succeed()
        else:
            self._late.append(exchange)

    def _refuse(self, exchange: Exchange, error: Error) -> None:
        exchange.reply = error
        if exchange.repeated and error.code in _ALREADY_DONE.get(exchange.request.type, ()):
            exchange.succeed()
        else:
            exchange.fail(refusal(error.code, error.message))
