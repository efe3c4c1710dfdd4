"""Takes the README's picture: a real race between a desktop, a phone and a bot.

./dev run python -m scripts.screenshot
"""

import asyncio
import base64
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, async_playwright

from harness.chromium import find_chromium
from harness.processes import ServeProcess
from harness.scenes import deal, start
from harness.visitor import PHONE, Visitor

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "race.png"
SEED = 1
DEVICES: list[dict[str, Any]] = [{"viewport": {"width": 1180, "height": 700}}, PHONE]


def moves_until_a_chain(line: Sequence[str], after: int, length: int) -> Sequence[str]:
    """The line up to the first chain of that length that ends after so many moves."""
    end = next(n for n in range(after, len(line)) if "d" not in line[n - length : n])
    return line[:end]


async def race(browser: Browser, url: str) -> list[bytes]:
    """A picture of each screen, some way into the race."""
    players = []
    for device in DEVICES:
        context = await browser.new_context(base_url=url, device_scale_factor=2, **device)
        players.append(Visitor(await context.new_page()))
    host, friend = players
    await host.page.goto("/new/friend/tripeaks")
    await host.page.wait_for_url("**/r/*")  # a new server has yet to find its first deal
    await friend.page.goto(f"/r/{await host.code()}")
    await friend.button("I’m ready").wait_for()
    await host.page.get_by_label("Deal number").fill(str(SEED))
    await host.button("Set").click()
    await host.page.get_by_label("Seats").select_option("3")
    await host.button("Add bot").click()
    await start(host, friend)

    board, line = deal("tripeaks", SEED)

    async def play(player: Visitor, moves: Sequence[str]) -> None:
        position = board
        for move in moves:
            await player.page.wait_for_timeout(900)  # a person's pace, so that the bot keeps up
            position = await player.play(position, [move], player.by_mouse)

    await asyncio.gather(play(host, moves_until_a_chain(line, 8, 4)), play(friend, line[:16]))
    return await asyncio.gather(*(each.page.screenshot(animations="disabled") for each in players))


async def side_by_side(browser: Browser, pictures: list[bytes]) -> None:
    page = await browser.new_page(viewport={"width": 1524, "height": 700})
    sources = (base64.b64encode(picture).decode() for picture in pictures)
    await page.set_content(
        "<style>body { margin: 0; display: flex; justify-content: space-between }"
        "img { height: 700px; border-radius: 16px }</style>"
        + "".join(f'<img src="data:image/png;base64,{source}">' for source in sources)
    )
    await page.screenshot(path=PICTURE, omit_background=True)


async def main(url: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        await side_by_side(browser, await race(browser, url))


if __name__ == "__main__":
    with ServeProcess() as server:
        asyncio.run(main(server.url))
    print(f"Wrote {PICTURE}")
