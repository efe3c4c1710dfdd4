"""Where people are waiting for a quick match."""

from samedeal_server.store.races.tickets import Ticket
from tests.support.games import stock
from tests.support.sockets import get


async def waiting(server):
    return (await get(server, "/api/queues")).json["waiting"]


async def test_any_server_counts_those_who_wait_until_they_leave_or_are_paired(servers, connect):
    here, there = await servers(), await servers()
    await stock(here)
    assert await waiting(there) == {}
    ann, bo, cy = [await connect(here) for _ in range(3)]
    await ann.ask("queued", "queue", variant="tripeaks")
    await bo.ask("queued", "queue", variant="yukon")
    assert await waiting(there) == {"tripeaks": 1, "yukon": 1}
    await bo.ask("left", "leave")
    assert await waiting(there) == {"tripeaks": 1}
    await cy.send("queue", variant="tripeaks")
    await cy.expect("snapshot")
    assert await waiting(there) == {}


async def test_someone_whose_server_died_is_not_counted(server):
    tickets = server.services.store.tickets
    await tickets.swap((None, Ticket("ann", "yukon", 1500, 0, False, "dead", 0)))
    assert await waiting(server) == {}
    assert await tickets.all() == []
