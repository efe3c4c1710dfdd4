"""Machines in the Python client and the terminal."""

import asyncio
import json

import pytest

from tests.client.races import count_down, line, play, start_race, stock, stop_at
from tests.client.terminal.hands import terminal
from tests.client.test_commands import samedeal


@pytest.fixture
async def ranked(server, clients):
    """A person and a better machine, who have both played the daily."""
    await stock(server)
    ann, hal = await clients(server.url, "Ann"), await clients(server.url, "Hal", machine=True)
    await ann.follow("tripeaks", field="all")
    for client, progress in ((ann, 2), (hal, 4)):
        await client.daily("tripeaks")
        await play(client, ["d", "undo"] * (7 if client is ann else 0))
        await stop_at(client, progress)
    await ann.until(lambda: ann.leaderboard.total == 2)
    return ann, hal


async def test_a_program_reads_people_unless_it_names_a_field(ranked):
    ann, hal = ranked
    assert (ann.player.machine, hal.player.machine) == (False, True)
    assert (await hal.marks()).declared
    for field, names in ((None, ["Ann"]), ("all", ["Hal", "Ann"]), ("machines", ["Hal"])):
        for board in await asyncio.gather(
            ann.api.leaderboard("tripeaks", field=field), ann.follow("tripeaks", field=field)
        ):
            assert [entry.name for entry in board.entries] == names
        sheet = await ann.api.leaderboard_csv("tripeaks", field=field)
        assert len(sheet.splitlines()) == 1 + len(names)
    assert (await ann.api.ladder("tripeaks", field="people")).field == "people"


async def test_the_command_prints_people_with_their_undos(server, ranked):
    table = (await samedeal("leaderboard", "--server", server.url)).stdout
    place, name, progress, _, undos = table.splitlines()[-1].split()
    assert (place, name, progress, undos) == ("1", "Ann", "2/28", "7")
    machines = await samedeal("leaderboard", "--field", "Machines", "--server", server.url)
    assert "Hal (machine)" in machines.stdout
    data = await samedeal("leaderboard", "--json", "--server", server.url)
    assert json.loads(data.stdout)["total"] == 1


async def test_the_leaderboard_shows_people_first_and_machines_on_a_key(server, clients, ranked):
    async with terminal(await clients(server.url), None) as hands:
        await hands.click_on("Leaderboard")
        await hands.see("Ann")
        assert "Hal" not in hands.screen
        await hands.press("m")
        await hands.see("Hal (machine)")


async def test_a_machine_is_labelled_in_a_race_and_its_result(server, clients, clock):
    ann, hal = await clients(server.url, "Ann"), await clients(server.url, "Hal", machine=True)
    await start_race(clock, ann, hal)
    async with terminal(ann) as hands:
        await hands.see("Hal (machine)")
        await play(hal, line())
        await hands.see("Hal (machine) wins")


async def test_the_result_says_why_a_race_with_a_machine_is_unrated(servers, clients, clock):
    server = await servers()
    await stock(server)
    ann, hal = await clients(server.url), await clients(server.url)
    for client in (ann, hal):
        await client.queue("tripeaks")
    await count_down(clock, ann, hal)
    for move in line():
        await hal.move(move)
    async with terminal(ann) as hands:
        await hands.see("(marked)")
        await hands.see("does not change a person's rating")


async def test_a_marked_run_is_told_with_its_evidence_and_a_way_to_a_review(servers, clients):
    server = await servers()
    await stock(server)
    client = await clients(server.url)
    await client.daily("tripeaks")
    for move in line():
        await client.move(move)
    async with terminal(client) as hands:
        await hands.see("This run was marked as a machine's. It is kept")
        await hands.see("Marked runs")
        await hands.press("a")
        await hands.see("came sooner than")
        await hands.click_on("Ask for a review")
        await hands.see("Your request is saved")
    assert [mark.state for mark in (await client.marks()).marks] == ["asked"]
