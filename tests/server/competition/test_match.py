import random

import pytest

from samedeal_server.competition import match
from samedeal_server.race import events
from samedeal_server.race.events import Deal, Entry, Opened, Rules
from samedeal_server.race.origins import Match, MatchScore
from samedeal_server.race.race import Race


def played(score, results, leavers):
    """A closed race in which each player's best is the (progress, ms) given."""
    race = Race("K7QXM2")
    opened = Opened(Rules(variant="tripeaks"), Deal(1), Match(score=score), 0)
    seated = [*map(events.Seated, results), events.Started(), *map(events.Departed, leavers)]
    for seq, event in enumerate([opened, *seated], 1):
        race.apply(Entry(seq, 1, event))
    for id, best in results.items():
        race.seats[id].best, race.seats[id].best_ms = best
    assert match.next_score(race) is None and match.report(race).ending is None
    race.apply(Entry(race.seq + 1, 2, events.Closed()))
    return race


@pytest.mark.parametrize("first_to", range(2, 10))
def test_any_match_follows_the_rules(first_to):
    rng, endings = random.Random(first_to), set()
    for _ in range(40):
        players = list("abcdefgh"[: rng.randint(2, 8)])
        score, wins, idle = MatchScore(first_to), dict.fromkeys(players, 0), []
        while score:
            bests = [(0, 0)] if rng.random() < 0.2 else [(0, 0), (3, 10), (3, 20), (9, 30), (9, 31)]
            results = {id: rng.choice(bests) for id in players}
            leavers = [id for id in players if rng.random() < 0.05]
            race = played(score, results, leavers)

            top = max(results.values(), key=lambda best: (best[0], -best[1]))
            if len(first := [id for id in players if results[id] == top]) == 1:
                wins[first[0]] += 1
            idle.append(top == (0, 0))
            players = [id for id in players if id not in leavers]
            winners = [id for id in wins if wins[id] == first_to]

            report, score = match.report(race), match.next_score(race)
            assert (report.wins, report.number) == (wins, len(idle))
            assert [report.winner] == (winners or [None])
            assert (report.ending == "won") == bool(winners)
            is_over = bool(winners) or len(players) < 2 or idle[-2:] == [True, True]
            assert (report.ending is not None) == is_over == (score is None)
            assert [seat.id for seat in match.remaining(race)] == players
            assert match.report(race) == report  # counting again adds nothing
            endings.add(report.ending)
    assert endings == {None, "won", "deserted", "no_progress"}
