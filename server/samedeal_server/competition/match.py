"""A match: fresh deals until one player has enough wins. Its score travels from race to race."""

from collections.abc import Collection, Sequence

from samedeal_protocol.races import Match, MatchEnding, Standing
from samedeal_server.race import origins
from samedeal_server.race.origins import MatchScore
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.race.standings import standings

_MOST_IDLE = 2


def after(score: MatchScore, results: Sequence[Standing]) -> MatchScore:
    """The score once a race is counted. A shared first place is nobody's win."""
    wins = dict.fromkeys((each.id for each in results), 0) | dict(score.wins)
    if len(first := [each.id for each in results if each.place == 1]) == 1:
        wins[first[0]] += 1
    idle = 0 if any(each.progress for each in results) else score.idle + 1
    return MatchScore(score.first_to, tuple(wins.items()), score.played + 1, idle)


def winner(score: MatchScore) -> str | None:
    return next((id for id, wins in score.wins if wins >= score.first_to), None)


def ending(score: MatchScore, remaining: Collection[Seat]) -> MatchEnding | None:
    if winner(score):
        return "won"
    if len(remaining) < 2 or not any(seat.person for seat in remaining):
        return "deserted"
    return "no_progress" if score.idle >= _MOST_IDLE else None


def remaining(race: Race) -> list[Seat]:
    return [seat for seat in race.seats.values() if not seat.departed]


def next_score(race: Race) -> MatchScore | None:
    """What the race after this one starts from, if this one is over and its match is not."""
    if not isinstance(race.origin, origins.Match) or not _counts(race):
        return None
    score = after(race.origin.score, standings(race.seats.values()))
    return None if ending(score, remaining(race)) else score


def report(race: Race, deserted: bool = False) -> Match | None:
    """`deserted` says that the race after this one was called off."""
    if not isinstance(race.origin, origins.Match):
        return None
    before = race.origin.score
    score, end = before, None
    if _counts(race):
        score = after(before, standings(race.seats.values()))
        end = ending(score, remaining(race)) or ("deserted" if deserted else None)
    return Match(
        first_to=score.first_to,
        wins=dict.fromkeys(race.seats, 0) | dict(score.wins),
        winner=winner(score),
        ending=end,
        number=before.played + 1,
        previous=race.origin.previous,
        next_at=race.starts_by if race.phase == "lobby" else None,
    )


def _counts(race: Race) -> bool:
    return race.phase == "finished" and not race.cancelled
