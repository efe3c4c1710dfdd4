"""The text of moves that several games share."""

from functools import cache
from sys import intern

DRAW = "d"


@cache
def group_moves(source: int, index: int, piles: int) -> tuple[str, ...]:
    """By target. Spelling moves out would take longer than finding them."""
    return tuple(intern(f"t{source}.{index}-t{target}") for target in range(piles))


@cache
def pile_moves(source: int, height: int, piles: int) -> tuple[tuple[str, ...], ...]:
    """The `group_moves` of each card in a pile, from the bottom."""
    return tuple(group_moves(source, index, piles) for index in range(height))
