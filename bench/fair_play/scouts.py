"""How often a record of dailies is put up for review, for scouts and for honest players."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bench.fair_play.lines import winnable_deal
from samedeal_server.fair_play.scouting import LOOKED_BACK, blind_wins, suspect_stretch
from samedeal_server.games import Variant
from samedeal_server.race.run import Run
from samedeal_server.solver.bots import bot_turns

FORTNIGHT, YEAR = 14, 365
_SCOUT_SLIPS = 0.03  # so often, a scout misplays the line that they learnt


class _Daily(NamedTuple):
    blind: float
    expert_wins: bool  # without undo
    regular_wins: bool


class Tally(NamedTuple):
    players: int
    scouts: int  # up for review within a fortnight
    honest: int  # likewise
    honest_in_a_year: int


def simulate(variant: Variant, seed: int, deals: int, players: int) -> Tally:
    """Honest players are as good as the expert or the regular bot, and never undo."""
    dice = Random(f"{seed}/scouts")
    dailies = [_daily(variant, dice) for _ in range(deals)]
    scouts = honest = in_a_year = 0
    for player in range(players):
        days = dice.choices(dailies, k=YEAR)
        won = [day.blind if dice.random() > _SCOUT_SLIPS else None for day in days[:FORTNIGHT]]
        scouts += _first_review(won) <= FORTNIGHT
        wins = (day.expert_wins if player % 2 else day.regular_wins for day in days)
        first = _first_review([d.blind if win else None for d, win in zip(days, wins, strict=True)])
        honest += first <= FORTNIGHT
        in_a_year += first <= YEAR
    return Tally(players, scouts, honest, in_a_year)


def _daily(variant: Variant, dice: Random) -> _Daily:
    seed, wins = winnable_deal(variant, dice)[0], []
    for level in ("expert", "regular"):
        run = Run(variant.board(seed))
        for _, move in bot_turns(variant, run, level, str(dice.random()), undo=False):
            run = run.step(move, run.stands_for(move))
        wins.append(run.board.won)
    return _Daily(blind_wins(variant, seed), *wins)


def _first_review(record: Sequence[float | None]) -> int:
    """The server looks after each clean win."""
    for day, blind in enumerate(record, 1):
        if blind is not None and suspect_stretch(record[max(0, day - LOOKED_BACK) : day]):
            return day
    return len(record) + 1
