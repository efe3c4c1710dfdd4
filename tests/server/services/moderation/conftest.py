import asyncio

import pytest
from click.testing import CliRunner

from samedeal_server.cli import main
from tests.support.games import stock


@pytest.fixture
async def server(server, clock):
    await stock(server, 5)
    return server


@pytest.fixture
def admin(store):
    async def admin(*arguments, fails=False):
        words = ["admin", *map(str, arguments), "--redis-url", store.url]
        result = await asyncio.to_thread(CliRunner().invoke, main, words)
        assert bool(result.exit_code) == fails, result.output
        return result.output

    return admin


@pytest.fixture
async def mod(server, connect, admin):
    mod = await connect(server, name="Meg")
    await admin("moderator", mod.id)
    await mod.expect("welcome", lambda welcome: welcome["moderator"])
    return mod
