"""Winnability, hints, bot play and analysis. No I/O, and the same answer on any machine."""

from samedeal_server.solver.analysis import Analysis, analyse
from samedeal_server.solver.assessment import Assessment, assess
from samedeal_server.solver.bots import Turn, bot_plan
from samedeal_server.solver.hints import hint
from samedeal_server.solver.solution import DEFAULT_BUDGET, Solution, solve

__all__ = [
    "DEFAULT_BUDGET",
    "Analysis",
    "Assessment",
    "Solution",
    "Turn",
    "analyse",
    "assess",
    "bot_plan",
    "hint",
    "solve",
]
