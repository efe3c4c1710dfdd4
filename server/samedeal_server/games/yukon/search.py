"""Yukon's search with every card known: a quick look, and then a search that avoids dead ends."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, repeat

from samedeal_server.games.piles import packed
from samedeal_server.games.piles.packed import HOME
from samedeal_server.games.search.best_first import Node, restarts
from samedeal_server.games.search.position import Move
from samedeal_server.games.yukon.easier_game import EasierGame
from samedeal_server.games.yukon.places import Chains, chains_of, cut
from samedeal_server.games.yukon.position import Position

_QUICK_LOOK = 600  # wins most deals, and is quicker without the check for dead ends
_SHORTEST_TRY = 150
_NOISES = (4, 12, 24)


def nodes(start: Position) -> Iterator[Node[Position]]:
    """The positions to try. Ends only if none that is left can be won."""
    game = EasierGame(chains_of(start.piles), start.home)
    if game.is_plainly_lost():
        return
    yield from islice(restarts(start, _QUICK_LOOK, _NOISES), _QUICK_LOOK)
    # The proof and the search for a win take turns, as either may come first.
    proof = chain(game.attempts_to_prove(), repeat(False))
    pruned: Position = _Pruned(*start)
    for node in restarts(pruned, _SHORTEST_TRY, _NOISES):
        yield node
        if next(proof):
            return


class _Pruned(Position):
    """A position that has no moves once it is plainly lost."""

    __slots__ = ()

    def play(self, move: Move) -> "_Pruned":
        return _Pruned(*packed.shifted(self.piles, self.home, move))

    def moves(self, *, thorough: bool) -> list[Move]:
        if _is_plainly_lost(chains_of(self.piles), self.home):
            return []
        moves = super().moves(thorough=thorough)
        return moves if thorough else list(filter(self._has_a_point, moves))

    def _has_a_point(self, move: Move) -> bool:
        """False for a placed card that would only change places."""
        source, index, target = move
        pile = self.piles[source]
        if target == HOME or index not in cut(pile).placed:
            return True
        below = pile[index - 1]
        goes_home = self.home[below - 1] > self.home[below]
        return goes_home or cut(pile).is_self_blocked or cut(self.piles[target]).is_self_blocked


@lru_cache(1 << 14)
def _is_plainly_lost(chains: Chains, home: bytes) -> bool:
    return EasierGame(chains, home).is_plainly_lost()
