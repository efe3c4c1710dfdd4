"""A lost game leads to where it went wrong, and to another try from there."""

import json
import re

import pytest
from playwright.async_api import expect

from harness.clock import at
from harness.deals import SEED
from harness.scenes import deal
from harness.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from harness.waiting import eventually
from samedeal_server.games import board_from_seed
from samedeal_server.solver import solve
from tests.support.games import finish, play_daily, start_race, stock
from tests.web.people import become
from tests.web.scenes import BLUNDER, BLUNDER_SEED

pytestmark = pytest.mark.slow

BOARD, LINE = deal("tripeaks", SEED)
SHORT_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
# Everything down to the playback is on the first screen, and the playback covers no card.
_FITS = """() => {
    const box = (it) => document.querySelector(it).getBoundingClientRect();
    return box(".analysis").bottom <= innerHeight && box(".boards").bottom <= box(".playback").top;
}"""
# The cards around which a move of that kind is drawn.
_OUTLINED = """(kind) => {
    const ring = document.querySelector(`.move-arrows .${kind} rect`).getBoundingClientRect();
    return [...document.querySelectorAll(".table [aria-label]")].filter((card) => {
        const {x, y} = card.getBoundingClientRect();
        return Math.hypot(x - ring.x, y - ring.y) < 6;
    }).map((card) => card.ariaLabel.split(",")[0]);
}"""


def analysis(visitor):
    return visitor.page.get_by_role("region", name="Analysis")


async def blunder(visit, server, device=DESKTOP):
    """A player at the analysis of a FreeCell game lost by its last move, and the cards before."""
    player = await visit(server, f"/solo/freecell/{BLUNDER_SEED}", device)
    board = await player.skip(board_from_seed("freecell", BLUNDER_SEED), BLUNDER[:-1])
    cards = await player.cards()
    await player.skip(board, BLUNDER[-1:])
    await player.give_up()
    await player.link("What went wrong?").click()
    await expect(analysis(player)).to_contain_text(f"Move {len(BLUNDER)} was a mistake")
    await player.sees("Better move")
    return player, board, cards


@pytest.mark.parametrize(
    "device", [SHORT_PHONE, PHONE_ON_ITS_SIDE, DESKTOP], ids=["phone", "side", "desktop"]
)
async def test_a_mistake_is_said_and_drawn_on_the_first_screen(visit, server, device):
    player, _, cards = await blunder(visit, server, device)
    page = player.page
    assert await player.cards() == cards
    assert await page.evaluate(_FITS)
    await expect(page.get_by_role("img", name="Turning point at")).to_be_in_viewport()
    for kind, label in {"loses": "Move played", "wins": "Better move"}.items():
        [card] = await page.evaluate(_OUTLINED, kind)
        await player.sees(f"{label}: {card} to ")

    await player.button("See how to win").click()
    await page.keyboard.press("ArrowRight")
    await player.sees("Move 1 of")
    await player.sees("Next move: ")
    await page.get_by_label("Timeline").press("End")
    await player.sees(re.compile(r"Move (\d+) of \1"))
    await expect(page.get_by_label("foundation, king of")).to_have_count(4)
    await player.button("Go to the turning point").click()
    await player.sees("Better move")


async def test_a_mistake_is_tried_again_until_it_is_solved(visit, server):
    player, board, cards = await blunder(visit, server)
    page, n = player.page, len(BLUNDER) - 1
    await player.link("Try again from here").dblclick()
    await player.stored(n)
    assert await player.cards() == cards
    assert [it["n"] for it in player.sent if it["type"] == "retry"] == [n]
    await expect(player.button("Restart")).to_be_disabled()

    await player.skip(board, BLUNDER[-1:])
    await page.reload()
    await player.stored(n + 1)
    await player.button("Restart").click()
    await page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    await player.stored(n)
    await player.give_up()
    await player.link("Try again").click()
    await expect(player.result).to_have_count(0)
    await player.stored(n)
    await page.go_back()
    await player.sees("Better move")

    await page.locator("header .me").click()
    positions = page.get_by_role("region", name="Positions to solve")
    await expect(positions.get_by_role("listitem")).to_have_count(1)
    await expect(positions).not_to_contain_text("Solved")
    await player.link(f"FreeCell, after move {n}").click()
    await player.stored(n)
    await player.skip(board, solve(board).moves)
    await expect(player.heading("Cleared!")).to_be_visible()
    await expect(player.link("Back to the analysis")).to_be_visible()
    await player.link("Profile").click()
    await expect(positions).to_contain_text("Solved")


async def test_the_profile_finds_mistakes_in_games_whose_analysis_was_never_opened(
    visit, server, connect, clock
):
    ann = await connect(server)
    await start_race(clock, ann, seed="2")  # its fourth draw is a mistake
    await ann.play(*"dddd")
    await finish(ann)
    await stock(server)
    await play_daily(clock, ann, 3, 5000)  # which is sealed, and must be passed over
    player = await become(visit, server, ann, PHONE)
    await player.page.goto(f"/player/{ann.id}")
    await player.link("TriPeaks, after move 3").click()
    await player.stored(3)
    assert len({it["code"] for it in player.sent if it["type"] == "analyse"}) == 2


async def test_a_long_pause_leads_to_its_position_and_back_returns_there(
    visit, server, connect, clock
):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    await start_race(clock, ann, bo)
    for seconds, move in zip([2, 9, 3, 20, 5], LINE, strict=False):
        await clock.advance(seconds * 1000)
        await ann.play(move)
    code = (await finish(ann, bo))["replay"]

    player = await become(visit, server, ann, PHONE)
    await player.page.goto(f"/replay/{code}")
    await player.sees("You could still win when the game ended.")
    pauses = player.page.get_by_label("Where the time went").get_by_role("button")
    await expect(pauses).to_have_text(
        ["0:20.0 before move 4", "0:09.0 before move 2", "0:05.0 before move 5"]
    )
    await pauses.first.click()
    await player.sees("0:14 / 0:39")
    cards = await player.cards()
    await player.link("Try again from here").click()
    await player.stored(3)
    assert await player.cards() == cards
    await player.page.go_back()
    await player.sees("You could still win when the game ended.")
    await player.sees("0:14 / 0:39")

    await player.page.get_by_label("Whose run").select_option("Bo")
    await player.sees("Bo could still win when the game ended.")
    await expect(player.link("Try again from here")).to_have_count(0)


async def test_only_what_is_proven_is_said_and_progress_shows_meanwhile(
    visit, server, connect, clock
):
    ann = await connect(server, name="Ann")
    await start_race(clock, ann, bo := await connect(server))
    await ann.play(LINE[0], LINE[1], "undo", "redo", LINE[2])
    code = (await finish(ann, bo))["replay"]
    player = await become(visit, server, ann)
    held = []

    def hold_the_answer(socket):
        far = socket.connect_to_server()
        far.on_message(
            lambda it: held.append((socket, it)) if '"analys' in it[:20] else socket.send(it)
        )

    await player.page.route_web_socket("**/ws", hold_the_answer)
    await player.page.goto(f"/replay/{code}")
    await eventually(lambda: held and '"analysed"' in held[-1][1], "the analysis")
    socket, found = held[-1][0], json.loads(held[-1][1])
    socket.send(json.dumps({"type": "analysing", "code": code, "player": ann.id, "percent": 40}))
    await expect(player.bar("The solver is looking…")).to_have_js_property("value", 40)

    # The rest depends on where a search gives up, so the real answer is varied.
    lines = [found["lines"][0] | {"origin": "last_winnable"}]
    for change, text, blamed in [
        ({"lost_at": 4, "foreseeable": False}, "Bad luck: move 4 lost the game", 1),
        ({}, "You could still win after move 1. The solver found no win after that", 0),
        ({"last_winnable": None, "winnable": None}, "The solver could not decide", 0),
        ({"last_winnable": None, "winnable": False}, "This deal cannot be won", 0),
    ]:
        socket.send(json.dumps(found | {"last_winnable": 1, "lines": lines} | change))
        await expect(analysis(player)).to_contain_text(text)
        await expect(player.page.locator(".move-arrows .loses")).to_have_count(blamed)
        await expect(analysis(player)).not_to_contain_text("redo")


async def test_a_lost_daily_leads_to_its_analysis_once_it_has_opened(visit, server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server)
    ann = await connect(server)
    await play_daily(clock, ann, 5, 10_000)
    player = await become(visit, server, ann)
    await player.page.goto("/daily/tripeaks")
    await player.sees("Your result")
    await expect(player.link("What went wrong?")).to_have_count(0)
    await clock.set(at("2031-05-21 06:00"))
    await player.page.goto("/daily/tripeaks/2031-05-20")
    await player.link("What went wrong?").click()
    await player.sees("You could still win when the game ended.")
