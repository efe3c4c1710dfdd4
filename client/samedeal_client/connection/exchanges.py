"""Requests, other than moves, that the server has not answered yet."""

import asyncio
import itertools
from collections import deque
from dataclasses import dataclass, field

from samedeal_client.errors import Interrupted, refusal
from samedeal_protocol.base import Model, RequestId
from samedeal_protocol.replies import AnyReply, Error, Ok
from samedeal_protocol.requests import AnyRequest

# Twice over, each of these would do something twice.
_UNSAFE_TO_REPEAT = {
    "create",
    "ghost",
    "retry",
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
# The server goes on to later requests while the solver works on these.
_SLOW = {"hint", "assess", "analyse"}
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
    expects: tuple[type[Model], ...]  # news that stands as the reply, if the answer is `ok`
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
        self._sent: dict[RequestId, Exchange] = {}  # oldest first
        self._ids = itertools.count()

    def send(self, exchange: Exchange) -> list[AnyRequest]:
        """Note that it is on its way, and return the messages to write."""
        if exchange.answer.done():
            return []  # its caller gave up first
        self._sent[id := next(self._ids)] = exchange
        return [exchange.request.model_copy(update={"request_id": id})]

    def answer(self, reply: AnyReply, request_id: RequestId | None = None) -> None:
        if request_id is None:
            self._note(reply)
        elif exchange := self._sent.pop(request_id, None):
            if isinstance(reply, Error):
                self._refuse(exchange, reply)
                return
            if not isinstance(reply, Ok):
                exchange.reply = reply
            exchange.succeed()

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
            longest = max(self._sent.values(), key=lambda exchange: len(exchange.request.encode()))
            longest.fail(refusal("bad_message", "That is too long for the server."))

    def fail_all(self, error: Exception) -> None:
        for exchange in (*self._take_unanswered(), *self.unsent):
            exchange.fail(error)
        self.unsent.clear()

    def _take_unanswered(self) -> list[Exchange]:
        unanswered = [each for each in self._sent.values() if not each.answer.done()]
        self._sent.clear()
        return unanswered

    def _note(self, news: AnyReply) -> None:
        """Keep a snapshot or the like for the request that the server has in hand."""
        in_hand = (each for each in self._sent.values() if each.request.type not in _SLOW)
        if (exchange := next(in_hand, None)) and isinstance(news, exchange.expects):
            exchange.reply = news

    def _refuse(self, exchange: Exchange, error: Error) -> None:
        exchange.reply = error
        if exchange.repeated and error.code in _ALREADY_DONE.get(exchange.request.type, ()):
            exchange.succeed()
        else:
            exchange.fail(refusal(error.code, error.message))
