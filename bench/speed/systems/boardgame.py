"""Runs TriPeaks on boardgame.io, and plays it with the messages that its own client sends."""

import asyncio
import fcntl
import http.client
import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from bench.speed.games import Game
from bench.speed.systems.system import Player, Program
from bench.speed.wire import Failure, Socket, compact
from samedeal_server.games import deal_from_seed

_FOLDER = Path(__file__).parents[1] / "boardgame"
_EVENT = "42/tripeaks,"  # Socket.IO: an event in the game's namespace
_PING, _PONG = b"2", "3"


class BoardgamePlayer(Player):
    def __init__(self, socket: Socket, game: Game, code: str, seat: str, credentials: str) -> None:
        super().__init__(socket, game, code)
        self._seat, self._credentials = seat, credentials
        self._mine = f'"playerID":"{seat}"'.encode()
        socket.listener = self.hear

    def hear(self, frame: bytes) -> None:
        if frame == _PING:
            self.socket.send(_PONG)
        else:
            super().hear(frame)

    async def sync(self) -> None:
        await self.socket.receive()
        self.socket.send("40/tripeaks,")
        await self.socket.receive()
        self.socket.send(_EVENT + compact(["sync", self.code, self._seat, self._credentials, 2]))
        while b'["matchData"' not in await self.socket.receive():
            pass

    def message(self, n: int) -> str:
        payload = {"type": "play", "args": [self.game.move(n)], "playerID": self._seat}
        action = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self._credentials}}
        return _EVENT + compact(["update", action, n - 1, self.code, self._seat])

    def is_answer(self, frame: bytes) -> bool:
        return b'["patch"' in frame and self._mine in frame

    def is_sighting(self, frame: bytes) -> bool:
        return b'["patch"' in frame

    def confirms(self, n: int, answer: bytes, sighting: bytes) -> bool:
        before, after = self.game.progress_after(n - 1), self.game.progress_after(n)
        for frame in answer, sighting:
            *_, patch, log = json.loads(frame[len(_EVENT) :])
            changes = {change["path"]: change.get("value") for change in patch}
            if not any(path.startswith(f"/G/{self._seat}/") for path in changes):
                return False
            if changes.get(f"/G/{self._seat}/progress", before) != after:
                return False
            if log[0]["action"]["payload"]["args"] != [self.game.move(n)]:
                return False
        return True


class Boardgame(Program):
    name = "boardgame.io"

    async def start(self) -> None:
        if not (shutil.which("node") and shutil.which("npm")):
            raise Failure("boardgame.io needs Node.js and npm: install them")
        _install()
        self.launch(["node", str(_FOLDER / "server.js")], os.environ | {"NODE_ENV": "production"})

    async def race(self, game: Game, number: int) -> Sequence[Player]:
        deal = deal_from_seed(game.variant, game.seed)
        cards = "".join([*deal["layout"], deal["waste"], *deal["stock"]])
        players = []
        async with self.door:
            code = (await self._lobby("create", numPlayers=2, setupData=cards))["matchID"]
            for seat in "01":
                joined = await self._lobby(f"{code}/join", playerID=seat, playerName="Guest")
                socket = await self.connect(self.port, "/socket.io/?EIO=4&transport=websocket")
                player = BoardgamePlayer(socket, game, code, seat, joined["playerCredentials"])
                await player.sync()
                players.append(player)
        return players

    async def _lobby(self, path: str, **body: object) -> Any:
        def post() -> Any:
            with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as link:
                headers = {"Content-Type": "application/json"}
                link.request("POST", f"/games/tripeaks/{path}", compact(body), headers)
                return json.load(link.getresponse())

        return await asyncio.to_thread(post)


def _install() -> None:
    installed = _FOLDER / "node_modules" / ".package-lock.json"
    with open(_FOLDER / "server.js") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # tests run in several processes
        if not installed.exists():
            flags = "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"
            install = ["npm", "install", "--loglevel=error", *flags]
            if subprocess.run(install, cwd=_FOLDER).returncode:
                raise Failure("npm could not install boardgame.io")
            installed.touch()
