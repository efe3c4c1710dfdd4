"""A player's page. All of it is worked out from their results, so no total can drift."""

import asyncio
from functools import partial

from samedeal_protocol.api import GameRecord, Profile, Result, Rival, Score
from samedeal_protocol.races import Player, PlayerField, RatingChange
from samedeal_server.race.events import GHOST_PREFIX
from samedeal_server.race.seating import bot_name
from samedeal_server.services import parsing
from samedeal_server.services.dialect import Dialect
from samedeal_server.services.modes import ghosts
from samedeal_server.services.people.histories import History, is_won, streak_on
from samedeal_server.store.players import Account
from samedeal_server.store.results import StoredResult
from samedeal_server.store.store import Store

_RIVALS_SHOWN = 50
_CHART_POINTS = 500


async def profile(
    store: Store,
    history: History,
    dialect: Dialect,
    account: Account,
    offset: int,
    limit: int | None,
) -> Profile:
    """With no limit, it is everything that is kept about the player."""
    page = StoredResult.read_all(history.rows[offset : limit and offset + limit])
    scores = history.scores[: limit and _RIVALS_SHOWN]
    shown = [*page, *(best for _, best in history.games if best)]
    names = await store.players.shown(
        [*(id for id, _ in scores), *(o.id for each in shown for o in each.opponents if not o.bot)]
    )
    field: PlayerField = "machines" if account.machine else "people"
    today = parsing.day_of(store.clock.now())
    placed = partial(_placed, store, account.id, names, field)

    async def as_of_today(record: GameRecord, best: StoredResult | None) -> GameRecord:
        skill = await store.players.skill(account.id, record.variant)
        return record.model_copy(
            update={
                "best": best and await placed(best),
                "rating": skill.shown if skill.games else None,
                "streak": streak_on(today, history.streaks[record.variant]),
                "chart": _thinned(record.chart) if limit else record.chart,
            }
        )

    return Profile(
        **dict(account.player),
        since=account.since,
        games=[await as_of_today(*game) for game in history.games],
        rivals=[
            Score(**dict(names[id]), wins=tally[1], draws=tally[0], losses=tally[-1])
            for id, tally in scores
        ],
        ghost_tries=await ghosts.tries(store, dialect, account.id, most=limit),
        total=len(history.rows),
        offset=offset,
        streak=streak_on(today, history.streak),
        best_streak=max(history.streak.values(), default=0),
        history=[*await asyncio.gather(*map(placed, page))],
    )


def _thinned(chart: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Evenly, and keeping the latest point."""
    return chart[:: -1 - (len(chart) - 1) // _CHART_POINTS][::-1] if chart else []


async def _placed(
    store: Store, id: str, names: dict[str, Player], field: PlayerField, stored: StoredResult
) -> Result:
    """A daily or a round is run alone, so its place is the one among all who had that deal."""
    result = _result(stored, names)
    if day := stored.ranked_day:
        run = stored.progress, stored.ms
        result.place, result.field = await store.rankings.place(stored.variant, day, run, field)
    elif stored.tournament:
        runs = await store.tournament_lists.runs(id, stored.tournament)
        result.place, result.field = runs.get(stored.code, (result.place, None))
    return result


def _result(stored: StoredResult, names: dict[str, Player]) -> Result:
    rating = None
    if stored.rating:
        before, after, provisional = stored.rating
        rating = RatingChange(before=before, after=after, provisional=provisional)
    rivals = [
        Rival(
            **dict(each),
            name=bot_name(each.bot) if each.bot else names[each.id].name,
            machine=not each.bot and names[each.id].machine,
            ghost=each.id.startswith(GHOST_PREFIX),
        )
        for each in stored.opponents
    ]
    worked_out = {"won": is_won(stored), "rating": rating, "rivals": rivals}
    return Result.model_validate(dict(stored) | worked_out)
