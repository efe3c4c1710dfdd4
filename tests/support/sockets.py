"""A player on a bare socket, for tests of exactly what crosses the wire."""

import asyncio
import json
import urllib.error
import urllib.request
from typing import NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from samedeal_protocol import PROTOCOL

PATIENCE = 60


class Player:
    """`heard` has every message; `you` the last snapshot's; `n` and `legal` follow the moves."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.id = self.token = self.code = self.snapshot = self.you = None
        self.n, self.legal = 0, []

    @classmethod
    async def open(cls, server, headers=None):
        options = {"proxy": None, "max_size": None, "max_queue": None, "ping_interval": None}
        socket = await connect(
            server.ws_url, additional_headers=headers, open_timeout=PATIENCE, **options
        )
        return cls(socket)

    async def hello(self, **fields):
        welcome = await self.ask("welcome", "hello", **{"protocol": PROTOCOL} | fields)
        self.id, self.token = welcome["player"]["id"], welcome["token"]
        return self

    @property
    def bearer(self):
        """The headers that ask over HTTP as this player."""
        return {"Authorization": f"Bearer {self.token}"}

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def next(self):
        async with asyncio.timeout(PATIENCE):
            message = json.loads(await self.socket.recv())
        self.heard.append(message)
        if message["type"] == "snapshot":
            self.snapshot, self.code, self.you = message, message["code"], message.get("you")
            self.n, self.legal = (self.you["n"], self.you["legal"]) if self.you else (0, [])
        elif message["type"] == "moved" and not message.get("repeat"):
            self.n, self.legal = message["n"], message["legal"]
        return message

    async def expect(self, type, where=lambda message: True, **fields):
        """The next message of that type with those fields. An error on the way fails the test."""
        while True:
            message = await self.next()
            if message["type"] == type and fields.items() <= message.items() and where(message):
                return message
            assert message["type"] != "error", f"waited for {type} {fields}, got {message}"

    async def ask(self, answer, type, **fields):
        await self.send(type, **fields)
        return await self.expect(answer)

    async def enter(self, type, **fields):
        """Send create, join, watch, daily or the like, and return the snapshot of that race."""
        await self.settle()
        return await self.ask("snapshot", type, **fields)

    async def refused(self, type, **fields):
        """The code of the error that the request gets."""
        return (await self.ask("error", type, **fields))["code"]

    async def settle(self):
        """Read all that the server has sent so far."""
        await self.ask("pong", "ping")

    async def play(self, *moves):
        """Make moves one by one, and return the last answer."""
        for move in moves:
            answer = await self.ask("moved", "move", n=self.n + 1, move=move)
        return answer

    async def closed(self):
        """Read to the end, and return the close code."""
        try:
            while True:
                await self.next()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def cut(self):
        self.socket.transport.abort()

    def of_type(self, type):
        return [message for message in self.heard if message["type"] == type]


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


async def get(server, path, headers=None, method="GET"):
    def fetch():
        request = urllib.request.Request(server.url + path, headers=headers or {}, method=method)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(request, timeout=PATIENCE) as response:
                return Reply(response.status, response.headers, response.read())
        except urllib.error.HTTPError as error:
            with error:
                return Reply(error.code, error.headers, error.read())

    return await asyncio.to_thread(fetch)


async def poll(ask, holds=bool):
    """Ask until the answer holds, and return it."""
    async with asyncio.timeout(PATIENCE):
        while not holds(answer := await ask()):
            await asyncio.sleep(0.02)
    return answer
