"""One gesture is one action."""

import pytest
from playwright.async_api import expect

from harness.scenes import solo
from harness.visitor import PHONE
from tests.support.games import stock
from tests.web.rivals import hosting

pytestmark = pytest.mark.slow


async def middle(locator):
    await locator.scroll_into_view_if_needed()
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def double_tap(player, locator, between):
    """The taps are stamped 150 ms apart, however long the page takes to change between them."""
    point = await middle(locator)
    devtools = await player.page.context.new_cdp_session(player.page)
    now = await player.page.evaluate("Date.now() / 1000")

    async def tap(at):
        for phase, points in [("touchStart", [point]), ("touchEnd", [])]:
            event = {"type": phase, "touchPoints": points, "timestamp": at}
            await devtools.send("Input.dispatchTouchEvent", event)

    await tap(now)
    await between()
    await tap(now + 0.15)


def count(player, kind):
    return sum(frame["type"] == kind for frame in player.sent)


async def test_a_double_tap_on_remove_removes_one_guest(visit, server, connect):
    host, *_ = await hosting(visit, server, connect, "Ann", "Bo", seats=3)
    remove = host.button("Remove Ann")
    await double_tap(host, remove, lambda: expect(remove).to_have_count(0))
    await host.button("Add bot").dblclick()
    await host.button("I’m ready").dblclick()
    await host.button("Not ready").wait_for()
    assert [count(host, kind) for kind in ("remove", "add_bot", "ready")] == [1, 1, 1]


async def test_a_double_click_takes_one_bot_from_the_queue(visit, server, clock):
    await stock(server)
    player = await visit(server, "/queue/tripeaks")
    await player.sees("Looking for an opponent")
    await clock.advance(60_000)
    await player.button("Race a bot instead").dblclick()
    await player.sees("Same deal for everyone")
    assert count(player, "accept_bot") == 1


async def test_a_double_tap_on_done_leaves_the_question_open_but_undo_repeats(visit, server):
    player, board, line = await solo(visit, server, device=PHONE)
    await player.play(board, line[:2], player.by_touch)
    await double_tap(player, player.button("Undo"), player.stored)
    await player.stored(4)
    question = player.page.get_by_role("dialog")
    await double_tap(player, player.button("Done"), question.wait_for)
    await question.get_by_role("button", name="I’m done").click()
    await expect(player.result.get_by_role("heading")).to_be_visible()
