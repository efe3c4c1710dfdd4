"""A player's page. All of it is worked out from their results, so no total can drift."""

import asyncio
from itertools import starmap

from samedeal_protocol.api import GameRecord, Profile, Result, Rival, Score
from samedeal_protocol.races import Player, PlayerField, RatingChange
from samedeal_server.race.events import GHOST_PREFIX
from samedeal_server.race.seating import bot_name
from samedeal_server.services import parsing
from samedeal_server.services.modes import ghosts
from samedeal_server.services.people import streaks
from samedeal_server.services.people.histories import History
from samedeal_server.services.people.summary import Viewer
from samedeal_server.services.people.totals import GameTotals, is_won
from samedeal_server.store.players import Account
from samedeal_server.store.results import StoredResult
from samedeal_server.store.store import Store

_AT_ONCE = 200  # names or results, as an export may have thousands


async def profile(
    store: Store,
    history: History,
    viewer: Viewer,
    account: Account,
    offset: int,
    limit: int | None,
) -> Profile:
    """With no limit, it is everything that is kept about the player."""
    totals, page = history
    totals = await streaks.with_running_attempts(store, account.id, totals)
    shown = [*page, *(game.best for game in totals.games.values() if game.best)]
    ids = [*{*totals.rivals, *(o.id for each in shown for o in each.opponents if not o.bot)}]
    names: dict[str, Player] = {}
    for first in range(0, len(ids), _AT_ONCE):
        names |= await store.players.shown(ids[first : first + _AT_ONCE])
    today = parsing.day_of(store.clock.now())

    async def placed(stored: StoredResult) -> Result:
        result = await _placed(store, account, names, stored)
        if limit:
            result.replay = await store.replay_codes.of(stored.code, stored.kind)
        return result

    async def record(variant: str, game: GameTotals) -> GameRecord:
        found, skill = game.record(variant, today), await store.players.skill(account.id, variant)
        found.best = await placed(game.best) if game.best else None
        found.rating = skill.shown if skill.games else None
        return found

    results: list[Result] = []
    for first in range(0, len(page), _AT_ONCE):
        results += await asyncio.gather(*map(placed, page[first : first + _AT_ONCE]))
    tries = await ghosts.tries(store, account.id, most=limit) if viewer == "owner" else []
    return Profile(
        **dict(account.player),
        since=account.since,
        games=await asyncio.gather(*starmap(record, totals.games.items())),
        rivals=[
            Score(**dict(names[id]), wins=tally.wins, draws=tally.draws, losses=tally.losses)
            for id, tally in totals.rivals.items()
        ],
        ghost_tries=tries,
        total=totals.played,
        offset=offset,
        streak=totals.streak.on(today),
        best_streak=totals.streak.best,
        history=results,
    )


async def _placed(
    store: Store, account: Account, names: dict[str, Player], stored: StoredResult
) -> Result:
    """A daily or a round is run alone, so its place is the one among all who had that deal."""
    result = _result(stored, names)
    if (day := stored.ranked_day) and not account.banned:
        run = stored.progress, stored.ms
        field: PlayerField = "machines" if account.machine else "people"
        result.place, result.field = await store.rankings.place(stored.variant, day, run, field)
    elif stored.tournament:
        runs = await store.tournament_lists.runs(account.id, stored.tournament)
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
