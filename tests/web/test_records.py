"""Leaderboards, ladders and history say what is so, wherever and whenever they are read."""

import re

import pytest
from playwright.async_api import expect

from harness.clock import at
from harness.deals import SEED
from samedeal_server.race.events import Skill
from samedeal_server.services import parsing
from tests.support.games import finish, line_to, play_daily, stock
from tests.web.people import become

pytestmark = pytest.mark.slow


async def fill_the_day(server, count, progress):
    store = server.services.store
    ids = [f"other{n:05}" for n in range(count)]
    for id in ids:
        await store.rankings.enter("tripeaks", parsing.day_of(store.clock.now()), id, progress)
    return ids


async def test_the_place_and_the_shared_text_keep_up_while_the_week_is_shown(
    visit, server, connect, clock
):
    await clock.set(at("2031-05-01 12:00"))
    await stock(server)
    await play_daily(clock, ann := await connect(server), 2, 1000)
    player = await become(visit, server, ann)
    await player.page.goto("/daily/tripeaks")
    await player.sees("You are 1st of 1")
    await player.button("Month").click()
    await expect(player.page.get_by_label("Leaderboard").get_by_text("May 2031")).to_have_text(
        "May 2031"
    )
    await player.button("Week").click()
    await player.sees(re.compile(r"28 April\s–\s4 May 2031"))
    await fill_the_day(server, 20, (5, 1000))
    await player.sees("You are 21st of 21")
    await player.button("Share result").click()
    assert " · " not in (await player.clipboard()).splitlines()[1]  # no place to be proud of


async def test_a_table_that_shrinks_turns_back_to_its_last_page(visit, server, clock):
    ids = await fill_the_day(server, 21, (5, 1000))
    reader = await visit(server, "/daily/tripeaks")
    rows = reader.page.get_by_role("table", name="Leaders").locator("tbody tr")
    await reader.button("Next page").click()
    await expect(rows).to_have_count(1)
    await server.services.store.rankings.enter("tripeaks", parsing.day_of(clock.now), ids[0], None)
    await expect(rows).to_have_count(20)


@pytest.mark.parametrize("begun", ["2031-05-20 12:00", "2031-05-20 23:58"])
async def test_an_attempt_that_times_out_reaches_the_streak_and_the_calendar(
    visit, server, connect, clock, begun
):
    await clock.set(at(begun))
    await stock(server)
    ann = await connect(server)
    await ann.enter("daily", variant="tripeaks")
    await ann.play(*line_to(1))
    await clock.advance(299_000)
    player = await become(visit, server, ann)
    await player.page.goto("/daily/tripeaks")
    await player.sees("Go back to it")
    await clock.advance(2000)
    await expect(player.link("20 May 2031, played")).to_be_visible()
    await expect(player.page.locator(".figures dd").first).to_have_text("1")


async def test_history_has_a_daily_under_its_own_date_and_place_in_every_time_zone(
    visit, server, connect, clock
):
    await clock.set(at("2031-05-20 10:30"))
    await stock(server)
    await fill_the_day(server, 2, (5, 1000))
    await play_daily(clock, ann := await connect(server), 2, 1000)
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        reader = await visit(server, f"/player/{ann.id}", timezone_id=zone)
        await expect(reader.page.locator(".rows li")).to_contain_text(
            re.compile(r"20 May 2031.*3rd\s*of 3")
        )


async def test_the_ladder_shows_a_players_own_row_beyond_its_first_page(visit, server, connect):
    ann, rankings = await connect(server, name="Ann"), server.services.store.rankings
    for n in range(60):
        await rankings.set_ladder_entry("tripeaks", f"other{n:05}", Skill(2000 + n), machine=False)
    await rankings.set_ladder_entry("tripeaks", ann.id, Skill(1500), machine=False)
    player = await become(visit, server, ann)
    await player.link("Ladder").click()
    around = player.page.get_by_role("table", name="Around you")
    await expect(around.locator(".mine")).to_contain_text("61Ann")
    await player.button("Next page").click()
    await expect(around).to_have_count(0)
    await expect(player.page.locator(".mine")).to_contain_text("61Ann")


async def test_a_daily_states_its_limit_and_a_date_without_one_offers_no_practice(
    visit, server, clock
):
    await clock.set(at("2031-05-20 12:00"))
    await server.services.store.dailies.offer_seed(
        "tripeaks", parsing.day_of(at("2029-01-02")), SEED
    )
    reader = await visit(server, "/daily/tripeaks")
    await reader.sees("You have 5 minutes from when you press Play")
    await reader.page.goto("/daily/tripeaks/2029-01-01")
    await reader.sees("no daily on that date")
    await expect(reader.link("Practise")).to_have_count(0)
    await reader.link("2 January 2029").click()
    await expect(reader.link("Practise")).to_be_visible()


async def test_people_come_first_and_machines_are_a_tap_away(visit, server, connect, clock):
    await stock(server)
    ann, robot = (
        await connect(server, name="Ann"),
        await connect(server, name="Rob", machine=True),
    )
    await play_daily(clock, robot, 5, 1000)
    await ann.enter("daily", variant="tripeaks")
    await ann.play(*line_to(1), "undo")
    await finish(ann)
    player = await become(visit, server, ann)
    await player.page.goto("/daily/tripeaks")
    rows = player.page.get_by_role("table", name="Leaders").locator("tbody tr")
    await expect(rows).to_contain_text(["Ann1 undo"])
    await player.sees("You are 1st of 1")
    await player.button("Machines").click()
    await expect(rows).to_contain_text(["Robmachine"])
    await expect(player.link("Practise")).to_be_visible()
    await player.page.goto("/embed/daily/tripeaks/today?field=all")
    await expect(player.page.locator(".name")).to_have_text(["Robmachine", "Ann"])
