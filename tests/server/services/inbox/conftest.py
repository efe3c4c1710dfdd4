import pytest

from tests.support.games import stock


@pytest.fixture
async def pair(pair, servers, clock):
    await stock(servers.started[0], 10)
    return pair
