"""What a player's results add up to. A long history is summed in another process, and kept."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from samedeal_protocol.api import GameRecord, Statistics
from samedeal_server.games import VARIANTS
from samedeal_server.race.events import GHOST_PREFIX, Skill
from samedeal_server.services.cache import Cache
from samedeal_server.services.dialect import Dialect
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim
from samedeal_server.services.tasks import Tasks
from samedeal_server.store.rankings import days_of
from samedeal_server.store.results import ResultStore, StoredResult

_LONG = 200  # results
_KEPT_SECONDS = 60
_KEPT_BYTES = 64 << 20
_TREND_GAMES, _LEAST_TREND_GAMES = 10, 3
_DAY = timedelta(1)


class GameHistory(NamedTuple):
    record: GameRecord  # without what changes while the player does nothing
    best: StoredResult | None


class History(NamedTuple):
    rows: list[bytes]  # as they are stored, newest first
    games: list[GameHistory]
    # For each person met, most often first: how often we came ahead (1), level or behind.
    scores: list[tuple[str, Counter[int]]]
    streaks: dict[str, dict[date, int]]  # for each game, its length on each day played
    streak: dict[date, int]  # the same, across all games
    last_dailies: list[StoredResult]  # those of the latest day played

    def size(self) -> int:
        """Roughly, in bytes."""
        return 400 * (len(self.rows) + len(self.scores))


class Histories:
    def __init__(self, results: ResultStore, tasks: Tasks, solving: Solving) -> None:
        self._results, self._solving = results, solving
        self._cache: Cache[History] = Cache(tasks, _KEPT_SECONDS, _KEPT_BYTES, History.size)

    async def of(self, id: str, dialect: Dialect) -> History:
        if (count := await self._results.count(id)) <= _LONG:
            return _summed(await self._results.rows(id), dialect)
        return await self._cache.get((id, dialect, count), partial(self._build, id, dialect))

    async def _build(self, id: str, dialect: Dialect) -> History:
        job = partial(_summed, await self._results.rows(id), dialect)
        return await self._solving.slow.run(job, Claim("profiles"))


def is_won(result: StoredResult) -> bool:
    return result.progress == VARIANTS[result.variant].goal


def streak_on(today: date, lengths: dict[date, int]) -> int:
    """A streak stands until a whole day has gone by without a daily."""
    return lengths.get(today) or lengths.get(today - _DAY, 0)


def _summed(rows: list[bytes], dialect: Dialect) -> History:
    read = StoredResult.read_all(rows)
    row_of = {each.code: row for each, row in zip(read, rows, strict=True)}
    results = sorted(
        (
            each
            for each in read
            if each.variant in VARIANTS and dialect.shows(each.variant, each.kind)
        ),
        key=lambda each: (each.at, each.code),
    )
    by_game = {name: [each for each in results if each.variant == name] for name in VARIANTS}
    streaks = {name: _streaks(played) for name, played in by_game.items()}
    streak = _streaks(results)
    last_day = max(streak, default=date.min)
    return History(
        rows=[row_of[each.code] for each in reversed(results)],
        games=[
            GameHistory(_record(played, streaks[name]), _best(played))
            for name, played in by_game.items()
            if played
        ],
        scores=_scores(results),
        streaks=streaks,
        streak=streak,
        last_dailies=[each for each in results if each.ranked_day == last_day],
    )


def _streaks(played: list[StoredResult]) -> dict[date, int]:
    streaks: dict[date, int] = {}
    for day in sorted(day for each in played if (day := each.ranked_day)):
        streaks[day] = streaks.get(day - _DAY, 0) + 1
    return streaks


def _record(played: list[StoredResult], streaks: dict[date, int]) -> GameRecord:
    rating, chart = Skill().rating, []
    for each in played:
        if each.rating:
            rating += each.rating_change
            chart.append((each.at, rating))
    span = min(_TREND_GAMES, len(played) // 2)
    has_trend = span >= _LEAST_TREND_GAMES
    return GameRecord(
        variant=played[0].variant,
        played=len(played),
        wins=sum(map(is_won, played)),
        best=None,
        rating=None,
        chart=chart,
        streak=0,
        best_streak=max(streaks.values(), default=0),
        days={day.isoformat(): each.progress for each in played if (day := each.ranked_day)},
        full_months=[
            f"{day:%Y-%m}"
            for day in streaks
            if day.day == 1 and all(each in streaks for each in days_of("monthly", day))
        ],
        overall=_statistics(played),
        recent=_statistics(played[-span:]) if has_trend else None,
        earlier=_statistics(played[-2 * span : -span]) if has_trend else None,
    )


def _statistics(played: list[StoredResult]) -> Statistics:
    wins = _fair_wins(played)
    minutes = sum(each.ms for each in wins if each.moves) / 60_000
    moves = sum(each.moves or 0 for each in wins)
    return Statistics(
        played=len(played),
        share_cleared=round(sum(map(is_won, played)) / len(played), 3),
        average_ms=sum(each.ms for each in wins) // len(wins) if wins else None,
        moves_a_minute=round(moves / minutes, 1) if minutes else None,
    )


def _fair_wins(played: list[StoredResult]) -> list[StoredResult]:
    return [each for each in played if is_won(each) and each.blind and not each.aided]


def _best(played: list[StoredResult]) -> StoredResult | None:
    return min(_fair_wins(played), key=lambda each: each.ms, default=None)


def _scores(results: list[StoredResult]) -> list[tuple[str, Counter[int]]]:
    scores: dict[str, Counter[int]] = defaultdict(Counter)
    for result in results:
        for rival in result.opponents:
            if not rival.bot and not rival.id.startswith(GHOST_PREFIX):
                scores[rival.id][(result.place < rival.place) - (result.place > rival.place)] += 1
    return sorted(scores.items(), key=lambda score: -score[1].total())
