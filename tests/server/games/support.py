"""What the tests need of every game. A family's own `support.py` says where its cards are."""

from importlib import import_module
from itertools import islice

from samedeal_server.games import VARIANTS
from samedeal_server.race.run import Run
from samedeal_server.solver.hints import hint_for

LEVELS = ["beginner", "regular", "expert"]


def support_of(variant):
    """It is written apart from the game's `view`, so that each is a check on the other."""
    return import_module(f"tests.server.games.{VARIANTS[variant].family}.support")


def hides_cards(variant):
    game, cards = VARIANTS[variant].game, VARIANTS[variant].cards(1)
    return bool(support_of(variant).hidden(game, cards, game.board(cards)))


def with_unseen_cards_shuffled(variant, seed, boards, chance):
    """The seed's opening board, with the cards that none of `boards` shows in another order."""
    game, cards = VARIANTS[variant].game, VARIANTS[variant].cards(seed)
    hidden = support_of(variant).hidden
    unseen = sorted(set.intersection(*(hidden(game, cards, board) for board in boards)))
    moved = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return game.board([cards[moved.get(place, place)] for place in range(len(cards))])


def after(board, moves):
    for move in moves:
        board = board.play(move)
    return board


def steps(*moves):
    return [(move, ()) for move in moves]


def played(board, moves):
    """The run that moves end in, and its steps. Raises if one is illegal."""
    run, taken = Run(board), []
    for move in moves:
        taken.append((move, run.stands_for(move)))
        run = run.step(*taken[-1])
    return run, taken


def followed(variant, run, limit=1000):
    """Each run on the way, as hints are followed until there are none."""
    runs = [run]
    while len(runs) <= limit and (move := hint_for(VARIANTS[variant], runs[-1])):
        runs.append(runs[-1].step(move))
    return runs


def assert_wins_as_drawn(variant, line, board):
    view, shown = VARIANTS[variant].game.view, line.board
    assert shown == view(board)
    for step in line.steps:
        board, shown = board.play(step.move), step.change.applied_to(shown)
        assert (shown, step.progress) == (view(board), board.progress)
    assert board.won


def can_gain(board, most=None):
    """Whether any moves at all add to a board's progress, found by visiting every position.

    If there are more than `most`, only the nearest are visited.
    """
    seen, waiting = {board}, [board]
    for each in islice(waiting, most):
        for reached in map(each.play, each.legal_moves()):
            if reached.progress > board.progress:
                return True
            if reached not in seen:
                seen.add(reached)
                waiting.append(reached)
    return False
