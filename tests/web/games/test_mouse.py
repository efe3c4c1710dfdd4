"""The table, played with the habits of Microsoft Solitaire: no move is made that was not meant."""

import itertools
import re

import pytest
from playwright.async_api import expect

from harness.deals import SEED
from harness.scenes import room, solo, start
from harness.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from harness.waiting import eventually
from samedeal_server.games import board_from_seed
from tests.web.games.hands import card_of, start_of, top_of
from tests.web.games.openings import first_deal, first_position
from tests.web.games.test_piles import run_too_long
from tests.web.test_table import line_to_a_long_pile

pytestmark = pytest.mark.slow

# In FreeCell's deal 1, the 6♠ tops pile 1, and the 10♣ lies on the 7♦.
SIX, SEVEN, PARK_THE_TEN = "t0.6", "t7.4", ["t7-c"]
UNCOVER_THE_ACE = ["t5-c", "t5-c"]
# In Klondike's deal 7, the Q♠ fits on the K♥ and not on the 7♣ between them.
QUEEN, SEVEN_OF_CLUBS, KING = "t4.4", "t5.5", "t6.6"


class Mouse:
    """Its events carry their own times, however slow the machine is."""

    def __init__(self, player, devtools, now):
        self.player, self.devtools, self.now = player, devtools, now

    @classmethod
    async def of(cls, player):
        devtools = await player.page.context.new_cdp_session(player.page)
        return cls(player, devtools, await player.page.evaluate("Date.now() / 1000"))

    async def send(self, phase, at, after=0.03, button="left"):
        self.now += after
        point = await self.player.grip(at) if isinstance(at, str) else at
        event = {"type": f"mouse{phase}", "button": button, "clickCount": 1, "timestamp": self.now}
        await self.devtools.send("Input.dispatchMouseEvent", event | point)
        return point

    async def click(self, at, after=3, button="left"):
        return await self.send(
            "Released", await self.send("Pressed", at, after, button), 0.03, button
        )

    async def carry(self, start, end):
        await self.send("Pressed", start, 3)
        return await self.send("Moved", end, 0.3)

    async def drag(self, start, end):
        await self.send("Released", await self.carry(start, end))

    async def right_click_the_felt(self):
        await self.click({"x": 3, "y": 3}, button="right")


async def table(visit, server, variant, seed, line=(), device=DESKTOP, settings=()):
    player = await visit(server, f"/solo/{variant}/{seed}", device)
    await player.stored(0)
    await player.skip(board_from_seed(variant, seed), line)
    for setting in settings:
        await player.button("Settings").click()
        await player.page.get_by_label(setting).check()
        await player.button("Close").click()
    player.skipped = len(line)
    return player, await Mouse.of(player)


async def moves_of(player):
    """All that the table has played. A hint is asked for, since it is sent after any of them."""
    player.sent = [frame for frame in player.sent if frame["type"] != "hint"]
    await player.page.keyboard.press("h")
    await eventually(lambda: player.has_sent("hint"), "the page to ask for a hint")
    return [frame["move"] for frame in player.sent if frame.get("n", 0) > player.skipped]


async def test_a_right_click_sends_a_card_home_and_on_the_felt_all_that_can_go(visit, server):
    player, mouse = await table(visit, server, "freecell", 1, UNCOVER_THE_ACE)
    await mouse.click(SIX, button="right")
    await mouse.click("t5.3", button="right")
    await player.stored(3)
    assert await moves_of(player) == ["t5-f"]
    await mouse.right_click_the_felt()
    await player.stored(4)
    assert {"foundation, 2 of clubs", "foundation, ace of spades"} <= {
        *(await player.cards()).values()
    }


async def test_a_right_click_on_the_felt_also_sends_cards_that_collect_would_keep(visit, server):
    def unsafe(board):
        return not board.can_collect and any(map(board.goes_home, board.legal_moves()))

    line, board, _ = first_position("freecell", unsafe)
    player, mouse = await table(visit, server, "freecell", SEED, line)
    await mouse.right_click_the_felt()
    while move := next(filter(board.goes_home, board.legal_moves()), None):
        board = board.play(move)
    await expect(player.page.locator("[data-id^=f].card")).to_have_count(board.progress)


@pytest.mark.parametrize("second", ["its place", "the card there", "the same spot"])
async def test_a_second_click_of_one_gesture_is_no_new_move(visit, server, second):
    player, mouse = await table(visit, server, "freecell", 1, PARK_THE_TEN)
    spot = await mouse.click(SIX)
    await player.stored(2)
    at, after = {"its place": (SEVEN, 1.2), "the card there": ("t7.5", 1.2)}.get(
        second, (spot, 0.48)
    )
    await mouse.click(at, after)
    assert await moves_of(player) == ["t0.6-t7"]
    await mouse.click("t7.5")
    await player.stored(3)


async def test_a_click_on_the_place_of_a_run_that_is_too_long_plays_nothing(visit, server):
    def with_one_cell(board):
        line = []
        while board.free_cells:
            line.append([move for move in board.legal_moves() if move.endswith("-c")][-1])
            board = board.play(line[-1])
        if not (start := run_too_long(board)):
            return None
        card = card_of(board, start)
        piles = [f"t{n}" for n, pile in enumerate(board.piles[:8]) if card in pile.takes]
        return line, start, top_of(board, piles[0])

    line, _, (more, start, place) = first_position("freecell", with_one_cell)
    player, mouse = await table(visit, server, "freecell", SEED, [*line, *more])
    await mouse.click(start)
    await mouse.click(place, 1)
    await player.sees("there is room to move 1")
    await expect(player.page.locator("[data-mark=held]")).to_have_count(0)
    assert await moves_of(player) == []


async def test_a_setting_makes_a_click_pick_a_card_up(visit, server):
    settings = ["A click picks a card up"]
    player, mouse = await table(visit, server, "freecell", 1, PARK_THE_TEN, settings=settings)
    await mouse.click(SIX)
    await expect(player.card(SIX)).to_have_attribute("data-mark", "held")
    await mouse.click("t1.6")
    await player.sees("The 6 of spades cannot go there.")
    for place in (SEVEN, SIX, SIX, "c2"):
        await mouse.click(place)
    assert (await player.cards())["c2.0"] == "6 of spades, cell 3"
    await mouse.click(await mouse.click("c2.0"), 0.48)
    assert await moves_of(player) == ["t0-c", "c1-t7"]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
async def test_a_card_dropped_on_a_wrong_pile_goes_back_and_a_near_miss_lands(
    visit, server, device
):
    player, mouse = await table(visit, server, "klondike", 7, device=device)
    drag = mouse.drag if device is DESKTOP else player.drag
    queen, wrong, king = [await player.grip(at) for at in (QUEEN, SEVEN_OF_CLUBS, KING)]
    await drag(queen, wrong)
    assert await moves_of(player) == []
    await drag(await player.grip(QUEEN), king | {"x": 0.4 * king["x"] + 0.6 * wrong["x"]})
    assert await moves_of(player) == ["t4.4-t6"]


async def test_a_card_stays_in_the_cell_that_it_was_dropped_on(visit, server):
    player, mouse = await table(visit, server, "freecell", 1, PARK_THE_TEN)
    for wrong in ("f0.0", "f3.0", "c0.0"):
        await mouse.drag(SIX, wrong)
        assert await moves_of(player) == []
    await mouse.drag(SIX, "c3")
    await player.stored(2)
    await mouse.click("t1.6")
    await player.stored(3)
    await player.resize({"width": 1100, "height": 700})
    await mouse.drag("c3.0", SEVEN)
    await player.stored(4)
    await player.button("Undo").click()
    await player.stored(5)
    cells = [label for label in (await player.cards()).values() if "cell" in label]
    expected = ["10 of clubs, cell 1", "9 of clubs, cell 2", "cell 3, empty", "6 of spades, cell 4"]
    assert sorted(cells) == sorted(expected)


async def test_esc_in_a_drag_puts_the_card_back(visit, server):
    player, mouse = await table(visit, server, "klondike", 7)
    before = await player.card(QUEEN).bounding_box()
    there = await mouse.carry(QUEEN, KING)
    await expect(player.page.locator(".carried")).to_have_count(1)
    await player.page.keyboard.press("Escape")
    await expect(player.page.locator(".carried")).to_have_count(0)
    await mouse.send("Released", there)
    assert await moves_of(player) == []
    assert await player.card(QUEEN).bounding_box() == before


@pytest.mark.parametrize("key", ["Space", "Enter"])
async def test_a_card_that_cannot_take_the_one_in_hand_says_so(visit, server, key):
    player, _ = await table(visit, server, "klondike", 7)
    await player.card(KING).press("Space")
    await player.card(QUEEN).press(key)
    await player.sees("The king of hearts cannot go there.")
    assert await moves_of(player) == []


async def test_enter_held_down_plays_one_card(visit, server):
    player, _ = await table(visit, server, "freecell", 1)
    await player.card(SIX).focus()
    for _ in range(3):
        await player.page.keyboard.down("Enter")
    assert await moves_of(player) == ["t0-c"]


@pytest.mark.parametrize("variant", ["freecell", "tripeaks", "pyramid"])
async def test_enter_plays_the_hint_even_before_it_has_come(visit, proxy, variant):
    player, _ = await table(visit, proxy, variant, 1)
    hints = []
    await player.page.expose_function("hinted", hints.append)
    await player.page.evaluate("""async () => {
        const main = document.querySelector("script[src]").src;
        const {connection} = await import(new URL("app/start.js", main));
        connection.on("hinted", ({move}) => hinted(move));
    }""")
    await player.page.keyboard.press("ArrowLeft")
    await player.page.keyboard.press("h")
    await expect(player.page.locator("[data-mark=hint]")).to_have_count(1)
    await player.page.keyboard.press("Enter")
    await player.stored(1)
    proxy.hold()
    await player.page.keyboard.press("h")
    await player.page.keyboard.press("Enter")
    proxy.release()
    await player.stored(2)
    assert await moves_of(player) == hints[:2]


async def test_safe_cards_go_up_by_a_setting_and_undo_brings_them_back(visit, server):
    settings = ["Safe cards go up by themselves"]
    player, mouse = await table(visit, server, "freecell", 1, ["t5-c"], settings=settings)
    await mouse.click("t5.4")
    await player.stored(3)
    await player.button("Undo").click()
    await player.stored(4)
    assert await moves_of(player) == ["t5-c", "collect", "undo"]


async def test_in_a_race_no_card_goes_up_by_a_private_setting(visit, server):
    host, friend = await room(visit, server, "freecell")
    await host.page.get_by_label("Deal number").fill("1")
    await host.button("Set").click()
    await host.sees("Deal #1")
    settings = await visit(server, "/settings", same_as=host)
    await settings.page.get_by_label("Safe cards go up by themselves").check()
    await start(host, friend)
    for place in ("t5.5", "t5.4"):
        await host.card(place).press("f")
        await host.stored()
    await host.page.keyboard.press("u")
    await host.stored()
    assert [frame["move"] for frame in host.sent if "move" in frame] == ["t5-c", "t5-c", "undo"]


@pytest.mark.timeout(600)
@pytest.mark.parametrize("variant", ["klondike", "freecell"])
async def test_a_game_is_won_with_the_mouse_alone(visit, server, variant):
    """The habits take turns, and the moves sent must be exactly those that were meant."""
    player, board, line = await solo(visit, server, variant)
    player.skipped, mouse = 0, await Mouse.of(player)
    turns, used = itertools.count(), set()

    async def hand(board, move):
        start, end = start_of(board, move), move.partition("-")[2]
        if move == "d":
            return await mouse.click(start)
        name = {"f": f"f{card_of(board, move)[1]}"}.get(end, end)
        if end == "c":
            place = next(
                at
                for at, label in (await player.cards()).items()
                if "cell" in label and "empty" in label
            )
        else:
            place = top_of(board, name)
        if start[0] == "c":  # the table may show the cells in another order
            start = await cell_holding(player, card_of(board, move))
        others = [it for it in board.legal_moves() if start_of(board, it) == start_of(board, move)]
        is_best = start[0] != "f" and (
            end == "f" or all(it == move or it.endswith("-c") for it in others)
        )
        is_best &= end in "fc" or bool(board.piles[int(end[1:])].up)
        habits = [
            "drag",
            *["card, place", "double click"] * is_best,
            *["right click"] * (end == "f"),
        ]
        used.add(habit := habits[next(turns) % len(habits)])
        there = await player.grip(place)
        if habit == "drag":
            return await mouse.drag(start, there)
        spot = await mouse.click(start, button="right" if habit == "right click" else "left")
        if habit != "right click":
            await mouse.click(*((there, 0.8) if habit == "card, place" else (spot, 0.48)))
        return None

    await player.play(board, line, hand)
    await expect(player.heading("Cleared!")).to_be_visible()
    sent = [frame["move"] for frame in player.sent if frame.get("move", "collect") != "collect"]
    assert sent == list(line[: len(sent)])
    assert len(used) == 4


async def cell_holding(player, card):
    rank = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}.get(card[0], card[0])
    name = f"{rank} of {card[1].lower()}"
    return next(
        at
        for at, label in (await player.cards()).items()
        if at[0] == "c" and label.startswith(name)
    )


_OFF_SCREEN = """() => [...document.querySelectorAll(".table .card[aria-label]")]
    .filter((card) => card.getBoundingClientRect().bottom > innerHeight).length"""


async def test_a_long_pile_is_drawn_smaller_to_stay_on_a_low_screen(visit, server):
    line = line_to_a_long_pile(board_from_seed("yukon", 28), 19)
    player, _ = await table(visit, server, "yukon", 28, line, PHONE_ON_ITS_SIDE)
    assert await player.page.evaluate(_OFF_SCREEN) == 0


async def test_a_pile_too_long_to_fit_names_its_top_card_and_a_tap_goes_there(visit, server):
    line = line_to_a_long_pile(board_from_seed("triple-yukon", SEED), 35)
    player, _ = await table(visit, server, "triple-yukon", SEED, line, PHONE_ON_ITS_SIDE)
    sign = player.page.locator(".overflow span")
    await expect(sign).to_have_text(re.compile("^(10|[2-9AJQK])[♣♦♥♠]$"))
    await expect(sign).to_be_in_viewport()
    await sign.tap()
    await expect(sign).to_have_count(0)
    assert await player.page.evaluate(_OFF_SCREEN) == 0


async def test_the_word_that_pyramid_is_stuck_covers_no_card(visit, server):
    seed, _, _ = first_deal("pyramid", lambda board: board.legal_moves() == ["d"])
    board, line = board_from_seed("pyramid", seed), []
    while moves := board.legal_moves():
        line.append("d" if "d" in moves else moves[0])
        board = board.play(line[-1])
    player, _ = await table(visit, server, "pyramid", seed, line)
    for device in (DESKTOP, PHONE, PHONE_ON_ITS_SIDE):
        await player.resize(device["viewport"])
        await player.sees("No moves left")
        panel, felt = [await player.page.locator(it).bounding_box() for it in (".stuck", ".table")]
        assert panel["y"] + panel["height"] <= felt["y"] or panel["x"] >= felt["x"] + felt["width"]
