"""What simulated players play: a bot's moves, with each player's habits worked in."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from samedeal_server.fair_play.steps import Step, steps_of
from samedeal_server.games import Variant
from samedeal_server.race.run import COLLECT, REDO, UNDO, Run
from samedeal_server.solver.bots import bot_turns

_MOST_MOVES = 400
_EARLY_GAIN = 11
_FEWEST_TARGETS = 10  # a masher's taps fall on so many places, or on half the face-up cards


class Act(NamedTuple):
    move: str
    manner: Literal["thought", "held", "tapped", "sent"]  # "sent" up by the client
    effort: int = 1  # the expert bot's time for a thought, or how many taps it took


class Line(NamedTuple):
    acts: list[Act]
    steps: list[Step]


class Deal(NamedTuple):
    variant: Variant
    seed: int
    plan: list[Act]  # the expert bot's game
    solution: list[Act]  # the solver's

    def line(self, acts: Iterable[Act]) -> Line:
        run, taken, moves = Run(self.variant.board(self.seed)), [], []
        for act in acts:
            if run.board.won:
                break
            taken.append(act)
            moves.append((act.move, run.stands_for(act.move)))
            run = run.step(*moves[-1])
        return Line(taken, steps_of(self.variant, self.seed, moves))

    def with_runs(self) -> Iterator[tuple[Run, Act]]:
        run = Run(self.variant.board(self.seed))
        for act in self.plan:
            yield run, act
            run = run.step(act.move, run.stands_for(act.move))


def winnable_deal(variant: Variant, dice: Random) -> tuple[int, tuple[str, ...]]:
    """A seed, as the server picks one, and the solver's line."""
    strategy = variant.game.strategy()
    while True:
        board = variant.board(seed := dice.getrandbits(128))
        if (solution := strategy.solve(board, strategy.budgets(board).quick)).winnable:
            return seed, solution.moves


def new_deal(variant: Variant, dice: Random) -> Deal:
    seed, solution = winnable_deal(variant, dice)
    turns = bot_turns(variant, Run(variant.board(seed)), "expert", str(dice.random()))
    plan = [Act(turn.move, "thought", turn.think_ms) for turn in islice(turns, _MOST_MOVES)]
    return Deal(variant, seed, plan, [Act(move, "thought") for move in solution[:_MOST_MOVES]])


def stopping_early(deal: Deal) -> Iterator[Act]:
    enough = deal.variant.board(deal.seed).progress + _EARLY_GAIN
    for run, act in deal.with_runs():
        if run.board.progress >= enough:
            return
        yield act


def peeking(line: Line) -> Iterator[Act]:
    """Tries each move that shows a card, takes it back, and then plays it."""
    showing = {n for step in line.steps for n in (step.picked, step.onto)}
    for n, act in enumerate(line.acts, 1):
        yield from (act, Act(UNDO, "thought"), act) if n in showing else (act,)


def peeking_first(deal: Deal) -> Iterator[Act]:
    """Goes through the whole stock and back before it begins."""
    yield from _there_and_back(_draws(deal.variant, Run(deal.variant.board(deal.seed)), 24))
    yield from deal.plan


def with_habits(deal: Deal, dice: Random) -> Iterator[Act]:
    """Now and then holds a key down or mashes, and takes that back. Collects may be tapped out."""
    often, taps_home = dice.choice((0, 0.03, 0.1)), dice.random() < 0.5
    for run, act in deal.with_runs():
        if dice.random() < often:
            match dice.randrange(3):
                case 0:
                    yield from _there_and_back(_draws(deal.variant, run, dice.randint(3, 30)))
                case 1:
                    back = min(dice.randint(3, 60), sum(1 for _ in run.boards()) - 1)
                    yield from [Act(UNDO, "held")] * back + [Act(REDO, "held")] * back
                case 2:
                    yield from _there_and_back(
                        mashing(deal.variant, run, dice.randint(5, 40), dice)
                    )
        if act.move == COLLECT and taps_home and run.board.solved:
            yield from (Act(move, "tapped") for move in run.stands_for(COLLECT))
            return
        yield act


def sent_up(deal: Deal, acts: Iterable[Act]) -> Iterator[Act]:
    """The same game, in which the client makes every foundation move, a card at a time."""
    run = Run(deal.variant.board(deal.seed))
    for act in acts:
        if run.board.won:
            return
        played = run.stands_for(act.move)
        if act.move == COLLECT and run.board.solved:
            yield from (Act(move, "sent") for move in played)
            return
        is_sent = act.move == COLLECT or run.board.goes_home(act.move)
        yield Act(act.move, "sent") if is_sent else act
        run = run.step(act.move, played)


def mashing(variant: Variant, run: Run, taps: int, dice: Random) -> Iterator[Act]:
    """Taps the stock and the cards without looking. Whatever fits is played."""
    on_stock, missed = dice.uniform(0.05, 0.5), 0
    for _ in range(taps):
        board, missed = run.board, missed + 1
        draws, plays = [], dict[str, str]()
        for move in board.legal_moves():
            if variant.game.uses(board, move):
                plays[move.split("-")[0]] = move
            else:
                draws.append(move)
        targets = max(_FEWEST_TARGETS, len([*variant.game.face_up(board)]) // 2)
        if dice.random() < on_stock and draws:
            move = draws[0]
        elif dice.randrange(targets) < len(plays):
            move = dice.choice([*plays.values()])
        else:
            continue
        yield Act(move, "tapped", missed)
        run, missed = run.step(move), 0


def _draws(variant: Variant, run: Run, most: int) -> Iterator[Act]:
    for _ in range(most):
        board = run.board
        draws = (move for move in board.legal_moves() if not variant.game.uses(board, move))
        if (move := next(draws, None)) is None:
            return
        yield Act(move, "held")
        run = run.step(move)


def _there_and_back(acts: Iterable[Act]) -> list[Act]:
    there = [*acts]
    return there + [Act(UNDO, "held")] * len(there)
