"""Random tournaments, held to the rules as they are written."""

import random
from contextlib import suppress
from fractions import Fraction
from math import ceil

import pytest

from samedeal_protocol.errors import Refusal
from samedeal_protocol.tournaments import TournamentOptions
from samedeal_server.competition.tournament import entering, events, hosting, lifecycle
from samedeal_server.competition.tournament.events import Entry, RoundScore
from samedeal_server.competition.tournament.field import Field
from samedeal_server.competition.tournament.summaries import Play, Report
from samedeal_server.competition.tournament.tournament import Tournament

SECRET = 10**30


def announced(format, rounds, rules=events.RULES):
    options = TournamentOptions(
        format=format,
        variants=["tripeaks"],
        rounds=rounds,
        time_limit_ms=60_000,
        break_ms=1000,
        undo=True,
        starts_at=1,
        listed=False,
        open_boards=False,
        board_delay_ms=0,
        club=None,
    )
    return write(Tournament("K7QXM2"), [events.Announced("Friday", options, 100, "host", rules)])


def write(tournament, new, at=None):
    for event in new:
        tournament.apply(Entry(tournament.seq + 1, at or tournament.last_at, event))
    return tournament


def step(tournament):
    now = lifecycle.due(tournament)
    write(tournament, lifecycle.advance(tournament, now), now)


def random_scores(rng, ids):
    """Few values, so that ties are common. Some never connect, and some rounds are empty."""
    most = rng.choice((0, 1, 3, 3, 28))
    runs = {id: (rng.randint(0, most), rng.randint(1, 3)) for id in ids if rng.random() < 0.9}
    return [
        RoundScore(id, f"race-{id}", cards, ms if cards else 0) for id, (cards, ms) in runs.items()
    ]


def places_by(keys):
    """One more than the number who did better."""
    return {id: 1 + sum(other < key for other in keys.values()) for id, key in keys.items()}


def field_of(scores):
    return places_by({each.id: (-each.progress, each.ms) for each in scores if each.progress})


def play_round(tournament, scores, during=lambda: None):
    write(tournament, [events.Dealt(SECRET + tournament.round + 1)])
    step(tournament)
    during()
    step(tournament)
    assert tournament.is_closing
    write(tournament, [events.Scored(tuple(scores))])


def table(tournament):
    return Report(tournament, Play(0, Field(), ())).summary(0, 100, 0, runs=True).standings


@pytest.mark.parametrize("seed", range(10))
def test_points_and_places_follow_the_rules(seed):
    rng = random.Random(seed)
    for _ in range(30):
        rounds = rng.randint(1, 6)
        tournament, totals, empty = announced("points", rounds), {}, []

        def enter(most=3, tournament=tournament, totals=totals):
            for _ in range(rng.randint(1, most) if tournament.has_next_round else 0):
                id = f"p{len(totals)}"
                write(tournament, entering.enter(tournament, id))
                totals[id] = (0, 0, 0)
                assert {row.id: row.place for row in table(tournament)} == places_by(totals)

        enter(12)
        while tournament.phase != "finished":
            scores = random_scores(rng, list(totals))
            dealt_in = list(totals)
            play_round(tournament, scores, enter)
            if tournament.phase == "finished":
                for late in totals.keys() - dealt_in:
                    del totals[late]
            before, field = places_by(totals), field_of(scores)
            won = {
                id: ceil(Fraction(1000 * (len(field) - p + 1), len(field)))
                for id, p in field.items()
            }
            for id, _, cards, ms in scores:
                points, progress, time = totals[id]
                totals[id] = points - won.get(id, 0), progress - cards, time + ms
            rows, places = table(tournament), places_by(totals)
            assert [row.place for row in rows] == sorted(places.values())
            for row in rows:
                assert (row.place, row.points) == (places[row.id], -totals[row.id][0])
                assert (row.rounds[-1], sum(row.rounds)) == (won.get(row.id, 0), row.points)
                level = {other.place for other in rows if other.points == row.points > 0}
                assert row.tie_broken == (len(level) > 1)
                assert row.rose == (before[row.id] - row.place if empty else 0)
            empty.append(not field)
            is_over = len(empty) == rounds or empty[-2:] == [True, True]
            assert (tournament.phase == "finished") == is_over


@pytest.mark.parametrize("seed", range(10))
def test_cuts_and_places_of_a_knockout_follow_the_rules(seed):
    rng = random.Random(seed)
    for _ in range(40):
        rounds = rng.randint(1, 7)
        tournament, empty = announced("knockout", rounds), []
        left = [f"p{n}" for n in range(rng.randint(2, 40))]
        reached = dict.fromkeys(left, (0, 0))
        write(tournament, map(events.Entered, left))
        while tournament.phase != "finished":
            scores = random_scores(rng, left)
            play_round(tournament, scores)
            field = field_of(scores)
            empty.append(not field)
            if field:
                reached |= {id: (-len(empty), field.get(id, 1000)) for id in left}
                last = sorted(field.values())[ceil(len(field) / 2) - 1]
                left = [id for id in left if field.get(id, 1000) <= last]
            assert tournament.players(tournament.round + 1) == left
            assert {row.id: row.place for row in table(tournament)} == places_by(reached)
            is_over = len(left) == 1 or len(empty) == rounds or empty[-2:] == [True, True]
            assert (tournament.phase == "finished") == is_over
            with pytest.raises(Refusal):
                entering.enter(tournament, "late")


@pytest.mark.parametrize(("rules", "places"), [(1, [1, 1, 3]), (2, [1, 2, 3])])
def test_a_knockout_with_an_empty_last_round_keeps_the_rules_that_it_began_with(rules, places):
    tournament = write(announced("knockout", 2, rules), map(events.Entered, "abc"))
    play_round(tournament, [RoundScore(id, id, 3 - n, 1) for n, id in enumerate("abc")])
    play_round(tournament, [])
    assert [row.place for row in table(tournament)] == places


def test_a_tournament_of_the_first_rules_keeps_the_row_of_an_entrant_who_came_too_late():
    tournament = write(announced("points", 1, rules=1), [events.Entered("a")])
    play_round(
        tournament, [RoundScore("a", "a", 1, 1)], lambda: write(tournament, [events.Entered("b")])
    )
    assert [(row.id, row.points) for row in table(tournament)] == [("a", 1000), ("b", 0)]


@pytest.mark.parametrize("format", ["points", "knockout"])
def test_whatever_is_asked_in_any_order_it_ends_and_no_report_has_an_open_rounds_deal(format):
    rng = random.Random(format)
    for _ in range(100):
        t, ids = announced(format, rng.randint(1, 4)), list("abcdef")
        write(t, map(events.Entered, ids[:3]))
        for turn in range(200):
            id, now = rng.choice(ids), t.last_at + rng.randint(0, 500)
            asks = [
                (entering.enter, id),
                (entering.withdraw, id),
                (hosting.remove, id),
                (entering.leave_club, id),
                (hosting.hold, rng.random() < 0.5),
                (hosting.end_round, now),
                (hosting.finish, now),
            ]
            [(ask, argument)] = rng.choices(asks, (8, 2, 1, 1, 4, 4, 0.3))
            with suppress(Refusal):
                write(t, ask(t, argument) if turn < 30 else [], now)
            scores = random_scores(rng, t.players(t.round))
            if lifecycle.needs_deal(t):
                write(t, [events.Dealt(SECRET + len(t.seeds) + 1)])
            elif t.is_closing:
                write(t, [events.Scored(tuple(scores))])
            elif rng.random() < 0.3:
                step(t)
            told = Report(t, Play(t.round, Field(scores), ())).summary(0, 9, now, runs=True)
            text, live = told.model_dump_json(), told.phase == "round"
            assert not [seed for seed in t.seeds[len(t.fields) :] if str(seed) in text]
            assert not (live and "race-" in told.current.model_dump_json())
            assert len(t.fields) == t.round - live <= t.options.rounds
            assert not t.removed.keys() & {row.id for row in told.standings}
            if t.phase == "finished":
                break
        assert t.phase == "finished"
