"""One gesture is one action."""

import pytest
from playwright.async_api import expect

from harness.scenes import solo
from harness.visitor import DESKTOP, PHONE, source
from tests.web.games.openings import first_deal

pytestmark = pytest.mark.slow


async def tap_quickly(player, point, times):
    """The taps carry their own times, 150 ms apart, however slow the machine is."""
    devtools = await player.page.context.new_cdp_session(player.page)
    start = await player.page.evaluate("Date.now() / 1000")
    for tap in range(times):
        at = {"timestamp": start + tap * 0.15}
        if player.page.viewport_size == PHONE["viewport"]:
            for phase, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": phase, "touchPoints": points}
                await devtools.send("Input.dispatchTouchEvent", event | at)
        else:
            for phase in ("mousePressed", "mouseReleased"):
                event = {"type": phase, "button": "left", "clickCount": tap + 1}
                await devtools.send("Input.dispatchMouseEvent", event | point | at)
        yield tap + 1


def card_on_a_playable_card(board):
    """The top card of a pile, which has one place to go, and then so has the card beneath it."""
    for pile in range(1, len(board.piles)):
        top = source(board, f"t{pile}-f")
        moves = [m for m in board.legal_moves() if m.startswith((f"{top}-", f"t{pile}-"))]
        if len(moves) == 1:
            beneath = source(after := board.play(moves[0]), f"t{pile}-f")
            if any(move.startswith(f"{beneath}-") for move in after.legal_moves()):
                return top
    return None


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
async def test_a_double_tap_does_not_play_the_card_beneath(visit, server, device):
    seed, _, top = first_deal("yukon", card_on_a_playable_card)
    player = await visit(server, f"/solo/yukon/{seed}", device)
    await player.stored(0)
    async for _ in tap_quickly(player, await player.grip(top), 2):
        await player.stored(1)
    await player.page.keyboard.press("u")
    await player.stored(2)
    assert player.sent[-1]["move"] == "undo"


def chain_into_the_next_row(board):
    """Two neighbours of the base row, and then the card that they covered."""
    for slot in range(9, 18):
        line, at = [f"p{slot + 9}", f"p{slot + 10}", f"p{slot}"], board
        for move in line:
            at = at and move in at.legal_moves() and at.play(move)
        if at:
            return line
    return None


async def test_a_double_tap_in_tripeaks_does_not_play_the_card_that_it_turned(visit, server):
    seed, _, (first, second, turned) = first_deal("tripeaks", chain_into_the_next_row)
    player = await visit(server, f"/solo/tripeaks/{seed}", PHONE)
    await player.stored(0)
    await player.tap(first)
    box = await player.card(second).bounding_box()
    async for _ in tap_quickly(player, {"x": box["x"] + 8, "y": box["y"] + 8}, 2):
        await player.stored(2)
    assert turned in await player.cards()


async def test_quick_taps_on_the_stock_and_on_undo_all_count(visit, server):
    player, *_ = await solo(visit, server, device=PHONE)
    async for taps in tap_quickly(player, await player.grip("d22"), 4):
        await player.stored(taps)
    await player.page.reload()  # so that the page cannot foresee the undos
    await player.stored(4)
    box = await player.button("Undo").bounding_box()
    async for _ in tap_quickly(player, {"x": box["x"] + 20, "y": box["y"] + 20}, 4):
        pass
    await player.stored(8)
    assert "draw from the stock, 23 left" in (await player.cards()).values()


async def test_a_hint_shows_while_a_card_is_selected_and_when_asked_for_again(visit, server):
    player, board, _ = await solo(visit, server, "triple-yukon")
    for _ in range(2):
        await player.card(source(board, "t3-f")).press("Space")
        await expect(player.page.locator("[data-mark=held]")).to_have_count(1)
        await player.button("Hint").click()
        await expect(player.page.locator("[data-mark=hint]")).to_have_count(1)
        await expect(player.page.locator("[data-mark=held]")).to_have_count(0)


async def test_a_double_tap_deals_one_row_in_spider(visit, server):
    player, *_ = await solo(visit, server, "spider-1", device=PHONE)
    async for _ in tap_quickly(player, await player.grip("d49"), 2):
        await player.stored(1)
    await player.page.keyboard.press("u")
    await player.stored(2)
    assert player.sent[-1]["move"] == "undo"
