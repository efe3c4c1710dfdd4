"""Pyramid's table, where cards are picked in pairs."""

import pytest
from playwright.async_api import expect

from harness.scenes import solo
from harness.visitor import DESKTOP, PHONE
from samedeal_server.race.views import view
from tests.web.games.hands import press_until
from tests.web.games.openings import first_deal, winnable_seed

pytestmark = pytest.mark.slow


def piece_of(board, name):
    return name if name[0] == "p" else f"{name}{view(board).named[name].down}"


def touch(player):
    async def hand(board, move):
        for name in move.split("-"):
            await player.tap("draw" if name == "d" else piece_of(board, name))

    return hand


def keyboard(player):
    async def hand(board, move):
        if move == "d":
            return await player.page.keyboard.press("d")
        for name in move.split("-"):
            rank = view(board).named[name].up[-1][0].lower()
            await press_until(player, rank, piece_of(board, name).__eq__)
            await player.page.keyboard.press("Space" if "-" in move else "Enter")
        return None

    return hand


@pytest.mark.timeout(600)
@pytest.mark.parametrize(("hand", "device"), [(touch, PHONE), (keyboard, DESKTOP)])
async def test_a_game_is_won(visit, server, hand, device):
    player, board, line = await solo(visit, server, "pyramid", winnable_seed("pyramid"), device)
    await player.play(board, line, hand(player))
    await expect(player.heading("Cleared!")).to_be_visible()


@pytest.mark.parametrize("way", ["tapped", "dragged"])
async def test_a_pair_leaves_whichever_card_is_picked_first(visit, server, way):
    seed, _, move = first_deal(
        "pyramid", lambda board: next((m for m in board.legal_moves() if "-p" in m), None)
    )
    player = await visit(server, f"/solo/pyramid/{seed}", PHONE)
    await player.stored(0)
    (low, high), cards = move.split("-"), await player.cards()
    if way == "tapped":
        await player.tap(high)
        await expect(player.card(low)).to_have_attribute("data-mark", "target")
        await player.tap(low)
    else:
        await player.drag(await player.grip(high), await player.grip(low))
    await player.stored(1)
    assert player.sent[-1]["move"] == move
    names = (cards[name].split(",")[0] for name in (low, high))
    await expect(player.page.get_by_role("log")).to_have_text(" and ".join(names))
    await expect(player.page.locator(".felt .card")).to_have_count(50)


async def test_the_draw_button_counts_the_passes_and_stops_after_the_third(visit, server):
    player, board, _ = await solo(visit, server, "pyramid", winnable_seed("pyramid"), PHONE)
    assert (await player.cards())["draw"] == "draw, pass 1 of 3"
    board = await player.skip(board, ["d"] * 24)
    assert (await player.cards())["draw"] == "turn the waste over"
    board = await player.play(board, ["d"], touch(player))
    assert (await player.cards())["draw"] == "draw, pass 2 of 3"
    await player.skip(board, ["d"] * 49)
    assert (await player.cards())["draw"] == "no more draws"
