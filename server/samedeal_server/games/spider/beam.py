"""Spider's search goes from deal to deal, carrying the best few positions into the next.

One search over the whole game would put off each deal for ever, as a deal raises the cost.
"""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import count, islice
from operator import attrgetter
from random import Random

from samedeal_server.games.search.best_first import Node, explore, root
from samedeal_server.games.spider.position import Position

_FIRST_STAGE = 150  # positions searched between two deals; each later try searches more
_GROWTH = 2
_CARRIED = 1 / 25  # the share of a stage's positions that go on
_LAST_STAGE = 3  # times the length of the others
_NOISE = 3
_PROOF = 1 / 4  # of a stage, spent on trying every move


def beams(start: Position) -> Iterator[Node[Position]]:
    """The nodes of one try after another. Ends only when every position has been seen."""
    chance = Random(0)
    # Only this search leaves nothing out. Near the end of a lost game it soon runs dry.
    every = explore([root(start)], chance, 0, thorough=True)
    for attempt in count():
        stage = round(_FIRST_STAGE * _GROWTH**attempt)
        yield from _beam(start, stage, chance)
        yield from islice(every, int(stage * _PROOF))
        if (more := next(every, None)) is None:
            return
        yield more


def _beam(start: Position, stage: int, chance: Random) -> Iterator[Node[Position]]:
    carried = [root(start)]
    while carried and carried[0].position.stock:
        nodes = list(islice(explore(carried, chance, _NOISE), stage))
        yield from nodes
        best = nsmallest(int(stage * _CARRIED), nodes, key=attrgetter("cost"))
        carried = [node.after(moves) for node in best if (moves := node.position.to_deal())]
    yield from islice(explore(carried, chance, _NOISE), stage * _LAST_STAGE)
