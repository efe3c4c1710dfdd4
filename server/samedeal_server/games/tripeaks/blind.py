"""Chooses a TriPeaks move from a view, and so from face-up cards alone."""

from collections.abc import Iterator
from random import Random

from samedeal_protocol.boards import FACE_DOWN, TriPeaksView
from samedeal_server.games.cards import Card
from samedeal_server.games.tripeaks.rules import COVERED_BY, DRAW, FITS

_ROW = (0,) * 3 + (1,) * 6 + (2,) * 9 + (3,) * 10


def best_move(view: TriPeaksView) -> str | None:
    """The start of the longest chain; a draw only if nothing plays; None when the game is over."""
    return next(iter(best_moves(view)), None)


def best_moves(view: TriPeaksView) -> list[str]:
    """That move, and any that look just as good."""
    chains = list(_chains(view.waste, _face_up(view)))
    if not chains:
        return [DRAW] if view.stock and any(view.slots) else []
    most = max(map(len, chains))
    merits = {chain: _merit(view, chain) for chain in chains if len(chain) == most}
    best = max(merits.values())
    return [*dict.fromkeys(f"p{chain[0]}" for chain in merits if merits[chain] == best)]


def careless_move(view: TriPeaksView, slips: float, chance: Random) -> str | None:
    """The best move or, with probability `slips`, whichever play catches the eye."""
    plays = [slot for slot, card in _face_up(view).items() if card in FITS[view.waste]]
    if plays and chance.random() < slips:
        return f"p{plays[int(chance.random() * len(plays))]}"
    return best_move(view)


def _face_up(view: TriPeaksView) -> dict[int, Card]:
    return {slot: card for slot, card in enumerate(view.slots) if card and card != FACE_DOWN}


def _chains(waste: Card, face_up: dict[int, Card]) -> Iterator[tuple[int, ...]]:
    """Every run of plays that goes on until no card now on show would continue it."""
    for slot, card in face_up.items():
        if card in FITS[waste]:
            rest = {other: face_up[other] for other in face_up if other != slot}
            for tail in list(_chains(card, rest)) or [()]:
                yield (slot, *tail)


def _merit(view: TriPeaksView, chain: tuple[int, ...]) -> tuple[int, ...]:
    """Cards turned, then the lowest rows, which keeps the peaks even, then turning one now."""
    return (_turned(view, chain), sum(_ROW[slot] for slot in chain), _turned(view, chain[:1]))


def _turned(view: TriPeaksView, played: tuple[int, ...]) -> int:
    return sum(
        all(view.slots[cover] is None or cover in played for cover in COVERED_BY[slot])
        for slot, card in enumerate(view.slots)
        if card == FACE_DOWN
    )
