import pytest


@pytest.fixture
async def server(servers):
    """Takes all the moves of a long game at once."""
    return await servers(message_burst=1000)
