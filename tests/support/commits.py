"""Keeps moves in flight for as long as a test needs."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from tests.support.sockets import poll


@asynccontextmanager
async def move_in_flight(server, player):
    """The player draws, and the move reaches the store only once the block has unseated them."""
    [session] = (each for each in server._sessions if each.token == player.token)
    with patch.object(races := server.services.store.races, "commit") as held:
        await player.send("move", n=player.n + 1, move="d")
        await poll(lambda: asyncio.sleep(0, held.called))
        yield
        await poll(lambda: asyncio.sleep(0, not session.connection.is_seated))
    races.commit(*held.call_args.args)
