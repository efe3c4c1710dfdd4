"""What a player's results add up to. Adding them one by one gives the same as all at once."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from pydantic import Field

from samedeal_protocol.api import GameRecord, Statistics
from samedeal_protocol.base import Model
from samedeal_server.games import VARIANTS
from samedeal_server.race.events import GHOST_PREFIX, Skill
from samedeal_server.store.results.rankings import days_of
from samedeal_server.store.results.results import Opponent, StoredResult

_TREND_GAMES, _LEAST_TREND_GAMES = 10, 3
_RIVALS_SHOWN = 50
_CHART_POINTS = 500
_DAY = timedelta(1)


class Sums(NamedTuple):
    played: int = 0
    wins: int = 0
    # These count only unaided wins on deals that the player could not know.
    fair_wins: int = 0
    ms: int = 0
    moves: int = 0
    ms_of_moves: int = 0  # older results have no count of moves


class Tally(NamedTuple):
    """A player's record against one rival."""

    first_met: int
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Streak(Model):
    best: int = 0
    latest: dict[date, int] = Field(default_factory=dict)  # its length on its last two days

    def on(self, today: date) -> int:
        """The streak's length today. It lasts until a whole day goes by without a daily."""
        return self.latest.get(today) or self.latest.get(today - _DAY, 0)


class Chart(Model):
    count: int = 0
    stride: int = 1
    kept: list[tuple[int, int]] = Field(default_factory=list)  # one point in each stride
    last: tuple[int, int] = (0, Skill().rating)

    @property
    def points(self) -> list[tuple[int, int]]:
        return [*self.kept, self.last] if (self.count - 1) % self.stride else self.kept


class GameTotals(Model):
    sums: Sums = Sums()
    latest: list[Sums] = Field(default_factory=list)  # of one game each, for the trend
    best: StoredResult | None = None
    chart: Chart = Field(default_factory=Chart)
    days: dict[str, int] = Field(default_factory=dict)
    streak: Streak = Field(default_factory=Streak)
    full_months: list[str] = Field(default_factory=list)

    def record(self, variant: str, today: date) -> GameRecord:
        """The record to show, without the best result and the rating, which are read separately."""
        span = min(_TREND_GAMES, len(self.latest) // 2)
        has_trend = span >= _LEAST_TREND_GAMES
        return GameRecord(
            variant=variant,
            played=self.sums.played,
            wins=self.sums.wins,
            best=None,
            rating=None,
            chart=self.chart.points,
            streak=self.streak.on(today),
            best_streak=self.streak.best,
            days=self.days,
            full_months=self.full_months,
            overall=_statistics([self.sums]),
            recent=_statistics(self.latest[-span:]) if has_trend else None,
            earlier=_statistics(self.latest[-2 * span : -span]) if has_trend else None,
        )


class Totals(Model):
    played: int = 0
    games: dict[str, GameTotals] = Field(default_factory=dict)
    rivals: dict[str, Tally] = Field(default_factory=dict)  # those met most often first
    streak: Streak = Field(default_factory=Streak)  # across all games


def is_won(result: StoredResult) -> bool:
    return result.progress == VARIANTS[result.variant].goal


def people_in(result: StoredResult) -> list[Opponent]:
    return [each for each in result.opponents if not (each.bot or each.id.startswith(GHOST_PREFIX))]


def tallied(before: Mapping[str, Tally], results: Iterable[StoredResult]) -> dict[str, Tally]:
    tallies = dict(before)
    for result in results:
        for rival in people_in(result):
            old = tallies.get(rival.id) or Tally(result.at)
            tallies[rival.id] = Tally(
                old.first_met,
                old.wins + (result.place < rival.place),
                old.draws + (result.place == rival.place),
                old.losses + (result.place > rival.place),
            )
    return tallies


def added(
    before: Totals, results: list[StoredResult], tallies: Mapping[str, Tally], whole: bool = False
) -> Totals:
    """`results` are later than all before, and oldest first. `tallies` already count them.

    Unless it is to be `whole`, charts are thinned and only the most frequent rivals are kept.
    """
    games = dict(before.games)
    for name in {each.variant for each in results}:
        played = [each for each in results if each.variant == name]
        games[name] = _game(games.get(name, GameTotals()), played, whole)
    rivals = sorted(
        (before.rivals | dict(tallies)).items(),
        key=lambda each: (-each[1].wins - each[1].draws - each[1].losses, each[1][0], each[0]),
    )
    streak = streak_of(day for game in games.values() for day in game.days)
    return Totals(
        played=before.played + len(results),
        games={name: games[name] for name in VARIANTS if name in games},
        rivals=dict(rivals if whole else rivals[:_RIVALS_SHOWN]),
        streak=streak,
    )


def _game(before: GameTotals, played: list[StoredResult], whole: bool) -> GameTotals:
    sums = [*map(_sums, played)]
    days = before.days | {str(day): each.progress for each in played if (day := each.ranked_day)}
    lengths = _lengths(days)
    fair_wins = filter(None, [before.best, *filter(_is_fair_win, played)])
    return GameTotals(
        sums=_total([before.sums, *sums]),
        latest=[*before.latest, *sums][-2 * _TREND_GAMES :],
        best=min(fair_wins, key=lambda each: each.ms, default=None),
        chart=_chart(before.chart, played, whole),
        days=days,
        streak=_streak(lengths),
        full_months=[
            f"{day:%Y-%m}"
            for day in lengths
            if day.day == 1 and all(each in lengths for each in days_of("monthly", day))
        ],
    )


def _chart(before: Chart, played: list[StoredResult], whole: bool) -> Chart:
    count, stride, kept, last = before.count, before.stride, [*before.kept], before.last
    for result in (each for each in played if each.rating):
        last = result.at, last[1] + result.rating_change
        if count % stride == 0:
            kept.append(last)
        count += 1
        if len(kept) >= _CHART_POINTS and not whole:
            stride, kept = 2 * stride, kept[::2]
    return Chart(count=count, stride=stride, kept=kept, last=last)


def _lengths(days: Iterable[str]) -> dict[date, int]:
    """How long the streak was on each day played, oldest first."""
    lengths: dict[date, int] = {}
    for day in map(date.fromisoformat, sorted({*days})):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    return lengths


def streak_of(days: Iterable[str]) -> Streak:
    return _streak(_lengths(days))


def _streak(lengths: dict[date, int]) -> Streak:
    return Streak(best=max(lengths.values(), default=0), latest=dict([*lengths.items()][-2:]))


def _is_fair_win(result: StoredResult) -> bool:
    return is_won(result) and result.blind and not result.aided


def _sums(result: StoredResult) -> Sums:
    if not _is_fair_win(result):
        return Sums(1, int(is_won(result)))
    return Sums(1, 1, 1, result.ms, result.moves or 0, result.ms if result.moves else 0)


def _total(sums: list[Sums]) -> Sums:
    return Sums(*map(sum, zip(*sums, strict=True)))


def _statistics(sums: list[Sums]) -> Statistics:
    total = _total(sums)
    minutes = total.ms_of_moves / 60_000
    return Statistics(
        played=total.played,
        share_cleared=round(total.wins / total.played, 3),
        average_ms=total.ms // total.fair_wins if total.fair_wins else None,
        moves_a_minute=round(total.moves / minutes, 1) if minutes else None,
    )
