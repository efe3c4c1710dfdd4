"""Turns steps into the rules' moves, adding the draws and the moves between twins."""

from collections.abc import Iterator

from samedeal_server.games.cards import Card
from samedeal_server.games.klondike.rules import PILES, STOCK, Klondike
from samedeal_server.games.klondike.search.card_sets import BIT
from samedeal_server.games.klondike.search.folded import Step
from samedeal_server.games.piles.notation import DRAW

_CARD = {bit: card for card, bit in BIT.items()}


def spelled(board: Klondike, steps: list[Step]) -> Iterator[str]:
    for at, (bit, goes_home) in enumerate(steps):
        card = _CARD[bit]
        while move := _to_free(board, card, goes_home):
            yield move
            board = board.after(move)
        target = "f" if goes_home else f"t{_host(board, card, steps[at:])}"
        yield (move := f"{_source(board, card, goes_home)}-{target}")
        board = board.after(move)


def _to_free(board: Klondike, card: Card, goes_home: bool) -> str | None:
    """The next move that has to be made before a card can be played."""
    if card in board.piles[STOCK].down or card in board.waste[:-1]:
        return DRAW
    for _, up in board.piles[:PILES] if goes_home else ():
        if card in up[:-1]:
            cover = up[up.index(card) + 1]
            return f"{_source(board, cover, False)}-t{_host(board, cover, [])}"
    return None


def _source(board: Klondike, card: Card, goes_home: bool) -> str:
    for pile, (down, up) in enumerate(board.piles[:PILES]):
        if card in up:
            return f"t{pile}" if goes_home else f"t{pile}.{len(down) + up.index(card)}"
    return "w" if card in board.waste else f"f{card}"


def _host(board: Klondike, card: Card, ahead: list[Step]) -> int:
    """A pile that takes a card. Of two twins, it leaves uncovered the one that goes home first."""
    piles = board.piles[:PILES]
    takers = [at for at, pile in enumerate(piles) if card in pile.takes]
    if len(takers) == 2 and ahead and piles[takers[0]].up:
        return max(takers, key=lambda at: ahead.index((BIT[piles[at].up[-1]], True)))
    return takers[0]
