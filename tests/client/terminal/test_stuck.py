import pytest

from tests.client.races import play
from tests.client.terminal.hands import terminal
from tests.server.gateway.test_stuck import way_into_a_dead_end

pytestmark = pytest.mark.slow


async def test_a_dead_end_that_takes_a_search_is_named(server, clients):
    client = await clients(server.url)
    await client.create("yukon", seats=1, seed=28)
    async with terminal(client) as hands:
        await play(client, way_into_a_dead_end(28))
        await hands.see("No move can gain anything.")
