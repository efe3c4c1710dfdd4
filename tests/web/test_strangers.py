"""A quick match against someone who idles or leaves, and what its result then says."""

import re

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from samedeal_server.race.idling import ANSWER_MS, IDLE_MS
from tests.support.games import line_to, stock
from tests.web.rivals import BOARD, LINE, SMALL_PHONE, against, count_down

__all__ = ["against"]
pytestmark = pytest.mark.slow


@pytest.fixture
async def strangers(visit, server, clock):
    await stock(server)
    first, second = [await visit(server, "/queue/tripeaks", PHONE) for _ in range(2)]
    await second.sees("Same deal for everyone")
    await count_down(clock, first)
    await second.stored(0)
    return first, second


def step(player):
    return player.result.locator(".next > *").first


def rival_state(player):
    return player.page.locator(".racer").last.locator(".state")


async def test_an_idler_is_asked_can_answer_and_is_through_if_not(strangers, clock):
    player, idler = strangers
    await player.skip(BOARD, line_to(2))
    await player.give_up()
    await idler.sees("Score to beat")
    await clock.advance(IDLE_MS)
    await player.sees(re.compile(r"Nobody is moving. The race ends in \d"))
    await idler.button("I’m still here").click()
    await player.sees("The others are still playing.")
    await expect(idler.page.get_by_text("Still playing?")).to_have_count(0)

    await clock.advance(IDLE_MS)
    await idler.sees("Still playing?")
    await clock.advance(ANSWER_MS)
    await expect(step(player)).to_have_text("New opponent")
    await expect(idler.result).to_contain_text("stopped moving, which counts as Done.")
    await expect(idler.button("Finish anyway")).to_be_visible()


@pytest.mark.parametrize("how", ["I’m done", "Step away", "another site"])
async def test_a_win_because_the_stranger_left_leads_to_a_new_opponent(strangers, how):
    player, leaver = strangers
    if how == "another site":
        await leaver.page.goto("about:blank")
    else:
        await leaver.link("Front page").click()
        await leaver.page.get_by_role("dialog").get_by_text(how).click()
        await expect(leaver.page).to_have_url("/")
    await expect(rival_state(player)).to_have_text("left")
    await player.skip(BOARD, LINE)
    await expect(step(player)).to_have_text("New opponent")
    await expect(player.result).not_to_contain_text(re.compile("rematch", re.I))
    await expect(rival_state(player)).to_have_text("left")


async def test_a_leaver_who_presses_back_plays_on(strangers):
    player, leaver = strangers
    await leaver.page.goto("about:blank")
    await expect(rival_state(player)).to_have_text("left")
    await leaver.page.evaluate("setTimeout(() => history.back())")  # or the call loses its page
    await expect(rival_state(player)).to_have_count(0)
    leaver.forgive("Back-Forward Cache")


async def test_a_rival_who_stays_to_watch_has_not_left(strangers):
    player, rival = strangers
    await rival.give_up()
    await rival.link("Watch them").click()
    await player.sees("1 watching")
    await player.skip(BOARD, LINE)
    await expect(step(player)).to_have_text("Rematch")


async def test_a_lost_quick_match_names_the_winner_and_shows_each_rating_once(strangers):
    winner, loser = strangers
    await expect(loser.page.locator(".rating")).to_have_count(2)
    await winner.skip(BOARD, LINE)
    await expect(loser.heading(f"{(await winner.player())['name']} wins")).to_be_visible()
    await expect(loser.page.locator(".rating-change")).to_have_count(2)
    await expect(loser.page.locator(".rating")).to_have_count(0)


@pytest.mark.parametrize("phone", [PHONE, SMALL_PHONE])
async def test_the_last_of_eight_sees_their_row_and_the_next_step(against, phone):
    player, ann = await against(phone, bots=["expert"] * 6)
    await ann.play(*LINE)
    await player.give_up()
    await expect(player.result.locator("tr.mine")).to_be_in_viewport(ratio=1)
    await expect(step(player)).to_be_in_viewport(ratio=1)
    await player.button("All 8 players").click()
    await expect(player.result.locator(".standings tbody tr")).to_have_count(8)
