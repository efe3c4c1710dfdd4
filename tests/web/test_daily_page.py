"""What the front page and a daily's page say of the player's own results."""

import re

import pytest
from playwright.async_api import expect

from harness.clock import at
from harness.visitor import PHONE
from samedeal_server.services.moderation import actions
from tests.support.games import line_to, play_daily, start_race, stock
from tests.web.people import become

pytestmark = pytest.mark.slow


@pytest.fixture
async def played(server, connect, clock):
    """Ann has won the daily of 20 May so far, ahead of Bo."""
    await clock.set(at("2031-05-20 12:00"))
    await stock(server, 3)
    ann, bo = [await connect(server, name=name) for name in ("Ann", "Bo")]
    await play_daily(clock, ann, 3, 1000)
    await play_daily(clock, bo, 2, 1000)
    return ann, bo


async def moderate(server, kind, player, **fields):
    store = server.services.store
    await actions.take(store, actions.OPERATOR, kind, await store.players.get(player.id), **fields)


async def test_the_next_day_has_yesterdays_place_and_the_streak_beside_a_game_to_resume(
    visit, server, clock, played
):
    _, bo = played
    await clock.set(at("2031-05-21 09:00"))
    await start_race(clock, bo)
    await bo.play(*line_to(1))
    player = await become(visit, server, bo, PHONE)
    hero = player.page.locator(".hero")
    await expect(hero).to_contain_text(re.compile("1-day streak.*TriPeaks", re.DOTALL))
    await player.page.goto("/daily/tripeaks")
    await expect(player.page.locator(".tiles a").first).to_contain_text("Yesterday: 2nd of 2")
    await player.link("Yesterday: 2nd of 2").click()
    await player.sees("You came 2nd of 2")
    await expect(player.link("Race the winner")).to_be_visible()


async def test_play_opens_the_day_that_the_page_names_while_yesterdays_attempt_runs(
    visit, server, clock, played
):
    ann, _ = played
    await clock.set(at("2031-05-21 23:59"))
    begun = await ann.enter("daily", variant="tripeaks")
    await clock.set(at("2031-05-22 00:01"))
    player = await become(visit, server, ann)
    await expect(player.page.locator(".hero")).to_contain_text("2-day streak")
    await player.page.goto("/daily/tripeaks")
    await expect(player.page.locator(".figures dd")).to_have_text(["2", "2", "2"])
    await player.page.get_by_role("link", name="Play", exact=True).click()
    code = await player.code()
    assert code != begun["code"]
    await player.sees("22 May")
    await player.page.goto("/daily/tripeaks")
    await player.page.get_by_role("link", name="Resume", exact=True).click()
    assert await player.code() == code


@pytest.mark.parametrize(
    ("kind", "why"), [("ban", "You are banned from public play"), ("strike", "A moderator struck")]
)
async def test_a_banned_player_or_a_struck_result_has_no_place_and_the_page_says_why(
    visit, server, played, kind, why
):
    ann, _ = played
    player = await become(visit, server, ann)
    await player.page.goto("/daily/tripeaks")
    await player.sees("You are 1st of 2")
    await moderate(server, kind, ann, code=ann.code)
    await expect(player.page.locator(".hero")).to_contain_text(why)
    for path, text in {"/daily": "Not ranked", f"/player/{ann.id}": why}.items():
        await player.page.goto(path)
        await player.sees(text)
        await expect(player.page.locator("main")).not_to_contain_text("1st")


async def test_a_banned_player_is_not_promised_that_an_attempt_counts(visit, server, connect):
    await stock(server)
    await moderate(server, "ban", ann := await connect(server))
    player = await become(visit, server, ann)
    await player.page.goto("/daily/tripeaks")
    await player.sees("your results have no place")
    await expect(player.page.locator("main")).not_to_contain_text("Your first attempt counts")
    await player.page.get_by_role("link", name="Play", exact=True).click()
    await player.give_up()
    await expect(player.result).to_contain_text("your results have no place")


async def test_a_result_stays_beside_the_machines_and_its_winner_is_told_in_the_past_tense(
    visit, server, clock, played
):
    player = await become(visit, server, played[0])
    await player.page.goto("/daily/tripeaks")
    await player.button("Machines").click()
    await player.sees("No results yet")
    await player.sees("You are 1st of 2")
    await expect(player.button("Share result")).to_be_enabled()

    await clock.set(at("2031-05-21 06:00"))
    await player.page.goto("/daily/tripeaks/2031-05-20")
    await player.sees("You came 1st of 2")
    await player.sees("You were level with or ahead of")
    await expect(player.link("Race the winner")).to_have_count(0)
    await player.page.locator("tr.mine").get_by_title("Replay").click()
    await player.sees("Race your own ghost")


async def test_a_machine_is_shown_its_own_result_first(visit, server, connect, clock, played):
    await play_daily(clock, robot := await connect(server, machine=True), 1, 1000)
    player = await become(visit, server, robot)
    await player.page.goto("/daily/tripeaks")
    await player.sees("You are 1st of 1")
    await player.button("People").click()
    await expect(player.page.get_by_role("row", name="Ann")).to_be_visible()
    await player.sees("You are 1st of 1")
