import asyncio
import contextlib
import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from harness.ports import free_port
from harness.processes import SAMEDEAL, environment, run_samedeal
from samedeal_client import commands
from tests.client.races import SEED, line, play_over
from tests.support.games import secret_seed


def run(command, *arguments):
    """In this process, which saves a second of imports."""
    words = list(map(str, arguments))
    return CliRunner().invoke(getattr(commands, command), words, catch_exceptions=False)


async def samedeal(*arguments):
    return await asyncio.to_thread(run, *arguments)


class Terminal:
    """A command in a real pseudo-terminal."""

    def __init__(self, *arguments):
        self._keyboard, device = pty.openpty()
        self.output = b""
        self.process = subprocess.Popen(
            [*SAMEDEAL, *map(str, arguments)],
            env=environment({"TERM": "xterm-256color", "COLUMNS": 80, "LINES": 24}),
            stdin=device,
            stdout=device,
            stderr=device,
        )
        os.close(device)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    async def shows(self, text):
        while text.encode() not in self.output:
            more = b""
            with contextlib.suppress(OSError):
                more = await asyncio.to_thread(os.read, self._keyboard, 65536)
            assert more, f"it ended without {text!r}: {self.output[-2000:]!r}"
            self.output += more

    async def ends(self):
        return await asyncio.to_thread(self.process.wait)


async def test_play_remembers_the_player_who_can_go_back_to_a_game(server, tmp_path):
    me = "--players-file", tmp_path / "players.json"
    start = "play", "--server", server.url, "--seed", SEED, "--name", "Zoë"
    with Terminal(*start, *me) as terminal:
        await terminal.shows(" 23 ")
        terminal.type(" ")
        await terminal.shows(" 22 ")
        terminal.type("\x11")  # Ctrl+Q
        await terminal.shows(f"samedeal play {server.url}/r/")
        assert await terminal.ends() == 0
    with Terminal("play", terminal.output.split()[-1].decode(), *me) as terminal:
        await terminal.shows("Zoë")
        await terminal.shows(" 22 ")


async def test_the_browsers_private_link_carries_its_player(server, clients, tmp_path):
    ann, path = await clients(server.url, "Annika"), tmp_path / "players.json"
    with Terminal("play", f"{server.url}/me#token={ann.token}", "--players-file", path) as terminal:
        await terminal.shows("Annika")
    [token] = json.loads(path.read_text())[server.url]
    assert (await clients(server.url, token=token)).player == ann.player


async def test_watch_takes_a_code_as_it_is_read_aloud(server, clients):
    ann = await clients(server.url, "Ann")
    code = (await ann.create("tripeaks")).code
    typed = code[:3].lower(), code[3:].lower()
    with Terminal("watch", *typed, "--server", server.url, "--guest") as terminal:
        await terminal.shows(f"Room {code}")
        await terminal.shows("free seat")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["zzz-zzz"], "no race zzzzzz"),
        (["--game", "Snap"], "tripeaks"),
        pytest.param(["--seed", "abc"], "whole number", marks=pytest.mark.slow),
        pytest.param(["--name", "\x1b[31m"], "name", marks=pytest.mark.slow),
    ],
)
async def test_a_refusal_is_one_line_in_the_shell(server, arguments, cause):
    with Terminal("play", *arguments, "--server", server.url, "--guest") as terminal:
        await terminal.shows("\n")
        assert await terminal.ends() == 1
    assert terminal.output.startswith(b"Error: ")
    assert cause in terminal.output.decode().lower()
    assert b"\x1b" not in terminal.output


async def test_play_says_that_it_needs_a_terminal(server):
    result = await asyncio.to_thread(run_samedeal, "play", "--server", server.url, "--guest")
    assert result.returncode == 1
    assert "needs a terminal" in result.stderr


async def test_leaderboard_prints_a_table_or_json(server, store, clients, clock):
    empty = await samedeal("leaderboard", "Triple", "Yukon", "--server", server.url)
    assert "triple-yukon daily" in empty.stdout
    assert "nobody yet" in empty.stdout

    client = await clients(server.url, "[bold]李[/] :smile:")
    await client.follow("tripeaks")
    race = await client.daily("tripeaks")
    await play_over(clock, client, line(seed=await secret_seed(store.url, race.code)), 61_230)
    await client.until(lambda: client.leaderboard.entries)

    table = await samedeal("leaderboard", "--server", server.url)
    assert table.stdout.splitlines()[-1].split() == [
        "1",
        "[bold]李[/]",
        ":smile:",
        "28/28",
        "1:01.23",
        "0",
    ]
    data = await samedeal("leaderboard", "--json", "--period", "monthly", "--server", server.url)
    assert [entry["name"] for entry in json.loads(data.stdout)["entries"]] == [client.player.name]
    ladder = await samedeal("leaderboard", "--ratings", "--server", server.url)
    assert ladder.stdout == "tripeaks ratings: nobody yet\n"
    wrong = await samedeal("leaderboard", "--date", "soon", "--server", server.url)
    assert (wrong.exit_code, len(wrong.stderr.splitlines())) == (1, 1)


@pytest.mark.parametrize("command", [["play", "--guest"], ["watch", "--guest"], ["leaderboard"]])
def test_an_unreachable_server_is_one_clear_line(command):
    url = f"http://127.0.0.1:{free_port()}"
    result = run(*command, "--server", url)
    assert result.exit_code == 1
    assert result.stderr == f"Error: Cannot reach {url}: nothing is listening there.\n"


def test_a_damaged_players_file_is_named_and_left_alone(tmp_path):
    path = tmp_path / "players.json"
    path.write_text('{"http://')
    result = run("play", "--players-file", path, "--server", f"127.0.0.1:{free_port()}")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: {path}, which remembers who you are, is damaged.")
    assert path.read_text() == '{"http://'


@pytest.mark.parametrize("flags", [["--solo", "--daily"], ["--quick", "--seed", "1"]])
def test_flags_that_contradict_each_other_are_refused(flags):
    result = run("play", *flags, "--guest", "--server", f"127.0.0.1:{free_port()}")
    assert result.exit_code == 2
    assert flags[1] in result.stderr


def test_listing_the_commands_loads_no_heavy_library():
    program = "import sys, samedeal_client.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"textual", "pydantic", "websockets"} & set(loaded)
