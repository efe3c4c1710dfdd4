from collections import Counter

import pytest
from hypothesis import given

from samedeal_server.games.cards import DECK
from samedeal_server.games.tripeaks.rules import FITS
from samedeal_server.race.run import Run
from samedeal_server.rules import VARIANTS, IllegalMove, TriPeaks, board_from_seed
from tests.support.strategies import randoms, seeded, seeds, variants, wander


def test_a_half_covered_card_of_the_right_rank_is_refused():
    board = board_from_seed("tripeaks", 1)
    board = board._replace(waste=min(FITS[board.layout[18]])).play("p18")
    board = board._replace(waste=min(FITS[board.layout[9]]))
    assert "p9" not in board.legal_moves()
    with pytest.raises(IllegalMove):
        board.play("p9")


@seeded
@given(variants, seeds, randoms)
def test_no_card_is_ever_lost_or_doubled(variant, seed, random):
    pack = Counter(DECK * VARIANTS[variant].layout.decks)
    for _, _, run in wander(Run(board_from_seed(variant, seed)), random, 80):
        board = run.board
        if isinstance(board, TriPeaks):
            # Every card under the waste's top was once on top of it.
            cards = [each.waste for each in run.boards()] + [*board.stock]
            cards += [card for i, card in enumerate(board.layout) if not board.cleared >> i & 1]
        else:
            cards = [card for pile in board.piles for card in pile.down + pile.up]
            for top in filter(None, board.foundation_tops()):
                cards += [c for c in DECK[: DECK.index(top) + 1] if c[1] == top[1]]
        assert Counter(cards) == pack


@seeded
@given(variants, seeds, randoms)
def test_a_move_is_played_exactly_if_it_is_listed(variant, seed, random):
    *_, (_, _, run) = wander(Run(board_from_seed(variant, seed)), random, 40)
    board, legal = run.board, run.board.legal_moves()
    assert len(set(legal)) == len(legal)
    tried = ["d", "", "p-1", "p018", "t0.00-t1", *(f"p{slot}" for slot in range(29))]
    for pile in range(17):
        tried += [f"t{pile}-f", *(f"f{card}-t{pile}" for card in random.sample(DECK, 5))]
        tried += [f"t{pile}.{random.randrange(25)}-t{target}" for target in range(17)]
    for move in tried + legal:
        if move in legal:
            assert board.play(move) != board
        else:
            with pytest.raises(IllegalMove):
                board.play(move)
