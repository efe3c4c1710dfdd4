"""Every result leads with what went well, and then offers one step."""

import re

import pytest
from playwright.async_api import expect

from harness.clock import at
from harness.visitor import PHONE
from tests.support.games import SEED, line_to, play_daily, start_race, stock
from tests.web.people import become
from tests.web.rivals import BOARD, LINE, against

__all__ = ["against"]
pytestmark = pytest.mark.slow


def step(player):
    return player.result.locator(".next > *").first


async def five_play_the_daily(server, connect, clock, progress):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server)
    for _ in range(5):
        await play_daily(clock, await connect(server), progress, 61_000)


async def test_last_place_in_a_daily_is_not_what_the_result_or_the_list_of_dailies_says(
    visit, server, connect, clock
):
    await five_play_the_daily(server, connect, clock, 28)
    player = await visit(server, "/daily/tripeaks/today/play", PHONE)
    await player.skip(BOARD, line_to(23))
    await player.give_up()
    await expect(player.heading("So close: 23 of 28")).to_be_visible()
    await player.button("Share result").click()
    assert "6th" not in await player.clipboard()
    await expect(player.result.locator(".praise")).to_have_text("1-day streak")
    await expect(player.result).not_to_contain_text("6th")
    await expect(step(player)).to_have_text("Another daily")
    await step(player).click()
    await player.sees("Yukon daily")
    await expect(player.page.locator(".tiles .played")).to_contain_text(re.compile("✓ .+ leads"))


async def test_a_good_place_and_the_streak_arrive_late_and_move_no_button(
    visit, server, connect, clock
):
    await five_play_the_daily(server, connect, clock, 3)
    player, held = await visit(server, None, PHONE), []

    def hold_the_leaderboard(socket):
        far = socket.connect_to_server()
        socket.on_message(lambda it: held.append((far, it)) if '"follow"' in it else far.send(it))

    await player.page.route_web_socket("**/ws", hold_the_leaderboard)
    await player.page.goto("/daily/tripeaks/today/play")
    await player.skip(BOARD, line_to(23))
    await player.give_up()
    await expect(player.button("Share result")).to_be_disabled()
    before = await step(player).bounding_box()
    await player.sees("1-day streak")
    for far, request in held:
        far.send(request)
    await expect(player.result.locator(".praise")).to_have_text("1-day streak · 1st of 6")
    assert await step(player).bounding_box() == before


async def test_a_solo_game_leads_to_its_analysis_and_a_win_to_a_challenge(visit, server):
    player = await visit(server, f"/solo/tripeaks/{SEED}", PHONE)
    await player.skip(BOARD, LINE[:-2])
    await player.give_up()
    await expect(step(player)).to_have_text("What went wrong?")
    before = await step(player).bounding_box()
    await player.page.get_by_text("Splits").click()
    await expect(player.result.get_by_role("row", name="21 of 28 0:")).to_be_visible()
    await expect(player.result.get_by_role("row", name="28 of 28 –")).to_be_visible()
    assert await step(player).bounding_box() == before
    await step(player).click()
    await player.sees("You could still win when the game ended.")

    player = await visit(server, f"/solo/tripeaks/{SEED}", PHONE)
    await player.skip(BOARD, LINE)
    await expect(player.heading("Cleared!")).to_be_visible()
    await expect(step(player)).to_have_text("Challenge a friend")
    await step(player).click()
    assert "/ghost/" in await player.clipboard()


async def test_splits_give_the_gap_to_the_winner_at_each_quarter(against, clock):
    player, ann = await against(PHONE)
    await clock.advance(20_000)
    await player.skip(BOARD, line_to(7))
    await clock.advance(30_000)
    await ann.play(*LINE)
    await expect(player.heading("Ann wins")).to_be_visible()
    await player.sees("You reached 7 of 28")
    await expect(step(player)).to_have_text("Rematch")
    await player.page.get_by_text("Splits against the winner").click()
    rows = player.result.locator(".splits tr")
    await expect(rows.first).to_have_text(re.compile(r"7 of 28\s*0:20.0\s*−0:30.0"))
    await expect(rows.last).to_have_text(re.compile(r"28 of 28\s*–"))


async def test_splits_give_the_gap_to_the_players_own_best(visit, server, connect, clock):
    await stock(server, 2)
    ann = await connect(server)
    await start_race(clock, ann, await connect(server), seed="")
    await clock.advance(60_000)
    await ann.play(*LINE)
    await ann.expect("finished")
    player = await become(visit, server, ann, PHONE)
    await player.page.goto(f"/solo/tripeaks/{SEED}")
    await player.stored(0)
    await clock.advance(75_000)
    await player.skip(BOARD, LINE)
    await player.page.get_by_text("Splits against your best").click()
    last = player.result.locator(".splits tr").last
    await expect(last).to_have_text(re.compile(r"28 of 28\s*1:15.0\s*\+0:15.0"))


async def test_splits_stand_alone_while_the_players_best_is_a_sealed_daily(
    visit, server, connect, clock
):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server)
    await play_daily(clock, ann := await connect(server), 28, 60_000)
    player = await become(visit, server, ann, PHONE)
    await player.page.goto(f"/solo/tripeaks/{SEED}")
    await player.skip(BOARD, LINE)
    await player.page.get_by_text("Splits against your best").click()
    await expect(player.result.locator(".splits tr")).to_have_count(4)
    await expect(player.result.locator(".splits")).to_contain_text("sealed")
    player.forgive("status of 403")
