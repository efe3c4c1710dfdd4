"""For a deal that several quick matches were given at once: which of them are over."""

from samedeal_server.games import commitment
from samedeal_server.race.events import Opened
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_OVER = Script("races/shared_deal")


class SharedDealStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock

    async def note_over(self, code: str, opened: Opened) -> None:
        """Record that a race on a shared deal was closed, cancelled or discarded."""
        if opened.deal.shared_by and (left_ms := (opened.deal.opens or 0) - self._clock.now()) > 0:
            await self._link.call(*_OVER([_key(opened)], code, left_ms))

    async def are_all_over(self, opened: Opened) -> bool:
        return int(await self._link.call("SCARD", _key(opened))) >= opened.deal.shared_by


def _key(opened: Opened) -> str:
    return keys.shared_deal(commitment(opened.rules.variant, opened.deal.seed))
