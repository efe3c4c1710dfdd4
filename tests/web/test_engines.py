"""Firefox and WebKit play too, and the styles use nothing that Safari 16.4 lacks."""

import asyncio
import json
import re
import shutil

import pytest

from harness import engines
from harness.scenes import deal
from harness.visitor import source
from samedeal_server.gateway.http.assets import web_folder
from tests.support.games import gather
from tests.support.required import require

DOWN, UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
# A point of the card that nothing covers, once the table is still.
GRIP = """(() => {
    const card = document.querySelector('[data-id="%s"]');
    if (!card || card.closest(".table").getAnimations({subtree: true}).length) return null;
    const {x, y, width} = card.getBoundingClientRect();
    const point = {x: Math.round(x + width / 2), y: Math.round(y + width / 5)};
    return document.elementFromPoint(point.x, point.y) === card && JSON.stringify(point);
})()"""


@pytest.fixture(params=[("firefox", "firefox-esr"), ("webkit", "WebKitWebDriver")], ids=str)
async def window(request, tmp_path):
    engine, program = request.param
    require(shutil.which(program), f"no {program}: install it to play in {engine}")
    async with getattr(engines, engine)(tmp_path) as window:
        yield window


async def until(window, expression):
    async with asyncio.timeout(60):
        while not (value := await window.evaluate(expression)):
            await asyncio.sleep(0.05)
    return value


async def over(window, place):
    return {"type": "pointerMove", **json.loads(await until(window, GRIP % place))}


async def stored(window, moves):
    await until(window, f"""!!document.querySelector('[data-stored="{moves}"]')""")


@pytest.mark.slow
@pytest.mark.timeout(400)
async def test_tripeaks_is_raced_to_a_win_and_a_card_of_yukon_is_dragged(window, server, connect):
    rival = await connect(server)
    await window.go_to(f"{server.url}/r/{await gather(rival, seats=2)}")
    await rival.send("ready")
    ready = "[...document.querySelectorAll('button')].find((it) => /ready/.test(it.innerText))"
    await until(window, f"!!{ready}")
    await window.evaluate(f"{ready}.click()")
    board, line = deal("tripeaks", 1)
    for n, move in enumerate(line):
        await stored(window, n)
        await window.use_mouse([await over(window, source(board, move)), DOWN, UP])
        board = board.play(move)
    assert (await rival.expect("finished"))["standings"][0]["won"]
    await until(window, "document.querySelector('.result')?.innerText.includes('You win')")

    board, _ = deal("triple-yukon", 1)
    await window.go_to(f"{server.url}/solo/triple-yukon/1")
    await stored(window, 0)
    move = next(move for move in board.legal_moves() if "-t" in move)
    target = source(board, f"{move.split('-')[1]}-f")
    start, end = await over(window, source(board, move)), await over(window, target)
    await window.use_mouse([start, DOWN, start | {"y": start["y"] + 20}, end, UP])
    await stored(window, 1)
    paper = "getComputedStyle(document.querySelector('[data-id=\"%s\"]')).backgroundColor"
    assert await window.evaluate(paper % target) != "rgba(0, 0, 0, 0)"


def test_no_style_is_nested_or_needs_a_newer_safari():
    for sheet in (web_folder() / "styles").iterdir():
        text = re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.DOTALL)
        assert not re.search(r"light-dark|popover|@scope|@starting-style|&", text), sheet.name
        assert not re.search(r"(^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{", text), sheet.name
