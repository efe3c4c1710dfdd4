"""Winnability, hints, bot play and analysis. No I/O, and the same answer on any machine.

These drive any game through its `Strategy`; the searches are in each game's own folder.
"""

from samedeal_server.games.strategy import DEFAULT_BUDGET, Solution
from samedeal_server.solver.analysis import Analysis, analyse, analysis_jobs
from samedeal_server.solver.assessment import Assessment, assess, solve
from samedeal_server.solver.bots import Turn, bot_plan
from samedeal_server.solver.hints import hint

__all__ = [
    "DEFAULT_BUDGET",
    "Analysis",
    "Assessment",
    "Solution",
    "Turn",
    "analyse",
    "analysis_jobs",
    "assess",
    "bot_plan",
    "hint",
    "solve",
]
