"""The operator's name, contact, notice and stop, as a browser shows them."""

import pytest
from playwright.async_api import expect

from harness.proxy import Proxy
from harness.visitor import PHONE
from samedeal_server.race.stops import Stop
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import gather

pytestmark = pytest.mark.slow

NAME = "<b>\"&'</script>{x} 東京ソリティアクラブ, the longest name in town"
FITS = "document.documentElement.scrollWidth <= innerWidth"


async def test_the_name_and_contact_are_text_and_the_footer_leads_to_privacy(visit, servers):
    server = await servers(site_name=NAME, contact="ann@example.org")
    player = await visit(server, device=PHONE, locale="de-DE")
    page = player.page
    await expect(page.locator("header .me")).to_be_visible()
    await expect(page.locator("header .brand")).to_have_text(NAME)
    assert (await page.title()).startswith(f"{NAME} · ") and await page.evaluate(FITS)
    await expect(player.link("ann@example.org")).to_have_attribute("href", "mailto:ann@example.org")
    await page.locator("footer a[href^='/privacy']").click()
    await expect(player.heading("Datenschutz")).to_be_visible()
    assert await page.evaluate(FITS)


async def test_a_name_of_two_words_is_shown_whole_in_the_header(visit, servers):
    page = (await visit(await servers(site_name="Example Solitaire"), "/ladder", PHONE)).page
    name = page.locator("header .brand bdi")
    for width in (390, 1280):
        await page.set_viewport_size({"width": width, "height": 800})
        assert await name.evaluate(
            "(it) => it.scrollWidth <= it.clientWidth && it.scrollHeight < it.clientHeight + 10"
        )


async def test_a_new_name_reaches_an_open_page_and_the_one_kept_for_offline(visit, servers):
    old, new = await servers(site_name="Old Name"), await servers(site_name="New Name")
    async with Proxy(old.port) as site:
        page = (await visit(site, service_workers="allow")).page

        async def keeps(name):
            kept = "async () => (await (await caches.match('/'))?.text()) ?? ''"
            while name not in await page.evaluate(kept):
                await page.wait_for_timeout(100)

        await keeps("Old Name")
        site.port = new.port
        await old.stop()
        await expect(page.locator("header .brand")).to_have_text("New Name")
        await expect(page).to_have_title("New Name · solitaire as a live sport")
        await keeps("New Name")
        await page.close()


async def test_a_notice_pushes_the_cards_down_and_a_stop_says_why_no_race_begins(visit, server):
    announcements, now = server.services.store.announcements, server.services.store.clock.now()
    player = await visit(server, "/solo/klondike/42", PHONE)
    page, banner = player.page, player.page.locator(".banner")
    await player.stored(0)
    await announcements.set_notice("<i>New</i> games arrive tonight. " * 9)
    await announcements.set_stop(Stop(now + 60_000, now + 600_000))
    await expect(banner).to_contain_text("No race begins that it would cut short. <i>New</i>")
    edge = "(it) => document.querySelector(it).getBoundingClientRect()"
    await page.wait_for_function(f"() => ({edge})('.arena').top >= ({edge})('.banner').bottom - 1")

    await page.goto("/queue/tripeaks")
    await expect(player.heading("Paused for maintenance")).to_be_visible()
    await expect(banner).to_contain_text("Maintenance")
    await player.button("Hide this notice").click()
    await expect(banner).to_be_empty()
    await announcements.set_notice(None)
    await expect(banner).to_contain_text("Maintenance")
    await announcements.set_stop(None)
    await expect(banner).to_be_empty()


async def test_a_tournament_and_a_lobby_say_that_they_wait(visit, servers, connect, clock):
    server = await servers(site_name=NAME)
    evening = Evening(server, connect, clock)
    await evening.open("Ann", starts_at=clock.now + 30_000)
    code = await gather(host := await connect(server), seats=2)
    await host.send("ready")
    await server.services.store.announcements.set_stop(Stop(clock.now, clock.now + 600_000))
    await clock.advance(30_000)
    player = await visit(server, f"/t/{evening.code}")
    await player.sees("Paused for maintenance")
    assert await player.page.evaluate(FITS)
    await player.page.goto(f"/r/{code}")
    await player.button("I’m ready").click()
    await player.sees("The race starts after the maintenance.")
