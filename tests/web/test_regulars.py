"""The screens of a player who has been here a while."""

from datetime import date

from playwright.async_api import expect

from harness.clock import at
from samedeal_server.services.parsing import DAY_MS
from tests.support.games import finish, line_to, play_daily, quick_match, stock


async def test_a_regular_sees_their_chart_badge_namesake_and_place_far_down_the_board(
    servers, connect, clock, visit
):
    server = await servers(message_burst=5000)
    await stock(server, 31)
    ann, namesake = await connect(server, name="Zoë"), await connect(server, name="Zoë")
    for day in range(29):
        await clock.set(at("2031-02-01 12:00") + day * DAY_MS)
        await play_daily(clock, ann, 1, 1000)
    for wait_ms in (0, 9000):
        await quick_match(clock, ann, namesake, wait_ms=wait_ms)
        await ann.play(*line_to(1))
        await finish(ann, namesake)
    for i in range(30):
        await server.services.store.rankings.enter("tripeaks", date(2031, 3, 1), f"p{i}", (28, i))

    zoe = await visit(server, f"/me#token={ann.token}")
    await expect(zoe.link("Zoë")).to_be_visible()
    await zoe.page.goto(f"/player/{ann.id}")
    await expect(zoe.page.get_by_label("Rating over time")).to_be_visible()
    await zoe.sees("All of February 2031")
    await zoe.sees(f"#{namesake.id[:4]}")
    await zoe.page.goto("/daily/tripeaks")
    await zoe.sees("Around you")
    await zoe.sees("31st of 31")
