"""Where Pyramid keeps its cards, and a search of every move."""

from itertools import pairwise


def cards_in(run):
    """Cards that have left lie nowhere, so they are read from the boards that held them."""
    board, taken = run.board, []
    for after, before in pairwise(run.boards()):
        taken += set(before.stock + before.waste) - set(after.stock + after.waste)
    return [*board.layout, *board.stock, *board.waste, *taken]


def hidden(game, cards, board):
    return set(map(cards.index, board.stock[1:] + board.waste[:-1]))


def can_be_won(board, seen):
    following = {board.play(move) for move in board.legal_moves()} - seen
    seen |= following
    return board.won or any(can_be_won(each, seen) for each in following)
