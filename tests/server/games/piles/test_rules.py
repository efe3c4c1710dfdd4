"""Corners of the rules that whole games seldom reach."""

import pytest

from samedeal_server.games import board_from_seed, deal_from_seed
from samedeal_server.games.freecell.rules import FreeCell
from samedeal_server.games.klondike.rules import Klondike
from samedeal_server.games.spider.rules import Spider
from samedeal_server.race.views import view
from tests.server.games.piles.support import piles_of
from tests.server.games.support import after, played

RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def test_klondike_turns_the_waste_over_without_drawing_and_shows_its_top_three():
    start = board_from_seed("klondike-3", 1)
    stock = deal_from_seed("klondike-3", 1)["stock"]
    assert view(after(start, "dd")).named["w"].model_dump() == {"down": 3, "up": stock[3:6]}
    assert after(start, "d" * 9).piles == start.piles


def test_a_klondike_game_with_every_card_turned_is_collected_through_its_stock():
    home = {f"f{suit}": " ".join(rank + suit for rank in "A23456789TJ") for suit in "CDHS"}
    board = Klondike(piles_of(Klondike, t0="KS QH", s="QC KC KD QD KH QS |", **home), 1)
    assert board.solved and played(board, ["collect"])[0].board.won
    assert not Klondike(board.piles, 3).solved


def test_freecell_seeds_are_microsofts_numbers_only_within_their_range():
    def first_row(seed):
        return " ".join(pile["up"][0] for pile in deal_from_seed("freecell", seed)["piles"])

    assert first_row(1) == "JD 2D 9H JC 5D 7H 7C 5H"
    assert first_row(2**31 + 1) != first_row(1)


@pytest.mark.parametrize(("cells", "to_a_card", "to_a_space"), [(4, 2, 1), (3, 4, 2), (2, 6, 3)])
def test_a_freecell_run_moves_as_far_as_cells_and_other_spaces_allow(cells, to_a_card, to_a_space):
    run, twins = (
        ["JH", "TS", "9H", "8S", "7H", "6S", "5H", "4S"],
        ["JD", "TC", "9D", "8C", "7D", "6C", "5D", "4C"],
    )
    rest = {f"t{i}": "KC" for i in range(3, 8)} | {f"c{i}": "KD" for i in range(cells)}
    for length in range(1, 8):
        index = 8 - length
        board = FreeCell(piles_of(FreeCell, t0=" ".join(run), t1=twins[index - 1], **rest))
        assert (f"t0.{index}-t1" in board.legal_moves()) == (length <= to_a_card)
        assert (f"t0.{index}-t2" in board.legal_moves()) == (length <= to_a_space)


def test_spider_deals_onto_an_empty_pile_only_when_too_few_cards_are_left():
    stock = "AS " * 10 + "|"
    assert "d" not in Spider(piles_of(Spider, t0=RUN, s=stock)).legal_moves()
    assert "d" in Spider(piles_of(Spider, t0="KS QS", s=stock)).legal_moves()


def test_a_spider_deal_takes_off_the_run_that_it_completes():
    others = {f"t{pile}": "5H" for pile in range(1, 10)}
    board = Spider(piles_of(Spider, t0=f"9H | {RUN}", s="AS " * 10 + "|", **others)).play("d")
    assert (board.pile("t0"), board.runs_off) == (((), ("9H",)), 1)
