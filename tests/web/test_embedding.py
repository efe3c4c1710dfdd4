import pytest
from playwright.async_api import expect
from websockets.asyncio.server import serve

from tests.support.games import play_daily, stock

pytestmark = pytest.mark.slow


async def test_another_site_frames_a_live_leaderboard_but_no_page_that_acts(
    visit, server, connect, clock
):
    await stock(server)
    await play_daily(clock, await connect(server, name="<b>Ann"), 2, 1000)
    reader = await visit(server, "/daily/tripeaks")
    await reader.button("Embed").click()
    await reader.button("Copy code").click()
    html = f"{await reader.clipboard()}<iframe id='app' src='{server.url}/settings'></iframe>"

    def answer(connection, request):
        response = connection.respond(200, html)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/html"
        return response

    async with serve(None, "127.0.0.1", 0, process_request=answer) as other:
        await reader.page.clock.install()
        reader.sent.clear()
        await reader.page.goto(f"http://127.0.0.1:{other.sockets[0].getsockname()[1]}/")
        names = reader.page.frame_locator("[title='TriPeaks leaderboard']").locator(".name")
        await expect(names).to_have_text(["<b>Ann"])
        await play_daily(clock, await connect(server, name="Bo"), 3, 1000)
        await reader.page.clock.fast_forward(15_000)
        await expect(names).to_have_text(["Bo", "<b>Ann"])
        assert any("frame-ancestors" in error for error in reader.errors)
        assert not reader.has_sent("hello")
        reader.forgive("frame-ancestors")
        await reader.page.close()


async def test_ten_rows_fit_the_suggested_frame_and_a_deleted_club_leaves_a_sentence(
    visit, server, connect, clock
):
    await stock(server)
    owner = await connect(server)
    club = await owner.ask("club", "create_club", name="W" * 40)
    for progress in range(1, 11):
        member = await connect(server, name="W" * 20)
        await member.ask("club", "join_club", invite=club["invite"])
        await play_daily(clock, member, progress, 1000)
    reader = await visit(server, "/", {"viewport": {"width": 400, "height": 480}})
    await reader.page.clock.install()
    await reader.page.goto(f"/embed/weekly/tripeaks/today?club={club['id']}")
    await expect(reader.page.locator("tbody .tag")).to_have_count(10)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert await reader.page.evaluate(size) == [400, 480]

    await owner.ask("clubs", "delete_club", id=club["id"])
    await reader.page.clock.fast_forward(15_000)
    await expect(reader.page.get_by_role("alert")).to_contain_text("There is no such club.")
    reader.forgive("status of 404")
