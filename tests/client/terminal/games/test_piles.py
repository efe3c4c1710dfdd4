"""What Klondike, FreeCell and Spider make of keys and clicks, in positions set up for it."""

import pytest
from textual.geometry import Offset

from samedeal_client.terminal.games.freecell import FreeCellBoard
from samedeal_client.terminal.games.klondike import KlondikeBoard
from samedeal_client.terminal.games.spider import SpiderBoard
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.mouse import Clicks, dropped
from samedeal_client.terminal.table.pile_layout import RANKS, WASTE
from samedeal_protocol.boards import Fits, PilesView, PileView
from samedeal_protocol.races import Game

HOMES = ["fC", "fD", "fH", "fS"]
NAMES = {
    KlondikeBoard: [*(f"t{i}" for i in range(7)), "s", "w", *HOMES],
    FreeCellBoard: [*(f"t{i}" for i in range(8)), *(f"c{i}" for i in range(4)), *HOMES],
    SpiderBoard: [*(f"t{i}" for i in range(10)), "s", *(f"f{i}" for i in range(8))],
}


def position(kind, **piles):
    """A pile is written from the bottom up, with "?" for a face-down card."""
    cards = {name: piles.get(name, "").split() for name in NAMES[kind]}
    named = {
        name: PileView(down=pile.count("?"), up=pile[pile.count("?") :])
        for name, pile in cards.items()
    }
    return PilesView(named=named)


def board(kind, legal, draws=1, **piles):
    fits = Fits(ranks={}, suits={}, empty=[], draws=draws)
    made = kind(
        position(kind, **piles),
        Game(name="", title="", goal=1, time_limit_ms=1, fits=fits, family=""),
    )
    made.show(made.view, legal.split())
    return made


def picture(board):
    canvas = board.draw(79)
    return "\n".join("".join(part.text for part in canvas.line(y)) for y in range(canvas.height))


@pytest.mark.parametrize(("draws", "shown"), [(1, ["9♥"]), (3, ["4♣", "10♦", "9♥"])])
def test_the_waste_fans_as_many_cards_as_a_draw_turns(draws, shown):
    row = picture(board(KlondikeBoard, "", draws, w="? 4C TD 9H")).split()
    assert row[: len(shown) + 2] == ["↻", *shown, "♣"]


def test_d_draws_and_enter_then_plays_the_waste_to_a_foundation_before_a_pile():
    klondike = board(KlondikeBoard, "d w-f w-t0", s="?", w="2H", t0="3S", fH="AH")
    assert [klondike.press("d"), klondike.press("enter")] == ["d", "w-f"]
    assert (klondike.press("space"), klondike.held) == (None, WASTE)
    assert [klondike.press("right"), klondike.press("enter")] == [None, "w-t0"]


def test_a_free_cell_is_the_last_resort_unless_asked_for():
    freecell = board(
        FreeCellBoard, "t0-c t0.1-t2 t0.1-t3 t1-c t1.0-t3", t0="KS 5H", t1="9D", t2="6S"
    )
    assert freecell.click(Spot("pile", 1, 0)) == "t1-c"
    assert freecell.click(Spot("pile", 0, 1)) == "t0.1-t2"
    assert freecell.press("x") == "t0-c"


def test_a_spider_run_goes_to_its_own_suit_and_is_shown_there_at_once():
    spider = board(SpiderBoard, "t0.1-t1 t0.1-t2 t0.1-t3", s="?", t0="? 5S 4S", t1="6H", t3="6S")
    assert "every empty pile" in spider.prompt
    assert spider.click(Spot("pile", 0, 1)) == "t0.1-t3"
    assert not spider.foresee(["t0.1-t3"])
    regions = spider.draw(79).regions
    assert (Spot("pile", 3, 2) in regions, Spot("pile", 0, 2) in regions) == (True, False)


def test_space_only_picks_up_and_a_wrong_place_moves_nothing():
    klondike = board(KlondikeBoard, "t0.0-t1 t2.0-t3", t0="QS", t1="KH", t2="6D", t3="7C")
    klondike.type_rank("K")
    assert (klondike.press("space"), klondike.prompt) == (None, "K♥ has nowhere to go.")
    klondike.type_rank("Q")
    assert (klondike.press("space"), klondike.held) == (None, Spot("pile", 0, 0))
    assert (klondike.click(Spot("pile", 2, 0)), klondike.prompt) == (None, "Q♠ cannot go there.")


@pytest.mark.parametrize(
    ("pile", "seconds", "move"),
    [(0, 0.48, None), (0, 1, "t0.0-t1"), (1, 1.2, None), (1, 3, "t1-c")],
    ids=["a slow double click", "the same spot later", "its place", "its place later"],
)
def test_a_second_click_of_one_gesture_is_no_new_move(pile, seconds, move):
    freecell, clicks = board(FreeCellBoard, "t0.0-t1 t1-c", t0="6S", t1="7D"), Clicks()
    assert clicks.move(freecell, Spot("pile", 0, 0), Offset(0, 3), 0) == "t0.0-t1"
    assert clicks.move(freecell, Spot("pile", pile, 0), Offset(8 * pile, 3), seconds) == move


def test_a_card_dropped_on_a_wrong_place_goes_back_and_a_near_miss_lands():
    klondike = board(KlondikeBoard, "t0.0-t6", t0="QS", t5="7C", t6="KH")
    canvas, moves = klondike.draw(79), klondike.moves_from(Spot("pile", 0, 0))
    king = canvas.regions[Spot("pile", 6, 0)].offset
    drops = [dropped(moves, canvas, king + by) for by in ((-3, 0), (0, -2), (-1, 0), (2, 9))]
    assert drops == [None, None, "t0.0-t6", "t0.0-t6"]


def spades_shown(board):
    counts = []
    while board.animating:
        counts.append(picture(board).split("\n", 2)[2].count("♠"))
        board.animate()
    return counts


def test_a_whole_spider_suit_leaves_card_by_card():
    suit = [rank + "S" for rank in RANKS]
    spider = board(SpiderBoard, "", t0="AS", t1=" ".join(["?", *suit[:0:-1]]))
    spider.show(position(SpiderBoard, t1="7H", f0=" ".join(suit)), [])
    assert spades_shown(spider) == list(range(13, 0, -1))
    assert "7♥" in picture(spider)


def test_a_collect_sends_the_lowest_card_home_first():
    freecell = board(FreeCellBoard, "", t0="3S 2S", t1="AS")
    freecell.show(position(FreeCellBoard, fS="AS 2S 3S"), [])
    freecell.animate()
    assert "A♠" in picture(freecell).splitlines()[1]
    assert spades_shown(freecell) == [2, 1]
