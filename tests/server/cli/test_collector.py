"""A full collection comes when enough has ended, and frees it."""

import gc
import weakref

import pytest

from harness.waiting import eventually
from samedeal_server.cli.collector import FEWEST, Collector


class Knot:
    """Only a collection frees it."""

    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def no_other_collections():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(("alive", "enough"), [(0, FEWEST), (10_000, 5000)])
async def test_it_collects_each_time_that_enough_have_ended(alive, enough):
    ended = 0
    collector = Collector(lambda: (ended, alive))
    for _ in range(2):
        garbage = weakref.ref(Knot())
        ended += enough - 1
        await collector.tend()
        assert garbage()
        ended += 1
        await collector.tend()
        assert not garbage()


async def test_a_server_counts_its_connections_and_tables(server, clients):
    player = await clients(server.url)
    await player.create("tripeaks", seed=1)
    assert server.turnover() == (0, 2)
    await player.close()
    await eventually(lambda: server.turnover() == (2, 0), "both to end")
