"""The floor: a bare `websockets` server on uvloop, with no rules and no store.

Its frames have the fields of Samedeal's. A player connects to /play/RACE and a spectator to
/watch/RACE. Usage: python relay.py PORT
"""

import asyncio
import contextlib
import json
import sys
from collections import defaultdict
from dataclasses import dataclass, field

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

MOVES_PER_BROADCAST = 5

_encode = json.JSONEncoder(separators=(",", ":")).encode
_MOVED = {
    "legal": ["p18", "d"],
    "also": ["undo"],
    "change": {"slots": {"19": None}, "waste": "TC"},
    "progress": 14,
}
_RIVAL = {"id": "abcdefghij", "progress": 14}
_MOVER = _RIVAL | {"ms": 12345, "shape": [123456789, 12]}
_SLOTS = ["?"] * 8 + ["TC"] * 6 + [None] * 14
_WATCHED = _RIVAL | {
    "ms": 12345,
    "board": {"kind": "tripeaks", "slots": _SLOTS, "waste": "TC", "stock": 12},
}


@dataclass
class Race:
    players: list[ServerConnection] = field(default_factory=list)
    spectators: set[ServerConnection] = field(default_factory=set)
    seq: int = 0


async def play(socket: ServerConnection, race: Race) -> None:
    race.players.append(socket)
    await socket.send('{"type":"snapshot"}')
    async for text in socket:
        n = json.loads(text)["n"]
        seq = race.seq = race.seq + 1
        await socket.send(_encode({"type": "moved", "n": n, **_MOVED}))
        news = _encode({"type": "progress", "seq": n, "players": [_MOVER, _RIVAL]})
        for other in race.players:
            if other is not socket:
                await other.send(news)
        if race.spectators and seq % MOVES_PER_BROADCAST == 0:
            news = _encode({"type": "progress", "seq": seq, "players": [_WATCHED, _WATCHED]})
            broadcast(race.spectators, news)


async def watch(socket: ServerConnection, race: Race) -> None:
    race.spectators.add(socket)
    await socket.send('{"type":"snapshot"}')
    await socket.wait_closed()
    race.spectators.remove(socket)


async def main(port: int) -> None:
    races: defaultdict[str, Race] = defaultdict(Race)

    async def converse(socket: ServerConnection) -> None:
        assert socket.request
        _, role, code = socket.request.path.split("/")
        with contextlib.suppress(ConnectionClosed):
            await (play if role == "play" else watch)(socket, races[code])

    async with serve(
        converse, "127.0.0.1", port, backlog=4096, compression=None, ping_interval=None
    ):
        print("ready", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
