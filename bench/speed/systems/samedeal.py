"""Runs the real `samedeal serve` on its embedded store, and plays on it."""

import asyncio
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import psutil

from bench.speed.games import Game
from bench.speed.systems.floor import FloorPlayer
from bench.speed.systems.system import Player, System
from bench.speed.usage import Cpu, cpu_seconds, family
from bench.speed.wire import Socket, together
from harness.processes import SAMEDEAL, ServeProcess
from samedeal_protocol import PROTOCOL
from samedeal_server.store.embedded import EmbeddedStore

# All the load comes from one address.
_CAPS = [
    word
    for cap in ("connections", "guests", "rooms")
    for word in (f"--{cap}-per-address", "1000000")
]
_LATER_CAPS = {"SAMEDEAL_REQUESTS_PER_ADDRESS": "1000000"}  # an earlier commit has no such flag
_TAB = "bench"
_TIME_LIMIT_MS = 3_600_000  # so that no race closes in the middle of a measure


class SamedealPlayer(FloorPlayer):
    def __init__(self, socket: Socket, game: Game, code: str, token: str) -> None:
        super().__init__(socket, game, code)
        self.token = token

    def confirms(self, n: int, answer: bytes, sighting: bytes) -> bool:
        moved, progress = json.loads(answer), self.game.progress_after(n)
        seen = [each["progress"] for each in json.loads(sighting)["players"] if "shape" in each]
        return (moved["n"], moved.get("progress"), seen) == (n, progress, [progress])


class Samedeal(System):
    """Several processes share the races out or, with `apart`, take one player of each race."""

    name = "Samedeal"
    store_url: str

    def __init__(
        self,
        processes: int = 1,
        apart: bool = False,
        command: Sequence[str] = SAMEDEAL,
        protocol: int = PROTOCOL,
        flags: Sequence[object] = (),
        default_limits: bool = False,
    ) -> None:
        super().__init__()
        self._apart, self._protocol = apart, protocol
        self._scratch = tempfile.TemporaryDirectory(prefix="speed-", ignore_cleanup_errors=True)
        self._data = Path(self._scratch.name)
        caps, env = ([], {}) if default_limits else (_CAPS, _LATER_CAPS)
        flags = ["--data-dir", self._data, *caps, *flags]
        self.servers = [ServeProcess(*flags, env=env, command=command) for _ in range(processes)]
        self.regulars: list[str] = []  # tokens to use up before any new guest is made

    @property
    def port(self) -> int:
        return self.servers[0].port

    @property
    def store(self) -> psutil.Process:
        return psutil.Process(int((self._data / "store" / "engine.pid").read_text()))

    async def start(self) -> None:
        for server in self.servers:
            server.start()
        async with EmbeddedStore(self._data) as store:
            self.store_url = store.url

    def stop(self) -> None:
        for server in reversed(self.servers):
            server.kill()
            for line in server.output.splitlines():
                if '"exceptions"' in line:  # the cause of a failed measure, in a log about to go
                    click.echo(line, err=True)
        self._scratch.cleanup()

    async def restart(self) -> None:
        """As an operator would, so the store stops too and has to read its file again."""
        for server in self.servers:
            await asyncio.to_thread(server.terminate)  # in a thread, so players hear the close
        for server in self.servers:
            server.start()

    def processes(self) -> list[psutil.Process]:
        """The store and the solver are children of the first server."""
        return [process for server in self.servers for process in family(server.pid)]

    def cpu(self) -> Cpu:
        return Cpu(cpu_seconds(self.processes()), cpu_seconds(family(self.store.pid)))

    async def greet(
        self, port: int, token: str | None = None, headers: str = ""
    ) -> tuple[Socket, dict[str, Any]]:
        socket = await self.connect(port, "/ws", headers)
        socket.say("hello", protocol=self._protocol, token=token, tab=_TAB)
        return socket, await socket.expect("welcome")

    async def race(self, game: Game, number: int) -> Sequence[Player]:
        players, code = [], ""
        async with self.door:
            for seat in range(2):
                server = self.servers[(number + seat * self._apart) % len(self.servers)]
                regular = self.regulars.pop() if self.regulars else None
                socket, welcome = await self.greet(server.port, regular)
                if code:
                    socket.say("join", code=code)
                else:
                    terms = {"seed": str(game.seed), "time_limit_ms": _TIME_LIMIT_MS}
                    socket.say("create", variant=game.variant, **terms)
                code = (await socket.expect("snapshot"))["code"]
                socket.say("ready")
                players.append(SamedealPlayer(socket, game, code, welcome["token"]))
        for player in players:
            await player.socket.expect("snapshot", phase="racing")
        return players

    async def finished(self, players: Sequence[Player]) -> None:
        await together(player.socket.expect("finished") for player in players)
