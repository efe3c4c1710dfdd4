"""The quick-match queue: one ticket for each waiting player, whatever the game."""

import json
from typing import NamedTuple

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_SWAP = Script("swap")


class Ticket(NamedTuple):
    player: str
    variant: str
    rating: int
    since: int
    let_down: bool  # their last opponent never came, so they go first
    process: str
    serial: int
    code: str | None = None  # the race, once paired
    tab: str | None = None
    machine: bool = False
    avoid: tuple[str, ...] = ()  # others in the queue who have turned out to be blocked, either way


class TicketStore:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._last_read: dict[bytes, Ticket] = {}  # a long queue is read often, and changes little

    async def all(self) -> list[Ticket]:
        texts = await self._link.call("HVALS", keys.QUEUE)
        self._last_read = {text: self._last_read.get(text) or _ticket(text) for text in texts}
        return [*self._last_read.values()]

    async def of(self, player: str) -> Ticket | None:
        text = await self._link.call("HGET", keys.QUEUE, player)
        return _ticket(text) if text else None

    async def swap(self, *changes: tuple[Ticket | None, Ticket | None]) -> bool:
        """Replace each (old, new), all or none, if every old ticket is still there as it was."""
        arguments: list[str] = []
        for old, new in changes:
            ticket = old or new
            assert ticket is not None
            arguments += ticket.player, _text(old), _text(new)
        return bool(await self._link.call(*_SWAP([keys.QUEUE], *arguments)))


def _ticket(text: bytes) -> Ticket:
    ticket = Ticket(*json.loads(text))
    return ticket._replace(avoid=tuple(ticket.avoid))


def _text(ticket: Ticket | None) -> str:
    return json.dumps(ticket) if ticket else ""
