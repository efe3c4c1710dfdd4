import pytest
from axe_playwright_python.async_playwright import Axe

from harness.scenes import solo, start
from harness.visitor import DESKTOP, PHONE
from tests.web.scenes import secret_deal


async def test_axe_finds_nothing_on_the_table(visit, server):
    player, *_ = await solo(visit, server, device=PHONE)
    results = await Axe().run(player.page)
    assert not results.violations_count, results.generate_report()


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize(("theme", "device"), [("light", DESKTOP), ("dark", PHONE)])
async def test_axe_finds_nothing_on_any_screen(visit, server, store, theme, device):
    player, rival = await visit(server, device=device, color_scheme=theme), await visit(server)
    page, axe, found = player.page, Axe(), []

    async def check(text, path=None):
        if path:
            await page.goto(path)
        await player.sees(text)
        results = await axe.run(page)
        if results.violations_count:
            found.append(f"{page.url}: {results.generate_report()}")
        if (
            await page.evaluate("document.documentElement.scrollWidth")
            > page.viewport_size["width"]
        ):
            found.append(f"{page.url} scrolls sideways")

    me = await player.player()
    await check("Triple Yukon")
    await check("Nobody is racing", "/tv")
    await check("Open seat", "/new/friend/tripeaks")
    await check("Looking for an opponent", "/queue/tripeaks")
    await rival.page.goto("/queue/tripeaks")
    board, line = await secret_deal(store, player)
    code = await player.code()
    await check("Rated")
    await check("sealed", "/watch")
    await page.goto(f"/r/{code}")
    await player.win(board, line, player.by_mouse)
    await check("Deal verified")
    await check("Longest chain", f"/replay/{code}")
    await check("Who has tried", f"/ghost/{code}/{me['id']}")
    await check("Ratings come from", "/ladder/tripeaks")

    await page.goto("/daily/tripeaks/today/play")
    await player.stored(0)
    await player.button("Done").click()
    await check("Stop here?")
    await player.button("I’m done").click()
    await check("Share result")
    await check("Your result", "/daily/tripeaks")
    await check("History", f"/player/{me['id']}")

    await rival.page.goto("/new/friend/yukon")
    await rival.button("Add bot").click()
    await start(rival)
    await check("watching", f"/watch/{await rival.code()}")
    await check("#1", "/solo/triple-yukon/1")
    await player.button("How to play").click()
    await check("Tips")
    await check("One up or one down", "/learn/tripeaks")
    await check("Export my data", "/settings")
    await check("This link has expired", "/r/ZZZZZZ")
    await check("Get your player back", "/me")
    assert not found, "\n".join(found)
