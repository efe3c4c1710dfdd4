"""Every legal move of the Yukon family can be made, by keyboard and by mouse."""

import pytest

from samedeal_client.terminal.games.yukon import YukonBoard
from samedeal_server.games import board_from_seed
from samedeal_server.race.views import view
from tests.client.races import SEED, line

GAMES = [
    "yukon",
    "double-yukon",
    "triple-yukon",
    pytest.param("quadruple-yukon", marks=pytest.mark.slow),
]


def positions(variant):
    """Each position of a won game, with the move that was played and, now and then, the rest."""
    board = board_from_seed(variant, SEED)
    for number, played in enumerate(line(variant)):
        legal = [str(move) for move in board.legal_moves()]
        for move in legal if number % 40 == 0 else [played]:
            piles = YukonBoard(view(board))
            piles.show(piles.view, legal)
            yield piles, move
        board = board.play(played)


def tab_to(piles, spot):
    for _ in range(400):
        if piles.cursor == spot:
            return
        piles.press("tab")
    raise AssertionError(f"Tab never reaches {spot}")


@pytest.mark.parametrize("variant", GAMES)
def test_any_move_can_be_made_by_keyboard(variant):
    for piles, move in positions(variant):
        source, target = piles.ends(move)
        tab_to(piles, source)
        if (made := piles.press("enter")) is None:
            tab_to(piles, target)
            made = piles.press("enter")
        assert made == move


@pytest.mark.parametrize("variant", GAMES)
def test_any_move_can_be_made_by_mouse_in_80_columns(variant):
    def click(piles, spot):
        canvas = piles.draw(79)
        assert canvas.width == 79
        return piles.click(canvas.spot_at(*canvas.regions[spot].offset))

    for piles, move in positions(variant):
        source, target = piles.ends(move)
        assert (click(piles, source) or click(piles, target)) == move


def test_the_arrows_reach_every_card_and_foundation():
    piles = YukonBoard(view(board_from_seed("triple-yukon", SEED)))
    piles.press("down")
    reached, frontier = set(), [piles.cursor]
    while frontier:
        if (spot := frontier.pop()) not in reached:
            reached.add(spot)
            for key in ("left", "right", "up", "down"):
                piles.cursor = spot
                piles.press(key)
                frontier.append(piles.cursor)
    assert reached == set(piles.draw(79).regions)


def test_typing_a_rank_visits_each_card_of_that_rank():
    piles = YukonBoard(view(board_from_seed("triple-yukon", SEED)))
    sevens = sorted(card for pile in piles.view.piles for card in pile.up if card[0] == "7")
    visited = []
    for _ in sevens:
        piles.type_rank("7")
        visited.append(piles.layout.card(piles.cursor))
    assert sorted(visited) == sevens != []


def test_f_sends_the_top_card_of_the_pile_to_a_foundation():
    piles, move = next(each for each in positions("yukon") if each[1].endswith("-f"))
    piles.cursor = piles.ends(move)[0]
    assert piles.press("f") == move
