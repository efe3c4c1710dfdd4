"""After the race: how the deal could be won, and where the player lost it."""

from functools import partial
from typing import NamedTuple

from samedeal_protocol.races import Line
from samedeal_server.games import Variant
from samedeal_server.games.strategy import Budgets, Remarks
from samedeal_server.solver.attempts import Attempt
from samedeal_server.solver.foresight import foresight
from samedeal_server.solver.lines import drawn, shortened
from samedeal_server.solver.probes import Win, followed, search
from samedeal_server.solver.steps import Steps, row
from samedeal_server.solver.turning_point import Job, Jobs, TurningPoint

_FULL_SEARCHES = 4  # what finding the turning point may cost, in a game of one deck
_LONGEST_OWN_LINE = 1500  # moves; a longer one is too much to send, or to step through


class Analysis(NamedTuple):
    """The fields of `analysed`. A move is named by its `n`."""

    winnable: bool | None
    lines: list[Line]
    last_winnable: int | None = None
    lost_at: int | None = None
    foreseeable: bool | None = None
    max_cleared: int | None = None
    needless_draws: list[int] | None = None
    longest_chain: int | None = None


def analyse(variant: str | Variant, seed: int, steps: Steps) -> Analysis:
    """Run all the jobs of an analysis here and now."""
    jobs, result = analysis_jobs(row(variant), seed, steps), None
    while True:
        try:
            job = jobs.send(result)
        except StopIteration as end:
            found: Analysis = end.value
            return found
        result = job.run()


def analysis_jobs(variant: Variant, seed: int, steps: Steps) -> Jobs[Analysis]:
    """An analysis in pieces, so that more urgent work can be done between them."""
    attempt = Attempt(variant, seed, tuple(steps))
    length, budgets, remarks = yield Job(partial(_survey, attempt), 0)
    decks = len(variant.game.pack) // 52  # with more cards, each position takes longer
    point = TurningPoint(attempt, length, budgets, _FULL_SEARCHES * budgets.full // decks)
    yield from point.find()
    if not point.win:
        return Analysis(False if point.lost == 0 else None, [], **remarks._asdict())
    report = partial(
        _report, attempt, point.from_deal, point.win, point.lost, budgets.full // decks
    )
    found: Analysis = yield Job(report, 90)
    return Analysis(**found._asdict() | remarks._asdict())


def _survey(attempt: Attempt) -> tuple[int, Budgets, Remarks]:
    strategy, positions = attempt.variant.game.strategy(), attempt.positions
    remarks = strategy.remarks({each.first_n: each.board for each in positions})
    return len(positions), strategy.budgets(positions[0].board), remarks


def _report(attempt: Attempt, from_deal: Win | None, win: Win, lost: int, budget: int) -> Analysis:
    """The lines, the moves on either side of the turning point, and whether it was bad luck."""
    positions = attempt.positions
    # A shorter line may begin with the very move that the player made next.
    win = followed(attempt, Win(win.place, shortened(positions[win.place].board, win.moves)))
    last, moves, lines = positions[win.place], win.moves, _from_the_deal(attempt, from_deal, win)
    if last.board.won:
        return Analysis(True, lines)
    lost_at = foreseeable = None
    if win.place + 1 == lost < len(positions):
        lost_at, (foreseeable, careful) = positions[lost].first_n, foresight(attempt, win, budget)
        if careful:  # the better move should be one that the player could have found
            moves = careful[0], *shortened(last.board.play(careful[0]), careful[1:])
    is_stop = last is positions[-1] and last.last_n > 0
    lines.append(drawn("stop" if is_stop else "last_winnable", last.board, moves))
    return Analysis(True, lines, last.last_n, lost_at, foreseeable)


def _from_the_deal(attempt: Attempt, found: Win | None, latest: Win) -> list[Line]:
    """The search's line, or else the way that the player found and the search did not."""
    deal, own = attempt.positions[0].board, attempt.moves_to(latest.place)
    if found or len(own) <= _LONGEST_OWN_LINE:
        moves = found.moves if found else (*own, *latest.moves)
    elif (last_try := search(deal, Budgets().full // 2).solution).winnable:
        moves = last_try.moves
    else:
        return []
    return [drawn("start", deal, shortened(deal, moves))]
