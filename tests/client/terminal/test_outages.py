"""The Python client and the terminal tell of an outage."""

from harness.ports import free_port
from tests.client.races import stock
from tests.client.terminal.hands import terminal

MINUTE = 60_000


async def test_a_player_is_told_that_an_outage_extended_the_limit(servers, clients, clock):
    server = await servers(port=(port := free_port()))
    await stock(server)
    client = await clients(server.url)
    race = await client.daily("tripeaks")
    deadline = race.deadline
    async with terminal(client, size=(200, 40)) as hands:
        await server.stop()
        await clock.advance(MINUTE)
        await servers(port=port)
        await hands.see("The server was down for 1:00. The time limit")
    assert race.outage.end - race.outage.start == race.deadline - deadline == MINUTE
