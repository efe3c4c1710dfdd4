"""The example bot, and the programs in the manual."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

from tests.client.races import SEED, count_down, stock

ROOT = Path(__file__).parents[2]
PROGRAMS = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/programming/clients.md").read_text(), re.DOTALL
)
MANUALS_SERVER = "http://127.0.0.1:8000"


async def run_python(*arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdout=asyncio.subprocess.PIPE
    )
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    assert process.returncode == 0
    return output.decode()


@pytest.mark.parametrize("variant", ["tripeaks", "yukon"])
async def test_the_example_bot_beats_a_player_who_gives_up(servers, clients, clock, variant):
    server = await servers(messages_per_second=1000)
    ann = await clients(server.url, "Ann")
    room = await ann.create(variant, seed=SEED)

    async def give_up():
        await ann.ready()
        await count_down(clock, ann)
        await ann.done()

    bot = run_python(ROOT / "examples/bot.py", f"{server.url}/r/{room.code}")
    output, _ = await asyncio.gather(bot, give_up())
    progress = (await ann.finished())[0].progress
    assert [seat.machine for seat in room.players.values()] == [False, True]
    assert output == f"1. Example bot: {progress} of {room.goal}\n2. Ann: 0 of {room.goal}\n"


# The second program sits out a real countdown.
@pytest.mark.parametrize("number", [0, pytest.param(1, marks=pytest.mark.slow), 2, 3])
async def test_a_program_in_the_manual_prints_what_its_comments_say(server, number):
    assert len(PROGRAMS) == 4
    await stock(server, 3)
    program = PROGRAMS[number]
    assert MANUALS_SERVER in program
    output = await run_python("-c", program.replace(MANUALS_SERVER, server.url))
    assert output.splitlines() == re.findall(r"print\(.*\)  # (.*)", program)
