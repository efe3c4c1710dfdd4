from samedeal_server.games import board_from_seed
from samedeal_server.games.yukon.rules import Pile, Yukon
from samedeal_server.race.run import Run
from samedeal_server.race.seat import Seat
from samedeal_server.race.standings import standings
from tests.support.games import line_to


def seat(name, progress, ms):
    seat = Seat(name, name, Run(board_from_seed("tripeaks", 1)))
    for move in line_to(progress):
        seat.play(ms, move, ())
    return seat


def test_progress_comes_first_then_time_and_equal_results_share_a_place():
    seats = [seat("slow", 5, 900), seat("zed", 5, 300), seat("amy", 5, 300), seat("far", 6, 999)]
    table = [(standing.name, standing.place) for standing in standings(seats)]
    assert table == [("far", 1), ("zed", 2), ("amy", 2), ("slow", 4)]


def test_a_card_moved_to_a_foundation_and_back_fifty_times_earns_nothing_more():
    board = Yukon((Pile((), ("2S", "AH")), Pile((), ("KD",))), (0, 0, 0, 0), 0)
    seat = Seat("ann", "Ann", Run(board))
    for turn in range(50):
        seat.play(1000 + 20 * turn, "t0-f", ())
        seat.play(1010 + 20 * turn, "fAH-t0", ())
    [standing] = standings([seat])
    assert (standing.progress, standing.ms, standing.moves) == (1, 1000, 100)


def test_a_clock_that_is_set_back_gives_no_better_time():
    ann = seat("ann", 1, 5000)
    for move in line_to(2)[ann.run.n :]:
        ann.play(10, move, ())
    assert (ann.best, ann.best_ms) == (2, 5000)
