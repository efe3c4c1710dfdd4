"""Keeps moves in flight for as long as a test needs."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from harness.waiting import eventually


@asynccontextmanager
async def move_in_flight(server, player):
    """The player draws, and the move reaches the store only once the block has unseated them."""
    [session] = (each for each in server._sessions if each.token == player.token)
    with patch.object(races := server.services.store.races, "commit") as held:
        await player.send("move", n=player.n + 1, move="d")
        await eventually(lambda: held.called, "the move to be taken")
        yield
        await eventually(lambda: not session.connection.is_seated, "the player to be unseated")
    races.commit(*held.call_args.args)
