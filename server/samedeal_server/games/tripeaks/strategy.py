"""TriPeaks played well: an exact search that knows every card, and blind play that does not."""

from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

from samedeal_protocol.boards import TriPeaksView
from samedeal_protocol.races import BotLevel
from samedeal_server.games.strategy import Remarks, Report, Solution, Strategy
from samedeal_server.games.tripeaks.blind import best_move, best_moves, careless_move
from samedeal_server.games.tripeaks.rules import DRAW, SLOTS, TriPeaks
from samedeal_server.games.tripeaks.search import Search
from samedeal_server.games.tripeaks.view import view


class _Skill(NamedTuple):
    slips: float  # the share of plays made without looking ahead
    overlooks: float  # the share that it misses altogether, and draws


_SKILLS: dict[BotLevel, _Skill] = {
    "beginner": _Skill(0.8, 0.10),
    "regular": _Skill(0.3, 0.03),
    "expert": _Skill(0.0, 0.00),
}
_PACE_MS: Mapping[BotLevel, int] = {"beginner": 2400, "regular": 1500, "expert": 900}
_SLIPS_ON_RETRY = 0.5  # or the second try would be the first again
_BLIND_SLIPS = 0.5  # so that the games that label a deal differ


class TriPeaksStrategy(Strategy[TriPeaks, TriPeaksView]):
    pace_ms = _PACE_MS

    def search(self, board: TriPeaks, budget: int, report: Report) -> Solution:
        """The game is small enough to be settled always, whatever the budget."""
        search = Search(board)
        most = search.max_cleared(board)
        return Solution(most == SLOTS, tuple(search.best_line(board)), most)

    def hint(self, views: Iterator[TriPeaksView]) -> str | None:
        return best_move(next(views))

    def bot_moves(
        self, views: Iterator[TriPeaksView], level: BotLevel, chance: Random, *, retrying: bool
    ) -> list[str]:
        seen, skill = next(views), _SKILLS[level]
        if seen.stock and chance.random() < skill.overlooks:
            return [DRAW]
        slips = max(skill.slips, _SLIPS_ON_RETRY) if retrying else skill.slips
        move = careless_move(seen, slips, chance)
        return [move] if move else []

    def wins_blind(self, board: TriPeaks, chance: Random) -> bool:
        while move := careless_move(view(board), _BLIND_SLIPS, chance):
            board = board.play(move)
        return board.won

    def careful_moves(self, views: Iterator[TriPeaksView], chance: Random) -> list[str]:
        moves = best_moves(next(views))
        return [chance.choice(moves)] if moves else []

    def remarks(self, boards: Mapping[int, TriPeaks]) -> Remarks:
        moves = [(n, before, after) for (_, before), (n, after) in pairwise(boards.items())]
        plays = [after.progress > before.progress for _, before, after in moves]
        needless_draws = [
            n
            for n, before, after in moves
            if after.progress == before.progress and before.legal_moves() != [DRAW]
        ]
        longest_chain = max((sum(chain) for _, chain in groupby(plays)), default=0)
        return Remarks(Search(boards[0]).max_cleared(boards[0]), needless_draws, longest_chain)
