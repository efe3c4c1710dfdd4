"""A job of several steps is broken off at each of them, and a server finishes it unasked."""

from unittest.mock import patch

import pytest

from samedeal_server.services.moderation import actions
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.timers import LEASE_MS
from tests.support.games import play_daily, stock
from tests.support.sockets import get, poll


def breaks_at(server, step):
    part, method = step.split(".")
    target = getattr(server.services.store, part)
    return patch.object(target, method, side_effect=StoreUnavailable("It broke off."))


@pytest.fixture
async def ann(server, connect, clock):
    await stock(server)
    ann = await connect(server)
    await play_daily(clock, ann, 3, 5000)
    return ann


async def on_the_board(server, field):
    board = await get(server, f"/api/daily/tripeaks/today?field={field}")
    return [entry["id"] for entry in board.json["entries"]]


@pytest.mark.parametrize(
    "step", ["players.set_banned", "rankings.enter", "clubs.listed", "players.delete"]
)
async def test_a_deletion_that_was_accepted_finishes(server, servers, clock, ann, step):
    with breaks_at(server, step):
        await ann.send("delete_me")
        await ann.closed()
        await server.stop()
    heir = await servers()
    assert (await get(heir, f"/api/players/{ann.id}")).status == 200

    await clock.advance(LEASE_MS)
    await poll(lambda: get(heir, f"/api/players/{ann.id}"), lambda reply: reply.status == 404)
    assert await on_the_board(heir, "all") == []


@pytest.mark.parametrize(
    ("kind", "step"),
    [("ban", "players.set_banned"), ("ban", "rankings.enter"), ("strike", "rankings.enter")],
)
async def test_an_action_in_the_log_takes_effect_and_so_does_its_undoing(
    server, clock, ann, kind, step
):
    store = server.services.store
    with breaks_at(server, step), pytest.raises(StoreUnavailable):
        await actions.take(store, "", kind, await store.players.get(ann.id), code=ann.code)
    assert await on_the_board(server, "all") == [ann.id]
    await clock.advance(LEASE_MS)
    await poll(lambda: on_the_board(server, "all"), lambda ids: ids == [])
    await poll(lambda: store.timers.subjects("moderate", 2**52), lambda jobs: not jobs)

    with breaks_at(server, step), pytest.raises(StoreUnavailable):
        await actions.undo(store, "", 1)
    await clock.advance(LEASE_MS)
    await poll(lambda: on_the_board(server, "all"), lambda ids: ids == [ann.id])


async def test_a_machine_that_never_comes_back_still_leaves_the_peoples_board(
    server, connect, clock, ann
):
    with breaks_at(server, "rankings.enter"):
        again = await connect(server, hello=False)
        await again.send("hello", protocol=2, token=ann.token, machine=True)
        await again.closed()
    await clock.advance(LEASE_MS)
    await poll(lambda: on_the_board(server, "machines"), lambda ids: ids == [ann.id])
    assert await on_the_board(server, "people") == []
