import pytest

from tests.support.games import stock


@pytest.fixture
async def server(servers, clock):
    server = await servers(no_judge=False, message_burst=1000)
    await stock(server, 5)
    return server


@pytest.fixture
def latest(server, connect):
    return lambda to=server, **fields: connect(to, protocol=2, **fields)
