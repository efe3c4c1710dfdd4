"""The usage page, in a browser."""

from datetime import date, timedelta

import pytest
from playwright.async_api import expect

from harness.clock import at
from harness.visitor import PHONE
from samedeal_server.store import keys
from samedeal_server.store.backup.status import Failure
from tests.web.people import become

pytestmark = pytest.mark.slow


def fill_a_year(store):
    counts = {"new": 2, "returning": 8, "quick_matches": 4, "met_person": 3, "met_live": 1}
    races = {"tripeaks:quick": 4, "tripeaks:bot": 1, "klondike:daily": 5}
    with store.client() as redis:
        for ago in range(365):
            day = keys.usage(str(date(2031, 5, 20) - timedelta(ago)))
            redis.hset(day, mapping=counts | races | {"memory": (400 - ago) * 10**6})


async def test_a_moderator_reads_a_year_of_usage_and_takes_it_away(
    visit, server, connect, clock, store
):
    await clock.set(at("2031-05-20 12:00"))
    meg = await connect(server, name="Meg")
    browser = await become(visit, server, meg, PHONE)
    page = browser.page
    await page.goto("/usage")
    await browser.sees("For moderators only")
    browser.forgive("/api/usage")

    await server.services.store.players.set_moderator(meg.id, True)
    await page.goto("/moderation")
    await browser.link("Usage").click()
    await browser.sees("No race has finished in this period.")
    await browser.sees("This site takes no scheduled backups.")

    fill_a_year(store)
    await server.services.store.backups.fail(Failure(clock.now, "No room for <b>it</b>."))
    await browser.button("365 days").click()
    await expect(page.get_by_role("alert").first).to_contain_text("No room for <b>it</b>.")
    await expect(page.get_by_role("region", name="Players")).to_contain_text("730")
    await expect(page.get_by_role("region", name="Quick matches")).to_contain_text("75%")
    await browser.sees("+1 MB")
    await expect(page.locator(".chart")).to_have_count(4)
    await page.get_by_role("combobox", name="Game").select_option("tripeaks")
    modes = page.get_by_role("table", name="Mode").locator("td")
    await expect(modes).to_have_text(["Quick matches", "1,460", "Against bots", "365"])
    assert await page.evaluate("document.documentElement.scrollWidth") <= 390

    async with page.expect_download() as download:
        await browser.button("Download CSV").click()
    lines = (await (await download.value).path()).read_text("utf-8-sig").splitlines()
    assert (len(lines), lines[-1]) == (366, "2031-05-20,10,2,8,10,4,3,1,0.75,400000000,5,1,4")
