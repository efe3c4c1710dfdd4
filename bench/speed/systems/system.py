"""What the load needs of a server and of a player, whichever server it is."""

import asyncio
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Self

import psutil

from bench.speed.games import Game, game
from bench.speed.usage import Cpu, cpu_seconds, family
from bench.speed.wire import Failure, Socket, together
from harness.ports import free_port


class Player(ABC):
    rival: "Player"

    def __init__(self, socket: Socket, game: Game, code: str) -> None:
        self.socket, self.game, self.code = socket, game, code
        self.n = 0  # the last move sent
        # Each with the time at which it came, and read only once the clock has stopped.
        self.answers: list[tuple[float, bytes]] = []
        self.sightings: list[tuple[float, bytes]] = []  # of the rival's moves

    def hear(self, frame: bytes) -> None:
        if self.is_answer(frame):
            self.answers.append((time.perf_counter(), frame))
        elif self.is_sighting(frame):
            self.sightings.append((time.perf_counter(), frame))
        else:
            self.socket.keep(frame)

    @abstractmethod
    def message(self, n: int) -> str: ...

    @abstractmethod
    def is_answer(self, frame: bytes) -> bool: ...

    @abstractmethod
    def is_sighting(self, frame: bytes) -> bool: ...

    @abstractmethod
    def confirms(self, n: int, answer: bytes, sighting: bytes) -> bool:
        """Whether this player's answer and the rival's sighting are right for move `n`."""


class System(ABC):
    name: str

    def __init__(self) -> None:
        self._sockets: list[Socket] = []
        self._races = 0
        self.door = asyncio.Semaphore(100)  # races being set up at once

    @abstractmethod
    async def start(self) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def processes(self) -> list[psutil.Process]: ...

    def cpu(self) -> Cpu:
        return Cpu(cpu_seconds(self.processes()))

    @abstractmethod
    async def race(self, game: Game, number: int) -> Sequence[Player]:
        """The two players of a new race that has started."""

    async def finished(self, players: Sequence[Player]) -> None:  # noqa: B027
        """Wait for whatever the server does after a win."""

    async def races(self, count: int, variant: str = "tripeaks") -> list[Player]:
        """The players of that many new races, each host before their guest."""
        numbers = range(self._races, self._races + count)
        self._races += count
        games = [game(variant, number - numbers[0]) for number in numbers]
        pairs = await together(map(self.race, games, numbers))
        for host, guest in pairs:
            host.rival, guest.rival = guest, host
            host.socket.listener, guest.socket.listener = host.hear, guest.hear
        return [player for pair in pairs for player in pair]

    async def connect(self, port: int, path: str, headers: str = "") -> Socket:
        self._sockets.append(socket := await Socket.open(port, path, headers))
        return socket

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            self.stop()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.stop()
        for socket in self._sockets:
            socket.transport.abort()
        await asyncio.sleep(0)


class Program(System):
    """A server that is one process, takes its port as an argument, and prints `ready`."""

    port: int
    _process: subprocess.Popen[bytes] | None = None

    def launch(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> None:
        self.port = free_port()
        self._process = subprocess.Popen(
            [*command, str(self.port)], env=env, stdout=subprocess.PIPE
        )
        if self._process.stdout is None or b"ready\n" not in self._process.stdout:
            raise Failure(f"{self.name} did not start")

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()

    def processes(self) -> list[psutil.Process]:
        assert self._process
        return family(self._process.pid)
