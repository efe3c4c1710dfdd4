"""Short versions of the measures of going first."""

import pytest

from bench.going_first.cost import pairing_seconds
from bench.going_first.simulation import simulate


@pytest.mark.slow
async def test_on_a_quiet_day_going_first_finds_rivals_where_live_pairing_finds_none():
    live, both = [await simulate(1, 1, 10, goes_first) for goes_first in (False, True)]
    assert live.share < 0.2 < both.share
    assert both.median_wait_ms(only_first=True) > 60_000


@pytest.mark.slow
async def test_each_pairing_that_is_timed_takes_one_run():
    assert await pairing_seconds(1, waiting=20, pairings=5) > 0
