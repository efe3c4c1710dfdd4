"""The analysis benchmark's checks can fail."""

from bench.analysis import faults_of
from samedeal_server.games import VARIANTS
from samedeal_server.solver import analyse
from tests.server.games.support import steps


def test_a_wrongly_blamed_move_and_a_line_from_the_wrong_position_are_caught():
    game, taken = VARIANTS["tripeaks"], steps(*"d" * 23)
    found = analyse(game, 2, taken)
    assert [*faults_of(game, 2, taken, found)] == []
    assert [*faults_of(game, 2, taken, found._replace(last_winnable=10, lost_at=1))] == [
        "TriPeaks 2: the line from last_winnable does not win",
        "TriPeaks 2: move 1 is wrongly blamed",
    ]
