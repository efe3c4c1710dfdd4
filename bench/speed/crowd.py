"""Spectators, in a process of their own so that reading their frames delays no racer's."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import uvloop

from bench.speed.wire import Failure, Socket, together
from samedeal_protocol import PROTOCOL

_QUIET_SECONDS = 0.5


class Crowd:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    async def frames(self) -> int:
        """How many frames of progress came since the last call, once all have seen the latest."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(b"\n")
        if not (count := await self._process.stdout.readline()):
            raise Failure("the spectators gave up")
        return int(count)


@asynccontextmanager
async def crowd(size: int, port: int, path: str, code: str = "") -> AsyncIterator[Crowd]:
    """With a `code`, each says hello and asks to watch that race."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bench.speed.crowd", str(size), str(port), path, code),
        cwd=Path(__file__).parents[2],
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        await (gathered := Crowd(process)).frames()
        yield gathered
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


class _Spectator:
    frames, latest = 0, b""

    def hear(self, frame: bytes) -> None:
        if b'"progress"' in frame:
            self.frames += 1
            self.latest = frame


async def _watch(size: int, port: int, path: str, code: str) -> None:
    door = asyncio.Semaphore(100)

    async def enter() -> _Spectator:
        async with door:
            socket = await Socket.open(port, path)
            if code:
                socket.say("hello", protocol=PROTOCOL)
                socket.say("watch", code=code)
            await socket.expect("snapshot")
        socket.listener = (spectator := _Spectator()).hear
        return spectator

    spectators, told = await together(enter() for _ in range(size)), 0
    os.nice(10)
    while await asyncio.to_thread(sys.stdin.readline):
        total = -1
        while total != (total := sum(each.frames for each in spectators)):
            await asyncio.sleep(_QUIET_SECONDS)
        if len({each.latest for each in spectators}) > 1:
            raise Failure("some spectators never saw the last move")
        print(total - told, flush=True)
        told = total


if __name__ == "__main__":
    uvloop.run(_watch(int(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:]))
