"""What a player's results add up to. A long history is summed in another process, and kept."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from samedeal_protocol.api import GameRecord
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
    return History(
        rows=[row_of[each.code] for each in reversed(results)],
        games=[
            GameHistory(_record(played, streaks[name]), _best(played))
            for name, played in by_game.items()
            if played
        ],
        scores=_scores(results),
        streaks=streaks,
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
    )


def _best(played: list[StoredResult]) -> StoredResult | None:
    fair = (each for each in played if is_won(each) and each.blind and not each.aided)
    return min(fair, key=lambda each: each.ms, default=None)


def _scores(results: list[StoredResult]) -> list[tuple[str, Counter[int]]]:
    scores: dict[str, Counter[int]] = defaultdict(Counter)
    for result in results:
        for rival in result.opponents:
            if not rival.bot and not rival.id.startswith(GHOST_PREFIX):
                scores[rival.id][(result.place < rival.place) - (result.place > rival.place)] += 1
    return sorted(scores.items(), key=lambda score: -score[1].total())
