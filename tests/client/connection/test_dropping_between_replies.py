"""A connection can drop between two replies that belong together."""

from samedeal_client.connection.exchanges import Exchange, Exchanges
from samedeal_client.state import State
from samedeal_protocol.replies import REPLIES, Left, Snapshot
from samedeal_protocol.requests import Queue, Rematch
from tests.support.games import start_race


async def heard_in_a_race(server, connect):
    player = await connect(server)
    await start_race(None, player)
    return [REPLIES.validate_python(player.of_type(kind)[0]) for kind in ("welcome", "snapshot")]


async def test_a_rematch_whose_snapshot_came_is_not_asked_for_again(server, connect):
    _, snapshot = await heard_in_a_race(server, connect)
    exchanges, rematch = Exchanges(), Exchange(Rematch(), (Snapshot,), ticket=0)
    exchanges.send(rematch)
    exchanges.answer(snapshot)
    exchanges.connection_lost()
    assert rematch.answer.result() is snapshot and not exchanges.unsent


async def test_after_a_no_show_the_way_back_is_to_the_queue(server, connect):
    state = State()
    for reply in await heard_in_a_race(server, connect):
        state.apply(reply)
    state.apply(Left(code=state.race.code, reason="no_show", message="They never came."))
    assert state.way_back == Queue(variant="tripeaks")
