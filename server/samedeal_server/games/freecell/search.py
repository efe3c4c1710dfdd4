"""FreeCell's search. It visits no position twice and skips no win, so running dry is a proof.

It leaves out two things. A safe move is made at once, with no other tried. And positions that
differ only in the order of their piles or cells count as one.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from samedeal_server.games.freecell import costs
from samedeal_server.games.freecell.position import Position
from samedeal_server.games.freecell.rules import PILES
from samedeal_server.games.piles.packed import DOWN, HOME, KING, RANK_BITS, TAKES, takers_of
from samedeal_server.games.search.best_first import Node
from samedeal_server.games.search.position import Move

_TRY = 300  # positions searched before turning back to an early one

# A key is one number that says what each card lies on: a card, or one of these. It is counted from
# the start of the search, so a move changes it by one subtraction and one addition.
_GROUND, _CELL, _FOUNDATION = 0, 14, 15  # no card is any of these bytes
_ON = [[under << 6 * card for under in range(DOWN)] for card in range(DOWN)]

# A move not yet played: its priority, its turn among equals, the key and the cost that it leads
# to, the length of its line, and the node that it is from.
_Lead: TypeAlias = tuple[float, int, int, float, int, Node[Position], Move]


class _Run(NamedTuple):
    """Cards that can be picked up together."""

    start: int
    cards: bytes
    under: int
    cost: float


def nodes(start: Position) -> Iterator[Node[Position]]:
    """Every position that matters, cheapest first within each try."""
    node, key, length = _after_safe_moves(Node(start, 0), 0, 0)
    seen, turn = {key}, count()
    leads: list[_Lead] = []
    set_aside: list[tuple[int, _Lead]] = []
    for searched in count(1):
        yield node
        for outlook, after, cost, move in moves(node, key, seen):
            priority = cost + outlook + costs.MOVE * length
            heappush(leads, (priority, next(turn), after, cost, length + 1, node, move))
        # A search that goes wrong early seldom recovers, so go on from the shortest line.
        if searched % _TRY == 0:
            for lead in leads:
                heappush(set_aside, (lead[4], lead))
            leads.clear()
        while leads or set_aside:
            _, _, key, cost, length, parent, move = (
                heappop(leads) if leads else heappop(set_aside)[1]
            )
            if key not in seen:
                seen.add(key)
                played = Node(parent.position.play(move), cost, parent, move)
                node, key, length = _after_safe_moves(played, key, length)
                if node is played or key not in seen:
                    seen.add(key)
                    break
        else:
            return


def moves(node: Node[Position], key: int, seen: set[int]) -> list[tuple[float, int, float, Move]]:
    """Those that lead somewhere new: how good each looks, then its key, its cost and itself."""
    piles, home = node.position
    free, spaces = piles[PILES:].count(b""), piles[:PILES].count(b"")
    longest, wanted, takers = (free + 1) << spaces, _wanted(home), takers_of(piles[:PILES])
    cramped = costs.CRAMPED
    found: list[tuple[float, int, float, Move]] = []
    for source, pile in enumerate(piles):
        for start, cards, under, saved in _runs(pile, source >= PILES):
            if (size := len(cards)) > longest:
                break
            card = cards[0]
            if size > 1 and not spaces and card not in takers:
                continue
            on, room, cost = _ON[card], free + spaces + (not start), node.cost - saved
            lifted = key - on[under]
            gain = costs.UNCOVERS_FOR_HOME if under in wanted else 0
            gain += costs.UNCOVERS_FOR_PILE if under in takers else 0
            for target in takers.get(card, ()):
                if (onto := piles[target]) and (after := lifted + on[onto[-1]]) not in seen:
                    added = costs.on_pile(cards, onto)
                    found.append(
                        (gain + cramped[room], after, cost + added, (source, start, target))
                    )
            # An empty pile cannot both take a run and help to move it.
            if spaces and 2 * size <= longest and (after := lifted + on[_GROUND]) not in seen:
                added, move = costs.on_pile(cards, b""), (source, start, piles.index(b""))
                found.append((gain + cramped[room - 1], after, cost + added, move))
            if size > 1:
                continue
            if card in wanted and (after := lifted + on[_FOUNDATION]) not in seen:
                found.append((gain + cramped[room], after, cost, (source, start, HOME)))
            if free and (after := lifted + on[_CELL]) not in seen:
                added, move = costs.in_cell(card), (source, start, piles.index(b"", PILES))
                found.append((gain + cramped[room - 1], after, cost + added, move))
    return found


def _after_safe_moves(
    node: Node[Position], key: int, length: int
) -> tuple[Node[Position], int, int]:
    position = node.position
    while True:
        safe = safe_cards(position.home)
        for source, pile in enumerate(position.piles):
            if pile and pile[-1] in safe:
                start, (card,), under, saved = _runs(pile, source >= PILES)[0]
                position = position.play(move := (source, start, HOME))
                node, length = Node(position, node.cost - saved, node, move), length + 1
                key += _ON[card][_FOUNDATION] - _ON[card][under]
                break
        else:
            return node, key, length


@lru_cache(1 << 12)
def safe_cards(home: bytes) -> frozenset[int]:
    """The cards that lose nothing by going home now.

    Whatever could build on such a card is home, or could go home as safely instead. This is the
    rule that Blake and Gent prove in "The Winnability of Klondike Solitaire and Many Other
    Patience Games".
    """
    wanted = _wanted(home)

    def is_safe(card: int) -> bool:
        return card in wanted and all(home[lower] or is_safe(lower) for lower in TAKES[card])

    return frozenset(filter(is_safe, wanted))


@lru_cache(1 << 12)
def _wanted(home: bytes) -> frozenset[int]:
    """The next card of each foundation."""
    cards = (home.index(0, suit) for suit in range(0, DOWN, 16))
    return frozenset(card for card in cards if card & RANK_BITS <= KING)


@lru_cache(1 << 14)
def _runs(pile: bytes, is_cell: bool) -> tuple[_Run, ...]:
    """Shortest first."""
    if is_cell:
        return tuple(_Run(0, pile, _CELL, costs.in_cell(card)) for card in pile)
    runs = []
    for start in reversed(range(len(pile))):
        cards, under = pile[start:], pile[start - 1] if start else _GROUND
        runs.append(_Run(start, cards, under, costs.on_pile(cards, pile[:start])))
        if cards[0] not in TAKES[under]:
            break
    return tuple(runs)
