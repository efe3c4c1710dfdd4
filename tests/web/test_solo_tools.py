"""New deal, Restart, a deal's number, the help and the settings, as a solo player finds them."""

import re

import pytest
from playwright.async_api import expect

from harness.scenes import solo

pytestmark = pytest.mark.slow


async def test_new_deal_asks_first_and_the_old_game_can_be_resumed(visit, server):
    player, board, line = await solo(visit, server, "klondike")
    await player.skip(board, line[:12])
    cards = await player.cards()
    await player.button("New deal").click()
    await player.sees("You leave the game")
    await player.button("Cancel").click()
    assert await player.cards() == cards
    await player.page.keyboard.press("F2")
    await expect(player.link("Deal new cards")).to_be_focused()
    await player.page.keyboard.press("Enter")
    await player.stored(0)
    await player.link("Front page").click()
    games = player.page.get_by_role("region", name="Waiting for you").get_by_role("link")
    await expect(games).to_have_count(2)
    await games.last.click()
    await player.stored(12)


async def test_restart_deals_the_same_cards_as_a_typed_number_does(visit, server):
    player = await visit(server, "/solo/tripeaks")
    await player.stored(0)
    seed, opening = player.page.url.split("/")[-1], await player.cards()
    await player.page.keyboard.press("d")
    await player.stored(1)
    await player.button("Restart").click()
    await player.page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    await player.stored(0)
    assert await player.cards() == opening
    assert [frame.get("seed") for frame in player.sent if frame["type"] == "create"] == [None, seed]


async def test_a_deal_is_chosen_by_its_number_at_the_table(visit, server):
    player, *_ = await solo(visit, server, "freecell")
    await player.page.keyboard.press("F2")
    field = player.page.get_by_label("Deal number")
    await field.fill("abc")
    await field.press("Enter")
    await field.fill("#11,982")
    await field.press("Enter")
    await expect(player.page).to_have_url(re.compile("/solo/freecell/11982$"))


async def test_a_wrong_deal_number_is_refused_in_a_players_words(visit, server):
    player = await visit(server, "/solo/yukon/abc")
    await player.sees("There is no deal 'abc'")
    await expect(player.page.locator("main")).not_to_contain_text(re.compile(r"seed|2\^", re.I))


async def test_f1_opens_the_help_and_pyramids_shows_a_sum(visit, server):
    player = await visit(server, "/solo/pyramid/1")
    await player.stored(0)
    await player.page.keyboard.press("F1")
    await expect(player.page.locator("dialog .picture").first).to_contain_text("+= 13")
    await expect(player.page.locator("dialog .arrow")).to_have_count(0)


async def test_choices_made_in_two_tabs_both_hold(visit, server):
    player, *_ = await solo(visit, server)
    other = await visit(server, "/settings", same_as=player)
    await other.page.get_by_label("Theme").select_option("dark")
    await expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    await player.button("Mute").click()
    await player.button("Settings").click()
    await player.link("All settings").click()
    await player.page.reload()
    await expect(player.page.get_by_label("Theme")).to_have_value("dark")
    await expect(player.page.get_by_label("Sounds")).not_to_be_checked()
