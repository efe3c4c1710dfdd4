import asyncio

import pytest
from axe_playwright_python.async_playwright import Axe
from click.testing import CliRunner
from playwright.async_api import expect

from harness.visitor import PHONE
from samedeal_server.cli import main
from tests.support.games import play_daily, stock
from tests.support.sockets import get
from tests.web.people import become

pytestmark = pytest.mark.slow


async def test_a_report_is_taken_through_to_a_ban(visit, server, store, connect, clock):
    await stock(server)
    cheat, meg = [await connect(server, name=name) for name in ("Admin", "Meg")]
    await play_daily(clock, cheat, 20, 1000)
    await play_daily(clock, meg, 3, 9000)
    shown = cheat.heard[0]["shown_as"]

    async def on_the_daily():
        table = (await get(server, "/api/daily/tripeaks/today")).json
        return [entry["name"] for entry in table["entries"]]

    ann = await visit(server, f"/player/{cheat.id}", PHONE)
    await ann.player()
    await ann.button("Report").click()
    await ann.page.get_by_label("What to report").select_option(cheat.code)
    await ann.page.get_by_label("What is wrong?").fill("<b>Twenty</b> cards in a second")
    await ann.button("Send report").click()
    await ann.sees("It is saved for whoever runs this server")
    await ann.button("Block").click()
    await ann.button("Block them").click()
    await expect(ann.button("Unblock")).to_be_visible()
    await ann.link("Settings").click()
    await expect(ann.page.get_by_role("region", name="Blocked players")).to_contain_text(shown)
    await ann.button("Unblock").click()
    await ann.sees("is unblocked")
    await ann.page.goto(f"{server.url}/moderation")
    await ann.sees("Only a moderator can do that")

    mod = await become(visit, server, meg)
    await mod.link("Settings").click()
    words = ["admin", "moderator", meg.id, "--redis-url", store.url]
    assert (await asyncio.to_thread(CliRunner().invoke, main, words)).exit_code == 0
    await mod.link("Moderation").click()
    case = mod.page.get_by_role("article")
    for text in ("Admin", f"shown as {shown}", "<b>Twenty</b> cards in a second"):
        await expect(case).to_contain_text(text)
    assert (await Axe().run(mod.page)).response["violations"] == []
    await mod.link(f"Replay of {cheat.code}").click()
    await expect(mod.heading("TriPeaks replay")).to_be_visible()
    await mod.page.go_back()

    await mod.button("Ban").click()
    await mod.page.get_by_label("Note for the log").fill("A script")
    await mod.button("Confirm").click()
    await mod.sees("Nothing is waiting")
    assert await on_the_daily() == ["Meg"]
    assert await cheat.refused("queue", variant="tripeaks") == "banned"

    await mod.page.get_by_role("region", name="Log").get_by_role("link", name=shown).click()
    await expect(mod.button("Lift the ban")).to_be_visible()
    await mod.button("Undo").click()
    await mod.sees("undone by Meg")
    assert await on_the_daily() == [shown, "Meg"]
    await mod.button("Rename").click()
    await mod.page.get_by_label("New name").fill("Kind")
    await mod.button("Confirm").click()
    await mod.sees("Renamed from Admin to Kind")


async def test_a_report_that_a_moderator_has_dismissed_is_not_thanked_for_again(
    visit, server, connect, clock
):
    await stock(server)
    bo, meg = [await connect(server) for _ in range(2)]
    await server.services.store.players.set_moderator(meg.id, True)
    await play_daily(clock, bo, 3, 1000)
    ann = await visit(server, f"/player/{bo.id}")
    await ann.player()
    for answer in ("It is saved for whoever runs this server", "You have already reported this"):
        await ann.button("Report").click()
        await ann.page.get_by_label("What to report").select_option(bo.code)
        await ann.button("Send report").press("Enter")
        await ann.sees(answer)
        await meg.ask("dossier", "moderate", action="dismiss", player=bo.id, code=bo.code)
