"""Hints. The choice is made from views alone, so a hint cannot give a hidden card away."""

from collections.abc import Sequence
from itertools import islice, takewhile

from samedeal_protocol.boards import TriPeaksView, View, YukonView
from samedeal_server.race.run import Run
from samedeal_server.race.views import view
from samedeal_server.solver.steps import Steps, run_after
from samedeal_server.solver.tripeaks import blind as tripeaks
from samedeal_server.solver.yukon import blind as yukon

_REMEMBERED = 400  # boards; more than the moves of a whole game that follow its last turned card


def hint(variant: str, seed: int, steps: Steps) -> str | None:
    """A move for the player who has taken `steps`, or None if nothing helps."""
    return hint_for(run_after(variant, seed, steps))


def hint_for(run: Run) -> str | None:
    views = map(view, islice(run.boards(), _REMEMBERED))
    now = next(views)
    return _choose(now, list(takewhile(lambda old: _could_recur(old, now), views)))


def _could_recur(old: View, now: View) -> bool:
    """No move turns a card back down, and none in TriPeaks can be reversed."""
    if isinstance(old, YukonView) and isinstance(now, YukonView):
        return [pile.down for pile in old.piles] == [pile.down for pile in now.piles]
    return False


def _choose(now: View, earlier: Sequence[View]) -> str | None:
    if isinstance(now, TriPeaksView):
        return tripeaks.best_move(now)
    return yukon.best_move(now, [old for old in earlier if isinstance(old, YukonView)])
