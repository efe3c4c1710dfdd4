"""Keyboards without Latin letters, and a browser's translator."""

import pytest
from playwright.async_api import expect

from harness.scenes import solo
from tests.web.games.openings import first_deal

pytestmark = pytest.mark.slow

_PRESS = "(init) => document.body.dispatchEvent(new KeyboardEvent('keydown', init))"
# As Chromium's does, but into capitals. Each element's words become one translation.
_TRANSLATE = """() => {
    for (const element of document.querySelectorAll("#app :not(font, svg *)")) {
        const texts = [...element.childNodes].filter((it) => it instanceof Text && it.data.trim());
        if (!texts.length) continue;
        const font = document.createElement("font");
        font.textContent = texts.map((text) => text.data).join("").toUpperCase();
        texts[0].before(font);
        texts.forEach((text) => text.remove());
    }
}"""


async def press(player, key, code, **held):
    await player.page.evaluate(_PRESS, {"key": key, "code": code, "bubbles": True, **held})


def lone_queen(board):
    queens = [f"p{slot}" for slot in board.uncovered if board.layout[slot][0] == "Q"]
    return len(queens) == 1 and queens[0] in board.legal_moves() and queens[0]


@pytest.mark.parametrize("keys", ["вяй", "δζ;", "يئض"], ids=["Russian", "Greek", "Arabic"])
async def test_keys_work_by_their_place_on_a_layout_without_latin_letters(visit, server, keys):
    seed, _, queen = first_deal("tripeaks", lone_queen)
    player = await visit(server, f"/solo/tripeaks/{seed}")
    await player.stored(0)
    for key, code in zip(keys, ["KeyD", "KeyZ", "KeyQ"], strict=True):
        await press(player, key, code, ctrlKey=code == "KeyZ")
        await player.stored()
    await press(player, "u", "KeyF")  # Dvorak: a Latin letter is itself, wherever it lies
    await player.stored()
    moves = [frame["move"] for frame in player.sent if "move" in frame]
    assert moves == ["d", "undo", queen, "undo"]


async def test_the_clock_and_the_score_go_on_under_a_translator(visit, server):
    player, board, line = await solo(visit, server)
    timer, score = player.page.get_by_role("timer"), player.page.locator(".racer .score")
    for move in line[:4]:
        await player.page.evaluate(_TRANSLATE)
        board = await player.play(board, [move], player.by_mouse)
        await expect(score).to_have_text(str(board.progress))
    assert board.progress
    await player.page.evaluate(_TRANSLATE)
    await expect(timer).not_to_have_text(await timer.inner_text())
    await expect(timer.locator("font")).to_have_count(0)
    await expect(player.page.locator("h1")).to_have_text("TRIPEAKS")


async def test_buttons_and_other_screens_go_on_under_a_translator(visit, server):
    host = await visit(server, "/new/friend/tripeaks")
    button = await host.button("I’m ready").element_handle()
    await host.page.evaluate(_TRANSLATE)
    translation = await button.text_content()
    await button.click()
    await host.page.wait_for_function(
        "([button, old]) => button.textContent !== old", arg=[button, translation]
    )
    assert translation not in await button.text_content()
