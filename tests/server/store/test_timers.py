"""Which timers a process takes."""

from samedeal_server.services.backups import TIMER
from samedeal_server.store.store import open_store


async def test_a_timer_that_is_left_neither_takes_a_place_nor_counts_as_the_next(store):
    first, second = (TIMER._replace(subject=subject) for subject in "ab")
    async with open_store(store.url) as opened:
        for at, each in enumerate((TIMER, first, second), 1):
            await opened.timers.set(each, at)
        assert await opened.timers.claim(9, 1, but=[TIMER]) == ([first], 3)
        assert await opened.timers.claim(9, 1) == ([TIMER], 3)
