"""Hints, bots and blind play: short searches, as if no hidden card would be of any use."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from random import Random
from typing import ClassVar, Generic, NamedTuple

from samedeal_protocol.races import BotLevel
from samedeal_server.games.game import COLLECT, B, V
from samedeal_server.games.search.best_first import Node, explore, root, spelled
from samedeal_server.games.search.position import Move, P
from samedeal_server.games.strategy import Strategy

_REMEMBERED = 400  # positions that a hint will not return to
_ROUNDING = 1e-6  # a cost is a sum of fractions, so a gain must be more than this


class Sight(NamedTuple):
    """How well a player looks ahead."""

    nodes: int  # positions weighed before giving up
    noise: float  # how far a move's cost may be misjudged
    compares: int = 0  # positions weighed even when a good line has been found
    patient: bool = False  # turns every card that it can before it makes any other move


def plan(
    seen: P, sight: Sight, chance: Random, avoid: Sequence[P] = (), below: float | None = None
) -> list[Move]:
    """Moves that turn a card or else lower the cost, so that plan after plan cannot loop.

    The cost must fall `below` a figure if one is given. A plan ends at the first card it turns.
    """
    start = root(seen)
    below = (start.cost if below is None else below) - _ROUNDING
    for thorough in (False, True):
        best: Node[P] | None = None
        nodes = explore([start], chance, sight.noise, thorough=thorough, avoid=avoid)
        for weighed, node in enumerate(islice(nodes, 1, sight.nodes + 1)):
            if node.cost < best.cost if best else node.cost < below or node.turned_a_card:
                best = node
            if best and (weighed >= sight.compares or best.position.won):
                break
        if best:
            return _until_a_card_turns(seen, best.line())
    return []


def shortest_turn(seen: P, sight: Sight, chance: Random) -> list[Move]:
    """The fewest moves that turn a card, so that no other card is moved before it is needed."""
    nodes, keys = [root(seen)], {seen.key}
    while nodes and len(keys) < sight.nodes:
        steps = (node.after([m]) for node in nodes for m in node.position.moves(thorough=False))
        nodes = [
            node for key, node in {n.position.key: n for n in steps}.items() if key not in keys
        ]
        keys.update(node.position.key for node in nodes)
        if turning := [node for node in nodes if node.turned_a_card]:
            return min(turning, key=lambda node: node.cost + sight.noise * chance.random()).line()
    return []


def _until_a_card_turns(position: P, line: list[Move]) -> list[Move]:
    for length, move in enumerate(line, 1):
        if position.turns_a_card(move):
            return line[:length]
        position = position.play(move)
    return line


class Planner(Strategy[B, V], Generic[B, V, P]):
    """A strategy that plays by one plan after another."""

    sights: ClassVar[Mapping[BotLevel, Sight]]
    hint_sight: ClassVar[Sight]
    blind_sight: ClassVar[Sight]  # noisy, so that the games that label a deal differ
    collects: ClassVar[bool] = False  # whether a safe move is one that `collect` would make

    @abstractmethod
    def recall(self, views: Iterator[V]) -> Iterator[P]:
        """The position as the player knows it, then the earlier ones that could come again."""

    def last_resort(self, position: P) -> list[Move]:
        """What brings new cards into play, when nothing can be done with those in sight."""
        return []

    def hint(self, views: Iterator[V]) -> str | None:
        now, *past = (position for position, _ in groupby(islice(self.recall(views), _REMEMBERED)))
        line = self._hinted(now, past)
        return now.spelled(line[0])[0] if line else None

    def bot_moves(
        self, views: Iterator[V], level: BotLevel, chance: Random, *, retrying: bool
    ) -> list[str]:
        now = next(self.recall(views))
        if self.collects and now.safe_move():
            return [COLLECT]
        # After an undo it tries harder to differ, or the second try would be the first again.
        sight = self.sights[level]
        if retrying:
            sight = sight._replace(noise=max(sight.noise, self.blind_sight.noise))
        return self._moves(now, sight, chance)

    def wins_blind(self, board: B, chance: Random) -> bool:
        return self.blind_score(board, chance) == self.game.goal

    def blind_score(self, board: B, chance: Random) -> int:
        """The progress made, which tells deals apart even where wins are rare."""
        views = [self.game.view(board)]
        while moves := self._moves(next(self.recall(reversed(views))), self.blind_sight, chance):
            for move in moves:
                board = board.play(move)
                views.append(self.game.view(board))
        return board.progress

    def _moves(self, now: P, sight: Sight, chance: Random) -> list[str]:
        if now.won:
            return []
        line = (shortest_turn(now, sight, chance) or self.last_resort(now)) if sight.patient else []
        return spelled(now, line or plan(now, sight, chance) or self.last_resort(now))

    def _hinted(self, now: P, past: Sequence[P]) -> list[Move]:
        """A hint cannot know the plan of the last one, which may have led uphill.

        So it aims to better the best position so far, and returns to none of them.
        """
        if now.won:
            return []
        sight, record = self.hint_sight, min(position.cost() for position in (now, *past))
        if line := plan(now, sight, Random(0), past, record):
            return line
        if past and (begun := self.last_resort(past[0])) and past[0].play(begun[0]) == now:
            return self.last_resort(now)
        # The player may have left the only way on, so allow one return; or have lost it for good.
        repeated = [position for position, visits in Counter(past).items() if visits > 1]
        if past and (line := plan(now, sight, Random(0), repeated, record)):
            return line
        if record < now.cost() and (line := plan(now, sight, Random(0), past)):
            return line
        return self.last_resort(now)
