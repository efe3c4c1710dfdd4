import asyncio

import pytest
from playwright.async_api import expect

from harness.clock import at
from harness.visitor import PHONE
from tests.support.games import line_to, play_daily, start_race, stock
from tests.web.people import become

pytestmark = pytest.mark.slow

_BUTTONS = """() => [...document.querySelectorAll(".at-hand button, .ways a, .other-ways a")]
    .map((it) => JSON.stringify(it.getBoundingClientRect()))"""
_TOO_WIDE = """() => [...document.querySelectorAll(".page *")]
    .filter((it) => it.getBoundingClientRect().right > 390)
    .map((it) => it.cloneNode().outerHTML)"""


async def test_the_front_page_knows_the_player_and_moves_no_button_to_say_so(
    visit, server, connect, clock
):
    await clock.set(at("2031-05-14 12:00"))  # when TriPeaks is featured
    await stock(server, 3)
    ann, bo = await connect(server), await connect(server, name="Bo")
    await play_daily(clock, ann, 3, 1000)
    await start_race(clock, bo, await connect(server), listed=True)
    await bo.play(*line_to(1))
    player = await become(visit, server, ann, device=PHONE, timezone_id="Asia/Tokyo")
    answer = asyncio.Event()

    async def hold(route):
        await answer.wait()
        await route.continue_()

    await player.page.route("**/api/today*", hold)
    await player.page.goto("/")
    await player.sees("Today’s daily")
    await player.page.evaluate("document.fonts.ready")
    before = await player.page.evaluate(_BUTTONS)
    answer.set()
    await expect(player.link("Today’s daily")).to_contain_text("✓ 1st of 1")
    for text in ("1-day streak", "Bo has 1 of 28"):
        await player.sees(text)
    assert await player.page.evaluate(_BUTTONS) == before
    await expect(player.page.locator(".on-air .card").first).to_be_visible()
    await player.link("Today’s daily").click()
    await player.sees("New deals at 09:00")


async def test_an_empty_server_offers_a_lesson_and_offers_a_game_left_open(visit, server):
    player = await visit(server, "/", PHONE)
    await expect(player.page.locator(".on-air a")).to_have_attribute("href", "/learn/tripeaks")

    await player.page.goto("/solo/tripeaks/1")
    await player.stored(0)
    await player.tap("d22")
    await player.stored(1)
    await player.page.goto("/")
    await player.page.locator(".hero").get_by_role("link", name="TriPeaks").tap()
    await player.stored(1)


async def test_a_profile_has_each_games_statistics_and_their_trend(visit, servers, connect, clock):
    server = await servers(message_burst=5000)
    ann = await connect(server)
    await stock(server, 6)
    runs = [(3, 1000), (3, 1000), (28, 120_000), *[(28, 60_000)] * 3]
    for day, (progress, ms) in enumerate(runs, 10):
        await clock.set(at(f"2031-05-{day} 12:00"))
        await play_daily(clock, ann, progress, ms)
    player = await visit(server, f"/player/{ann.id}", PHONE)
    figures = {"Share cleared": "67%", "Average time": "1:15.0", "Best time": "1:00.0"}
    for label, figure in figures.items():
        await expect(player.page.locator(".figures div", has_text=label)).to_contain_text(figure)
    await player.sees("Share cleared 33% → 100%")
    await player.sees("Average time 2:00.0 → 1:00.0")


async def test_large_text_makes_no_page_wider_than_a_phone(visit, server, connect, clock):
    await stock(server)
    await play_daily(clock, ann := await connect(server), 28, 61_000)
    player = await become(visit, server, ann, device=PHONE)
    pages = ["/", "/daily", "/ladder", f"/player/{ann.id}", "/settings", "/clubs", "/watch"]
    too_wide = {}
    for path in [*pages, "/learn", "/me", "/tournaments", "/new/tournament", "/new/friend"]:
        await player.page.goto(path)
        await player.page.locator("main :is(.panel, .hero, .centre:not(.waiting))").first.wait_for()
        await player.page.evaluate("document.documentElement.style.fontSize = '200%'")
        if await player.page.evaluate("document.documentElement.scrollWidth") > 390:
            too_wide[path] = (await player.page.evaluate(_TOO_WIDE))[:6]
    assert not too_wide
