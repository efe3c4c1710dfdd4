import pytest

from tests.support.games import stock


@pytest.fixture
async def server(server, clock):
    await stock(server, 12)
    return server


@pytest.fixture
async def ann(server, connect):
    return await connect(server, name="Ann")


@pytest.fixture
async def bo(server, connect):
    return await connect(server, name="Bo")
