"""Pyramid by keys and by mouse, against the server's own rules."""

import pytest

from samedeal_client.terminal.games.pyramid import DRAW, NEXT, WASTE, PyramidBoard
from samedeal_client.terminal.table.canvas import Spot
from samedeal_protocol.boards import PilesView, PileView
from samedeal_server.games import board_from_seed
from samedeal_server.race.views import view
from tests.client.races import line, play
from tests.client.terminal.hands import terminal

SEED = 4  # the solver wins it


def spots(move):
    named = {"d": DRAW, "s": NEXT, "w": WASTE}
    return [named.get(end) or Spot("p", int(end[1:])) for end in move.split("-")]


def positions():
    """Each legal move in each position of a won game."""
    board = board_from_seed("pyramid", SEED)
    for played in line("pyramid", SEED):
        legal = [str(move) for move in board.legal_moves()]
        for move in legal:
            pyramid = PyramidBoard(view(board))
            pyramid.show(pyramid.view, legal)
            yield pyramid, move
        board = board.play(played)
    assert board.won


def position(legal, **cards):
    names = [*(f"p{slot}" for slot in range(28)), "s", "w"]
    named = {name: PileView(down=0, up=cards.get(name, "").split()) for name in names}
    pyramid = PyramidBoard(PilesView(named=named, redeals=2))
    pyramid.show(pyramid.view, legal.split())
    return pyramid


@pytest.mark.parametrize("size", [(79, 18), (79, 12), (39, 0)])
def test_any_move_can_be_made_by_clicks_in_either_order(size):
    for pyramid, move in positions():
        canvas = pyramid.draw(*size)
        assert (canvas.width, canvas.height <= (size[1] or 8)) == (size[0], True)
        seen = [canvas.spot_at(*canvas.regions[spot].offset) for spot in spots(move)]
        for order in (seen, seen[::-1]):
            assert [*map(pyramid.click, order)] == [*[None] * (len(seen) - 1), move]


def test_any_move_can_be_made_by_tab_and_enter_and_a_hint_by_enter():
    for pyramid, move in positions():
        for spot in spots(move):
            for _ in range(12):
                if pyramid.cursor != spot:
                    pyramid.press("tab")
            made = pyramid.press("enter")
        assert made == move
        pyramid.point_at(move)
        assert pyramid.press("enter") == move


def test_two_ranks_make_a_pair_and_a_rank_typed_again_takes_the_next_card():
    pyramid = position(
        "p21-p27 p22-p27 p27-s p25 d", p21="6C", p22="6D", p25="KS", p27="7H", s="6S"
    )
    assert [*map(pyramid.type_rank, "67")] == [None, "p21-p27"]
    assert [*map(pyramid.type_rank, "667")] == [None, None, "p22-p27"]
    assert [*map(pyramid.type_rank, "76")] == [None, "p21-p27"]
    assert [*map(pyramid.type_rank, "7K")] == [None, "p25"]


def test_a_covered_card_is_not_picked_and_escape_puts_a_card_down():
    pyramid = position("p21-w", p15="7C", p21="6C", w="7H")
    assert [pyramid.click(Spot("p", 21)), pyramid.click(Spot("p", 15))] == [None, None]
    pyramid.click(WASTE)
    assert "Pair 7♥" in pyramid.prompt
    assert (pyramid.put_down(), pyramid.cursor, pyramid.put_down()) == (True, WASTE, False)


async def test_the_pyramid_is_cleared_by_dragging_pairs(servers, clients):
    client = await clients((await servers(messages_per_second=1000)).url)
    race = await client.create("pyramid", seats=1, seed=SEED)
    moves = line("pyramid", SEED)
    await play(client, moves[:-5])
    async with terminal(client) as hands:
        await hands.see("add up to 13")
        for move in moves[-5:]:
            n, ends = race.n + 1, spots(move)
            await (hands.drag(*ends) if len(ends) > 1 else hands.click_spot(*ends))
            await hands.until_move(n)
        await hands.see("Cleared!")
