"""Bots: the rest of a game, move by move, chosen from views and paced like a person."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from samedeal_protocol.boards import TriPeaksView, View
from samedeal_protocol.races import BotLevel
from samedeal_server.race.run import COLLECT, UNDO, Run
from samedeal_server.race.views import view
from samedeal_server.rules import TriPeaks
from samedeal_server.rules.tripeaks import DRAW
from samedeal_server.solver.steps import Steps, run_after
from samedeal_server.solver.tripeaks.blind import careless_move
from samedeal_server.solver.yukon.blind import Sight, plan
from samedeal_server.solver.yukon.position import Position, notation


class Turn(NamedTuple):
    think_ms: int  # the wait before the move
    move: str


class _Skill(NamedTuple):
    slips: float  # the share of TriPeaks plays made without looking ahead
    overlooks: float  # the share that it misses altogether, and draws
    sight: Sight  # in Yukon
    patience: int  # how many moves it will take back in a game
    tripeaks_ms: int  # the mean time for a move
    yukon_ms: int


_SKILLS: dict[BotLevel, _Skill] = {
    "beginner": _Skill(0.8, 0.10, Sight(10, 30), 20, 2400, 6000),
    "regular": _Skill(0.3, 0.03, Sight(60, 12), 70, 1500, 4000),
    "expert": _Skill(0.0, 0.00, Sight(300, 4), 160, 900, 2500),
}
_SLIPS_ON_RETRY = 0.5  # or the second try would be the first again
_FIRST_LOOK = 3  # in moves' worth of time, at the deal or at a dead end
_FOLLOW_UP = 0.6  # for a move that was seen along with the last
_UNDO_MS = 350


def bot_plan(
    variant: str, seed: int, level: BotLevel, salt: str, steps: Steps = (), undo: bool = True
) -> list[Turn]:
    """What a bot does after `steps`, until it wins or gives up. `salt` tells bots apart."""
    return list(bot_turns(run_after(variant, seed, steps), level, salt, undo))


def bot_turns(run: Run, level: BotLevel, salt: str, undo: bool = True) -> Iterator[Turn]:
    skill = _SKILLS[level]
    chance = Random(f"{salt}/{level}/{run.n}")  # never the deal's seed, which is a secret
    pace = skill.tripeaks_ms if isinstance(run.board, TriPeaks) else skill.yukon_ms
    while not run.board.won:
        if moves := _choose(view(run.board), skill, chance, retrying=run.undos > 0):
            first, rest = pace * (1 if run.n else _FIRST_LOOK), pace * _FOLLOW_UP
        elif undo and (back := _retreat(run, skill, chance)):
            moves, first, rest = [UNDO] * back, pace * _FIRST_LOOK, _UNDO_MS
        else:
            return
        for i, move in enumerate(moves):
            yield Turn(_about(rest if i else first, chance), move)
            run = run.step(move, run.stands_for(move))


def _choose(seen: View, skill: _Skill, chance: Random, *, retrying: bool) -> list[str]:
    if isinstance(seen, TriPeaksView):
        if seen.stock and chance.random() < skill.overlooks:
            return [DRAW]
        slips = max(skill.slips, _SLIPS_ON_RETRY) if retrying else skill.slips
        move = careless_move(seen, slips, chance)
        return [move] if move else []
    position = Position.of_view(seen)
    if position.safe_move():
        return [COLLECT]
    return [notation(move) for move in plan(position, skill.sight, chance)]


def _retreat(run: Run, skill: _Skill, chance: Random) -> int:
    """How many moves to take back from a dead end: 0 once patience has run out."""
    wanted = 8 + int(chance.random() * 32)
    return max(0, min(wanted, skill.patience - run.undos, sum(1 for _ in run.boards()) - 1))


def _about(mean_ms: float, chance: Random) -> int:
    """Mostly a little quicker than the mean, and now and then much slower."""
    return round(mean_ms * (0.5 + 1.5 * chance.random() ** 2))
