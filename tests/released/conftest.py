"""The first release, installed from this repository's history."""

import asyncio
import json
from pathlib import Path

import pytest

from harness.processes import ServeProcess, environment
from harness.released import install


class Release:
    def __init__(self):
        self.samedeal = install()

    def server(self, *flags, env=None):
        return ServeProcess("--deal-stock", 0, *flags, env=env, command=[self.samedeal])

    async def command(self, *arguments):
        """Its exit status, and what it printed."""
        return await _run(self.samedeal, *arguments)

    async def program(self, name, *arguments):
        """Run a file of programs/ on the release's own packages, and read the JSON it prints."""
        program = Path(__file__).with_name("programs") / name
        status, output = await _run(self.samedeal.with_name("python"), program, *arguments)
        assert status == 0, output
        return json.loads(output)


async def _run(*command):
    process = await asyncio.create_subprocess_exec(
        *map(str, command),
        env=environment(),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, output.decode()


@pytest.fixture(scope="session")
def release():
    return Release()
