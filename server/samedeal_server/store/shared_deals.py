"""For a deal that several quick matches were given at once: which of them are over."""

from samedeal_server.games import commitment
from samedeal_server.race.events import Terms
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_OVER = Script("shared_deal")


class SharedDealStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock

    async def note_over(self, code: str, terms: Terms) -> None:
        """It was closed, cancelled or discarded. A race with a deal of its own needs no note."""
        if terms.shared_by and (left_ms := (terms.opens or 0) - self._clock.now()) > 0:
            await self._link.call(*_OVER([_key(terms)], code, left_ms))

    async def are_all_over(self, terms: Terms) -> bool:
        return int(await self._link.call("SCARD", _key(terms))) >= terms.shared_by


def _key(terms: Terms) -> str:
    return keys.shared_deal(commitment(terms.variant, terms.seed))
