"""Runs the bare relay, and plays on it."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from bench.speed.games import Game
from bench.speed.systems.system import Player, Program
from bench.speed.wire import compact


class FloorPlayer(Player):
    def message(self, n: int) -> str:
        return compact({"type": "move", "n": n, "move": self.game.move(n)})

    def is_answer(self, frame: bytes) -> bool:
        return b'"moved"' in frame or b'"error"' in frame

    def is_sighting(self, frame: bytes) -> bool:
        return b'"shape"' in frame and b'"snapshot"' not in frame

    def confirms(self, n: int, answer: bytes, sighting: bytes) -> bool:
        return bool(json.loads(answer)["n"] == n == json.loads(sighting)["seq"])


class Floor(Program):
    name = "floor"

    async def start(self) -> None:
        self.launch([sys.executable, "-P", str(Path(__file__).parents[1] / "relay.py")])

    async def race(self, game: Game, number: int) -> Sequence[Player]:
        async with self.door:
            sockets = [await self.connect(self.port, f"/play/{number}") for _ in range(2)]
            for socket in sockets:
                await socket.expect("snapshot")
        return [FloorPlayer(socket, game, str(number)) for socket in sockets]
