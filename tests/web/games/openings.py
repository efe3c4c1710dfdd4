"""Deals that begin in a way that a test needs."""

import itertools
from functools import cache

from harness.deals import SEED
from harness.scenes import deal
from samedeal_server.games import board_from_seed
from samedeal_server.solver import solve


def opening_chain(length):
    """The first seed whose base row holds a chain, and the chain."""

    def extend(board, chain):
        if len(chain) == length:
            return chain
        plays = [move for move in board.legal_moves() if move != "d" and int(move[1:]) >= 18]
        return next(filter(None, (extend(board.play(m), [*chain, m]) for m in plays)), None)

    for seed in itertools.count(1):
        if chain := extend(board_from_seed("tripeaks", seed), []):
            return seed, chain
    raise AssertionError


def first_deal(variant, find):
    """The first seed on whose opening board `find` finds something, the board, and that thing."""
    for seed in itertools.count(1):
        if found := find(board := board_from_seed(variant, seed)):
            return seed, board, found
    raise AssertionError


@cache
def winnable_seed(variant):
    return first_deal(variant, lambda board: solve(board).winnable)[0]


def first_position(variant, find, seed=SEED):
    """The moves of a winning line up to where `find` finds something, the board, and that thing."""
    board, line = deal(variant, seed)
    for played, move in enumerate(line):
        if found := find(board):
            return line[:played], board, found
        board = board.play(move)
    raise AssertionError("the line has no such position")
