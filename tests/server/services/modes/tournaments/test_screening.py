"""Machines and banned players in tournaments."""

import pytest

from samedeal_server.services.moderation import penalties
from tests.server.services.modes.tournaments.evening import column
from tests.support.games import win_at
from tests.support.sockets import get


@pytest.mark.parametrize("option", ["listed", "people_only"])
async def test_a_tournament_for_people_refuses_a_machine_which_may_still_watch(evening, option):
    await evening.open(**{option: True})
    bot = await evening.guest(machine=True)
    assert await bot.refused("enter", code=evening.code) == "not_allowed"
    assert (await bot.ask("tournament", "watch", code=evening.code))["options"]["people_only"]


async def test_a_private_one_labels_machines_whether_declared_or_marked(evening):
    ann, script = await evening.open("Ann", "Script")
    bot = await evening.entrant("Bot", machine=True)
    await evening.start(ann, script, bot)
    await win_at(evening.clock, script, 0)
    await evening.run(bot, 2)
    await evening.run(ann, 1)
    rows = [("Script", True), ("Bot", True), ("Ann", False)]
    assert column(await evening.scored(1), "name", "machine") == rows
    assert (await bot.expect("tournament", phase="break"))["you"]["standing"]["machine"]
    sheet = (await get(evening.server, f"/api/tournaments/{evening.code}.csv")).body
    assert b"Script,yes" in sheet and b"Ann,no" in sheet


@pytest.mark.parametrize("is_last", [False, True])
async def test_a_marked_run_takes_no_points_from_people_and_is_kept(evening, is_last):
    ann, script = await evening.open("Ann", "Script", listed=True)
    await evening.start(ann, script)
    if is_last:
        await evening.run(ann, 1)
    await win_at(evening.clock, script, 0)
    assert "for people" in (await script.expect("left", reason="removed"))["message"]
    if not is_last:
        await evening.run(ann, 1)
    assert column(await evening.scored(1), "name", "points") == [("Ann", 1000)]
    history = (await get(evening.server, f"/api/players/{script.id}")).json["history"]
    assert [each["code"] for each in history] == [script.code]


async def test_a_ban_keeps_someone_out_of_public_tournaments_but_not_private_ones(evening):
    ann, cheat = await evening.open("Ann", "Cheat", listed=True)
    store, host, late = evening.server.services.store, evening.host, await evening.guest()
    await evening.start(ann, cheat)
    await evening.run(cheat, 2)
    for player in (cheat, late):
        await penalties.set_banned(store, player.id, True)
    assert await late.refused("enter", code=evening.code) == "not_allowed"
    await evening.run(ann, 1)
    assert column(await evening.scored(1), "name", "points") == [("Ann", 1000)]

    await penalties.set_banned(store, host.id, True)
    assert (await get(evening.server, "/api/tournaments")).json["tournaments"] == []
    terms = {"name": "Mine", "variants": ["tripeaks"], "rounds": 1}
    assert await late.refused("create_tournament", **terms, listed=True) == "not_allowed"
    code = (await late.ask("tournament", "create_tournament", **terms))["code"]
    await late.send("enter", code=code)
    await late.expect("tournament", entered=True)
