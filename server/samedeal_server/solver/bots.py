"""Bots: the rest of a game, move by move, chosen from views and paced like a person."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from samedeal_protocol.races import BotLevel
from samedeal_server.games import Variant
from samedeal_server.race.run import UNDO, Run
from samedeal_server.solver.steps import Steps, row, run_after


class Turn(NamedTuple):
    think_ms: int  # the wait before the move
    move: str


# How many moves a bot will take back in a game.
_PATIENCE: dict[BotLevel, int] = {"beginner": 20, "regular": 70, "expert": 160}
_FIRST_LOOK = 3  # in moves' worth of time, at the deal or at a dead end
_FOLLOW_UP = 0.6  # for a move that was seen along with the last
_UNDO_MS = 350


def bot_plan(
    variant: str | Variant,
    seed: int,
    level: BotLevel,
    salt: str,
    steps: Steps = (),
    undo: bool = True,
) -> list[Turn]:
    """What a bot does after `steps`, until it wins or gives up. `salt` tells bots apart."""
    variant = row(variant)
    return list(bot_turns(variant, run_after(variant, seed, steps), level, salt, undo))


def bot_plans(
    variant: Variant, seed: int, bots: Iterable[tuple[BotLevel, str, Steps]], undo: bool
) -> list[list[Turn]]:
    """`bot_plan` for each of a race's bots, given by its level, salt and steps."""
    return [bot_plan(variant, seed, level, salt, steps, undo) for level, salt, steps in bots]


def bot_turns(
    variant: Variant, run: Run, level: BotLevel, salt: str, undo: bool = True
) -> Iterator[Turn]:
    game, strategy = variant.game, variant.game.strategy()
    chance = Random(f"{salt}/{level}/{run.n}")  # never the deal's seed, which is a secret
    pace = strategy.pace_ms[level]
    while not run.board.won:
        views = map(game.view, run.boards())
        if moves := strategy.bot_moves(views, level, chance, retrying=run.undos > 0):
            first, rest = pace * (1 if run.n else _FIRST_LOOK), pace * _FOLLOW_UP
        elif undo and (back := _retreat(run, _PATIENCE[level], chance)):
            moves, first, rest = [UNDO] * back, pace * _FIRST_LOOK, _UNDO_MS
        else:
            return
        for i, move in enumerate(moves):
            yield Turn(_about(rest if i else first, chance), move)
            run = run.step(move, run.stands_for(move))


def _retreat(run: Run, patience: int, chance: Random) -> int:
    """How many moves to take back from a dead end: 0 once patience has run out."""
    wanted = 8 + int(chance.random() * 32)
    return max(0, min(wanted, patience - run.undos, sum(1 for _ in run.boards()) - 1))


def _about(mean_ms: float, chance: Random) -> int:
    """Mostly a little quicker than the mean, and now and then much slower."""
    return round(mean_ms * (0.5 + 1.5 * chance.random() ** 2))
