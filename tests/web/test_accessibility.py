"""A quick look at one screen. tour/ looks at them all."""

from axe_playwright_python.async_playwright import Axe

from harness.scenes import solo
from harness.visitor import PHONE


async def test_axe_finds_nothing_on_the_table(visit, server):
    player, *_ = await solo(visit, server, device=PHONE)
    results = await Axe().run(player.page)
    assert not results.violations_count, results.generate_report()
