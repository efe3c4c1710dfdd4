"""Opens a page as a phone on a slow network would, and counts what it took."""

import time
from typing import Any, NamedTuple

from playwright.async_api import BrowserContext

MOST_REQUESTS, MOST_BYTES = 25, 130_000
# A table with cards, a lobby's button, or the daily's.
_IS_READY = """() => document.querySelector(".card[data-id], a[href$='/play']")
    || [...document.querySelectorAll("button")].some((it) => /I’m ready/.test(it.textContent))"""
_SLOW = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}


class Load(NamedTuple):
    seconds: float
    requests: int
    bytes: int


async def load(context: BrowserContext, url: str, is_slow: bool) -> Load:
    """The time until one can play. The counts go on until the page has fetched all that it will."""
    page = await context.new_page()
    devtools = await context.new_cdp_session(page)
    sizes: list[int] = []

    def count(event: dict[str, Any]) -> None:
        if event["encodedDataLength"]:  # else it came from a cache
            sizes.append(event["encodedDataLength"])

    devtools.on("Network.loadingFinished", count)
    await devtools.send("Network.enable")
    if is_slow:
        await devtools.send("Network.emulateNetworkConditions", {"offline": False, **_SLOW})
    began = time.perf_counter()
    await page.goto(url, wait_until="commit")
    # Playwright's own waits back off, by as much as half a second.
    await page.wait_for_function(_IS_READY)
    seconds = time.perf_counter() - began
    await page.wait_for_load_state("networkidle")
    await page.close()
    return Load(seconds, len(sizes), sum(sizes))
