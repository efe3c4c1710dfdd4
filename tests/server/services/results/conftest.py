import pytest

from tests.support.games import stock


@pytest.fixture
async def server(servers, clock):
    server = await servers(message_burst=1000)
    await stock(server, 5)
    return server
