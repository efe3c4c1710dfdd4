"""A player's page. All of it is worked out from their results, so no total can drift."""

import asyncio
from collections import Counter, defaultdict
from datetime import date, timedelta

from samedeal_protocol.api import GameRecord, Profile, Result, Rival, Score
from samedeal_protocol.races import RatingChange
from samedeal_server.games import VARIANTS
from samedeal_server.race.events import GHOST_PREFIX, Skill
from samedeal_server.race.seating import bot_name
from samedeal_server.services import parsing
from samedeal_server.services.dialect import Dialect
from samedeal_server.services.modes import ghosts
from samedeal_server.store.players import Account
from samedeal_server.store.rankings import days_of
from samedeal_server.store.results import StoredResult
from samedeal_server.store.store import Store

_RIVALS_SHOWN = 50
_DAY = timedelta(1)


async def profile(
    store: Store, dialect: Dialect, account: Account, offset: int, limit: int | None
) -> Profile:
    """With no limit, it is everything that is kept about the player."""
    results = [
        each
        for each in await store.results.of(account.id)
        if each.variant in VARIANTS and dialect.shows(each.variant, each.kind)
    ]
    history = results[::-1][offset:][:limit]
    scores = _scores(results)[: limit and _RIVALS_SHOWN]
    by_game = {name: [each for each in results if each.variant == name] for name in VARIANTS}
    bests = {name: _best(played) for name, played in by_game.items()}
    shown = [*history, *filter(None, bests.values())]
    names = await store.players.names(
        [*(id for id, _ in scores), *(o.id for each in shown for o in each.opponents if not o.bot)]
    )
    today = parsing.day_of(store.clock.now())
    return Profile(
        id=account.id,
        name=account.name,
        since=account.since,
        games=[
            _record(
                played,
                await _placed(store, best, names) if (best := bests[name]) else None,
                await store.players.skill(account.id, name),
                today,
            )
            for name, played in by_game.items()
            if played
        ],
        rivals=[
            Score(id=id, name=names[id], wins=tally[1], draws=tally[0], losses=tally[-1])
            for id, tally in scores
        ],
        ghost_tries=await ghosts.tries(store, dialect, account.id, most=limit),
        total=len(results),
        offset=offset,
        history=[*await asyncio.gather(*(_placed(store, each, names) for each in history))],
    )


def _record(
    played: list[StoredResult], best: Result | None, skill: Skill, today: date
) -> GameRecord:
    dailies = {day: each.progress for each in played if (day := each.ranked_day)}
    days = set(dailies)
    streaks: dict[date, int] = {}
    for day in sorted(days):
        streaks[day] = streaks.get(day - _DAY, 0) + 1
    rating, chart = Skill().rating, []
    for each in played:
        if each.rating:
            rating += each.rating_change
            chart.append((each.at, rating))
    return GameRecord(
        variant=played[0].variant,
        played=len(played),
        wins=sum(map(_is_won, played)),
        best=best,
        rating=skill.shown if skill.games else None,
        chart=chart,
        streak=streaks.get(today) or streaks.get(today - _DAY, 0),
        best_streak=max(streaks.values(), default=0),
        days={day.isoformat(): progress for day, progress in dailies.items()},
        full_months=[
            f"{day:%Y-%m}"
            for day in sorted(days)
            if day.day == 1 and days.issuperset(days_of("monthly", day))
        ],
    )


def _best(played: list[StoredResult]) -> StoredResult | None:
    fair = (each for each in played if _is_won(each) and each.blind and not each.aided)
    return min(fair, key=lambda each: each.ms, default=None)


def _scores(results: list[StoredResult]) -> list[tuple[str, Counter[int]]]:
    """For each person met, most often first: how often we came ahead (1), level or behind."""
    scores: dict[str, Counter[int]] = defaultdict(Counter)
    for result in results:
        for rival in result.opponents:
            if not rival.bot and not rival.id.startswith(GHOST_PREFIX):
                scores[rival.id][(result.place < rival.place) - (result.place > rival.place)] += 1
    return sorted(scores.items(), key=lambda score: -score[1].total())


def _is_won(result: StoredResult) -> bool:
    return result.progress == VARIANTS[result.variant].goal


async def _placed(store: Store, stored: StoredResult, names: dict[str, str]) -> Result:
    """A daily is run alone, so its place is the one on that day's leaderboard."""
    result = _result(stored, names)
    if day := stored.ranked_day:
        run = stored.progress, stored.ms
        result.place, result.field = await store.rankings.place(stored.variant, day, run)
    return result


def _result(stored: StoredResult, names: dict[str, str]) -> Result:
    rating = None
    if stored.rating:
        before, after, provisional = stored.rating
        rating = RatingChange(before=before, after=after, provisional=provisional)
    rivals = [
        Rival(
            **dict(each),
            name=bot_name(each.bot) if each.bot else names[each.id],
            ghost=each.id.startswith(GHOST_PREFIX),
        )
        for each in stored.opponents
    ]
    worked_out = {"won": _is_won(stored), "rating": rating, "rivals": rivals}
    return Result.model_validate(dict(stored) | worked_out)
