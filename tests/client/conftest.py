import contextlib

import pytest

from samedeal_client import Client
from tests.client.proxy import Proxy


@pytest.fixture
async def clients():
    """Connects clients, and closes them after the test."""
    async with contextlib.AsyncExitStack() as stack:

        async def connect(server, name=None, **settings):
            return await stack.enter_async_context(Client(server, name=name, **settings))

        yield connect


@pytest.fixture
async def proxy(server):
    async with Proxy(server.port) as proxy:
        yield proxy
