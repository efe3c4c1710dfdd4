"""Whether anything can still be gained in Spider, once the stock has been dealt.

There are too many positions to visit. So this finds every run that could ever be laid bare, as
if no move were in the way of another. What is out of reach even then is out of reach for certain.
"""

from collections import Counter
from collections.abc import Sequence

from samedeal_server.games.cards import RANK, Card
from samedeal_server.games.piles.pile import Pile
from samedeal_server.games.spider.rules import LINKS, top_run


def may_gain(piles: Sequence[Pile]) -> bool:
    """False only if no moves can turn a card, empty a pile, join two runs or take one off."""
    waiting = [up for _, up in piles]  # each ends in a run that is, or could be, laid bare
    runs: list[tuple[Card, ...]] = []
    # The ranks that could be played on. Splitting a run only bares a rank that was bare already.
    takers: set[int] = set()
    while all(waiting):
        tops = [up[-len(top_run(up)) :] for up in waiting]
        runs += tops
        takers.update(RANK[run[-1]] for run in tops)
        movable = [RANK[run[0]] + 1 in takers for run in tops]
        if not any(movable):
            return _could_join(set(runs))
        waiting = [
            up[: -len(run)] if moves else up
            for up, run, moves in zip(waiting, tops, movable, strict=True)
        ]
    return True


def _could_join(runs: set[tuple[Card, ...]]) -> bool:
    heads, tails = {run[0] for run in runs}, {run[-1] for run in runs}
    if any((tail, head) in LINKS for tail in tails for head in heads):
        return True
    # Runs may also swap their ends, so that one is whole.
    suits = Counter(card[1] for card in {card for run in runs for card in run})
    return 13 in suits.values()
