"""The table that Klondike, FreeCell, Spider and Yukon share."""

from itertools import pairwise

import pytest
from playwright.async_api import expect

from harness.scenes import solo
from harness.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from samedeal_server.games import board_from_seed
from samedeal_server.games.piles.pile import FITS
from samedeal_server.race.views import stuck
from tests.web.games.hands import keyboard, start_of, top_of, touch
from tests.web.games.openings import first_deal, first_position

pytestmark = pytest.mark.slow

_BOXES = """() => Object.fromEntries([...document.querySelectorAll("[data-id]")].map(
    (it) => [it.dataset.id, it.getBoundingClientRect().toJSON()]))"""


@pytest.mark.timeout(600)
@pytest.mark.parametrize("variant", ["klondike-3", "freecell", "spider-1"])
@pytest.mark.parametrize(("hand", "device"), [(touch, PHONE), (keyboard, DESKTOP)])
async def test_a_game_is_won(visit, server, variant, hand, device):
    player, board, line = await solo(visit, server, variant, device=device)
    await player.win(board, line, hand(player), last=1000 if hand is touch else 40)
    await expect(player.heading("Cleared!")).to_be_visible()


async def test_a_won_klondike_plays_itself_out_through_the_stock(visit, server):
    line, board, _ = first_position("klondike", lambda board: board.solved)
    player, opening, _ = await solo(visit, server, "klondike", reduced_motion="no-preference")
    await player.play(await player.skip(opening, line[:-1]), line[-1:], keyboard(player))
    await expect(player.heading("Cleared!")).to_be_visible()
    assert not board.won
    assert sum("foundation, king" in label for label in (await player.cards()).values()) == 4


async def test_at_the_deal_every_face_up_card_shows_a_fingers_width_on_a_phone(visit, server):
    player = await visit(server, None, PHONE)
    yukons = ("yukon", "double-yukon", "triple-yukon", "quadruple-yukon")
    for variant in ("freecell", *yukons, "klondike", "spider-1"):
        await player.page.goto(f"/solo/{variant}/1")
        await player.stored(0)
        if variant in ("klondike", "spider-1"):  # no face-up card is covered at their deal
            line, *_ = first_position(variant, lambda at: any(it.up[1:] for it in at.piles[:7]))
            await player.skip(board_from_seed(variant, 1), line)
        named, boxes = await player.cards(), await player.page.evaluate(_BOXES)
        cards = sorted((boxes[at]["x"], boxes[at]["y"]) for at in named if at[0] == "t")
        strips = [low - high for (x, high), (same, low) in pairwise(cards) if x == same]
        assert min(strips) >= 32, variant


async def test_no_card_shifts_under_the_finger_and_a_pile_tightens_only_to_stay_in_view(
    visit, server
):
    player, board, line = await solo(visit, server, "triple-yukon", device=PHONE)
    table, tightened = await player.page.locator(".table").bounding_box(), 0
    for move in line[:25]:
        before = await player.page.evaluate(_BOXES)
        board = await player.play(board, [move], player.by_touch)
        after = await player.page.evaluate(_BOXES)
        shifts = {at: after[at]["y"] - before[at]["y"] for at in before.keys() & after.keys()}
        source, target = (f"{end.split('.')[0]}." for end in move.split("-"))
        assert not any(shift for at, shift in shifts.items() if at.startswith(source)), move
        for at in (at for at, shift in shifts.items() if shift < 0):
            end = max(box["bottom"] for other, box in after.items() if other.startswith(target))
            assert at.startswith(target) and 0.8 < (end - table["y"]) / table["height"] <= 1, move
            tightened += 1
    assert tightened


async def test_the_stock_lies_under_either_thumb(visit, server):
    player, *_ = await solo(visit, server, "klondike", device=PHONE)
    right = await player.grip("d23")
    await player.page.goto("/settings")
    await player.page.get_by_label("Left-handed table").check()
    await player.page.goto("/solo/klondike/1")
    await player.stored(0)
    left = await player.grip("d23")
    assert left["x"] < 100 < 290 < right["x"]
    assert left["y"] == right["y"] > 600


@pytest.mark.parametrize("device", [DESKTOP, PHONE, PHONE_ON_ITS_SIDE], ids=["wide", "tall", "low"])
async def test_the_arrows_reach_the_stock_the_waste_and_the_foundations(visit, server, device):
    player, board, _ = await solo(visit, server, "klondike", device=device)
    await player.play(board, ["d"], keyboard(player))
    reached, waiting = set(), ["t0.0"]
    while waiting:
        reached.add(at := waiting.pop())
        for arrow in ("Up", "Down", "Right"):
            await player.card(at).press(f"Arrow{arrow}")
            there = await player.page.evaluate("document.activeElement.dataset.id")
            if there not in reached and there not in waiting:
                waiting.append(there)
    assert reached == (await player.cards()).keys()


async def test_three_cards_are_fanned_and_spoken_and_the_waste_goes_round(visit, server):
    player, board, _ = await solo(visit, server, "klondike-3", device=PHONE)
    board = await player.play(board, ["d"], touch(player))
    boxes, label = await player.page.evaluate(_BOXES), (await player.cards())["w2"]
    assert all(boxes[b]["x"] - boxes[a]["x"] > 25 for a, b in pairwise(["w0", "w1", "w2"]))
    assert label.count(" of ") == 3
    top = label.split(", ")[1]
    await expect(player.page.get_by_role("log")).to_have_text(f"draw, waste is {top}")
    board = await player.play(board, ["d"] * 7, touch(player))
    assert (await player.cards())["stock"] == "turn the waste over"
    await player.play(board, ["d", "d"], touch(player))
    assert (await player.cards())["w2"] == label


@pytest.mark.parametrize("variant", ["klondike", "spider-1"])
async def test_offline_a_second_draw_waits_for_the_first_to_be_seen(visit, proxy, variant):
    player, *_ = await solo(visit, proxy, variant)
    proxy.silence()
    await player.page.keyboard.type("dd")
    await player.sees("Waiting for the server to show the cards")
    assert [frame["move"] for frame in player.sent if "move" in frame] == ["d"]


def choices(board, start):
    """The ends of the legal moves of a pile's top card or of a run, by their kind."""
    name = start.split(".")[0]
    starts = (start, name) if start == top_of(board, name) else (start,)
    kinds = {}
    for move in board.legal_moves():
        if move.split("-")[0] in starts:
            end = move.split("-")[1]
            kind = end if end[0] != "t" else "card" if board.piles[int(end[1:])].up else "gap"
            kinds.setdefault(kind, []).append(move)
    return kinds


def card_with(best, *others):
    """Finds a top card, not a King and not alone, that has just these kinds of move."""

    def find(board):
        for number, (_, up) in enumerate(board.piles[:8]):
            kinds = choices(board, top_of(board, f"t{number}"))
            if len(up) > 1 and up[-1][0] != "K" and kinds.keys() == {best, *others}:
                return kinds[best]
        return None

    return find


@pytest.mark.parametrize("kinds", [("f", "c"), ("card", "c"), ("c", "gap")], ids=" before ".join)
async def test_a_tap_in_freecell_chooses(visit, server, kinds):
    line, board, best = first_position("freecell", card_with(*kinds))
    player, opening, _ = await solo(visit, server, "freecell", device=PHONE)
    await player.skip(opening, line)
    await player.tap(start_of(board, best[0]))
    await player.stored()
    assert player.sent[-1]["move"] in best


def own_suit_and_another(board):
    for number, (_, up) in enumerate(board.piles[:10]):
        moves = choices(board, top_of(board, f"t{number}")).get("card", [])
        own = [m for m in moves if board.piles[int(m.split("-t")[1])].up[-1][1] == up[-1][1]]
        if len(up) == 1 and len(own) == 1 and len(moves) > 1 and own[0] != moves[0]:
            return own[0]
    return None


async def test_a_tap_in_spider_keeps_to_the_suit(visit, server):
    line, board, move = first_position("spider-2", own_suit_and_another)
    player, opening, _ = await solo(visit, server, "spider-2", device=PHONE)
    await player.skip(opening, line)
    await player.tap(start_of(board, move))
    await player.stored()
    assert player.sent[-1]["move"] == move


async def test_a_spider_suit_flies_home_before_the_server_answers(visit, proxy):
    (*line, last), *_ = first_position("spider-1", lambda board: board.runs_off)
    player, opening, _ = await solo(visit, proxy, "spider-1")
    board = await player.skip(opening, line)
    proxy.hold()
    await keyboard(player)(board, last)
    assert (await player.cards())["f0.13"] == "finished run of spades"
    proxy.release()
    await expect(player.page.get_by_role("log")).to_contain_text("finished a run of spades")


async def test_spider_says_why_it_will_not_deal_and_carries_only_runs(visit, server):
    def blocked(board):
        return board.piles[10].down and "d" not in board.legal_moves()

    line, board, _ = first_position("spider-2", blocked)
    player, opening, _ = await solo(visit, server, "spider-2", device=PHONE)
    await player.skip(opening, line)
    await player.tap(top_of(board, "s"))
    await player.sees("Fill every empty pile before you deal.")
    grip = await player.grip(await player.page.locator(".shaded").first.get_attribute("data-id"))
    await player.touch("Start", grip)
    await player.touch("Move", {"x": grip["x"], "y": grip["y"] + 80})
    await expect(player.page.locator("[data-mark=held]")).to_have_count(1)
    await expect(player.page.locator(".carried")).to_have_count(0)


def run_too_long(board):
    """A pair in order that fits another pile, when only one card can move."""
    if board.free_cells or not all(pile.up for pile in board.piles[:8]):
        return None
    for number, (_, up) in enumerate(board.piles[:8]):
        paired = len(up) > 1 and up[-1] in FITS[up[-2]]
        if paired and any(up[-2] in pile.takes for pile in board.piles[:8]):
            return f"t{number}.{len(up) - 2}"
    return None


async def test_freecell_says_when_a_run_is_too_long_to_move(visit, server):
    def with_cells_full(board):
        line = []
        while board.free_cells:
            line.append([move for move in board.legal_moves() if move.endswith("-c")][-1])
            board = board.play(line[-1])
        return (start := run_too_long(board)) and (line, start)

    line, _, (more, start) = first_position("freecell", with_cells_full)
    player, opening, _ = await solo(visit, server, "freecell", device=PHONE)
    await player.skip(opening, [*line, *more])
    await player.tap(start)
    await player.sees("That run has 2 cards, and there is room to move 1.")


async def test_the_word_that_klondike_is_stuck_covers_no_card(visit, server):
    def drawn_to_a_dead_end(board):
        for _ in range(9):
            board = board.play("d")
        return stuck(board)

    seed, board, _ = first_deal("klondike-3", drawn_to_a_dead_end)
    player = await visit(server, f"/solo/klondike-3/{seed}", PHONE)
    await player.skip(board, ["d"] * 9)
    await player.sees("You are stuck")
    panel = await player.page.locator(".stuck .panel").bounding_box()
    assert panel["y"] + panel["height"] < (await player.page.locator(".table").bounding_box())["y"]
