"""What has ended is freed with no collection, and one comes when the heap is too large."""

import gc
import weakref

import pytest
from websockets.server import ServerProtocol

from harness.waiting import eventually
from samedeal_server.cli.collector import FOR_EACH_CONNECTION, SLACK, Collector, collect_young
from samedeal_server.gateway.connection import Connection
from samedeal_server.gateway.socket.session import Session
from samedeal_server.race.race import Race
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import begin, finish, line_to, start_race
from tests.support.sockets import get


class Knot:
    """Only a collection frees it."""

    def __init__(self, blocks):
        self.itself, self.load = self, [object() for _ in range(blocks)]


@pytest.fixture(autouse=True)
def no_other_collections():
    gc.freeze()  # which also hides what earlier tests left
    gc.disable()
    yield
    gc.enable()
    gc.unfreeze()


def alive():
    kinds = Connection, ServerProtocol, Session, Race
    return {type(each) for each in gc.get_objects() if type(each) in kinds}


@pytest.mark.parametrize("connections", [0, 50])
async def test_it_collects_when_the_players_cannot_account_for_the_heap(connections):
    collector, room = Collector(lambda: connections), SLACK + FOR_EACH_CONNECTION * connections
    garbage = weakref.ref(Knot(room - 5000))
    await collector.tend()
    assert garbage()
    Knot(10_000)
    await collector.tend()
    assert not garbage()


async def test_what_proved_to_be_in_use_brings_no_second_collection():
    collector, kept = Collector(lambda: 0), Knot(2 * SLACK)
    await collector.tend()
    garbage = weakref.ref(Knot(1))
    await collector.tend()
    assert garbage() and kept


async def test_the_young_are_collected_though_python_has_not_asked_for_it():
    garbage, kept = weakref.ref(Knot(1)), Knot(1)
    await collect_young()
    assert not garbage()
    assert not any(each is kept for age in (0, 1) for each in gc.get_objects(age))


@pytest.mark.parametrize("politely", [True, False])
async def test_a_visit_leaves_nothing_that_needs_a_collection(server, connect, clock, politely):
    ann, bo, fan = [await connect(server) for _ in range(3)]
    code = await start_race(clock, ann, bo)
    await fan.enter("watch", code=code)
    await ann.play(*line_to(2), "undo")
    assert await bo.refused("move", n=1, move="undo") == "illegal_move"
    assert await bo.refused("no such thing") == "unknown_type"
    await finish(ann, bo)
    for path in ("/", "/nowhere", f"/api/players/{ann.id}", f"/api/replays/{code}"):
        await get(server, path)
    await ann.enter("rematch")
    await bo.enter("rematch")
    await begin(clock, ann, bo)
    await finish(ann, bo)
    assert len(alive()) == 4
    for each in (ann, bo, fan):
        await each.socket.close() if politely else each.cut()
    await eventually(lambda: not alive(), "all to be freed")


async def test_nor_does_a_tournament(server, connect, clock):
    evening = Evening(server, connect, clock)
    ann, bo = await evening.open("Ann", "Bo", rounds=1)
    await evening.round(1, {ann: 1, bo: 2})
    assert len(alive()) == 4
    for each in (ann, bo, evening.host):
        each.cut()
    await eventually(lambda: not alive(), "all to be freed")
