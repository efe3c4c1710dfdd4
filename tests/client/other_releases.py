"""Makes today's server sound like a newer one, by rewriting what it says."""

import asyncio
import contextlib
import json

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


class OtherRelease:
    """Each reply has the values of `changes` in place of its own, wherever those fields occur.

    A change may be a function of the old value.
    """

    def __init__(self, server, **changes):
        self.changes = changes
        self._behind = server.ws_url

    async def __aenter__(self):
        self._server = await serve(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        await self._server.wait_closed()

    async def say(self, **message):
        for client in self._server.connections:
            await client.send(json.dumps(message))

    async def _relay(self, client):
        async with connect(self._behind, proxy=None) as server:
            replies = asyncio.create_task(self._pass_replies(server, client))
            with contextlib.suppress(ConnectionClosed):
                async for frame in client:
                    await server.send(frame)
            replies.cancel()

    async def _pass_replies(self, server, client):
        with contextlib.suppress(ConnectionClosed):
            async for frame in server:
                await client.send(json.dumps(json.loads(frame, object_hook=self._rewrite)))

    def _rewrite(self, fields):
        for name in fields.keys() & self.changes.keys():
            change = self.changes[name]
            fields[name] = change(fields[name]) if callable(change) else change
        return fields


def with_new_values(server):
    return OtherRelease(
        server,
        room=lambda room: room | {"kind": "relay", "difficulty": "fiendish"},
        bot=lambda level: level and "grandmaster",
        status=lambda status: "resting" if status == "done" else status,
        also=lambda also: [*also, "shuffle"],
        reason="closing_time",
    )


def with_new_boards(server, **changes):
    board = {"kind": "clock", "hours": [["AS"], ["2H"]]}
    return OtherRelease(server, board=board, change={"hours": {"0": []}}, **changes)
