"""Where the games of named piles keep their cards, and boards written out for their tests."""

from samedeal_server.games.piles.pile import EMPTY, Pile


def cards_in(run):
    return [card for pile in run.board.piles for card in pile.down + pile.up]


def face_down_in_piles(game, board):
    """Their places in dealing order."""
    down, up, _ = game.layout
    bottoms = [sum(down[:i] + up[:i]) for i in range(len(down))]
    piles = board.piles[: len(down)]
    return {at + i for at, pile in zip(bottoms, piles, strict=True) for i in range(len(pile.down))}


def piles_of(kind, **written):
    """A board's piles, from those that are not empty, each written "down | up"."""
    parts = {name: text.rpartition("|")[::2] for name, text in written.items()}
    piles = {name: Pile(*(tuple(part.split()) for part in parts[name])) for name in parts}
    assert set(piles) <= set(kind.names)
    return tuple(piles.get(name, EMPTY) for name in kind.names)
