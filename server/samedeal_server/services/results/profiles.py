"""A player's page. All of it is worked out from their results, so no total can drift."""

import asyncio
from collections.abc import Mapping
from itertools import starmap

from samedeal_protocol.api import GameRecord, HeadToHead, Profile, Result, Rival
from samedeal_protocol.races import Player, PlayerField, RatingChange
from samedeal_server.race.events import GHOST_PREFIX
from samedeal_server.race.seating import bot_name
from samedeal_server.services import parsing
from samedeal_server.services.results import ghost_tries, streaks
from samedeal_server.services.results.histories import History
from samedeal_server.services.results.summary import Viewer, played
from samedeal_server.services.results.totals import GameTotals, Tally, is_won
from samedeal_server.store.people.players import Account
from samedeal_server.store.results.results import StoredResult
from samedeal_server.store.store import Store


async def profile(
    store: Store, history: History, viewer: Viewer, account: Account, offset: int, limit: int
) -> Profile:
    totals, page, variant = history
    totals = await streaks.with_running_attempts(store, account.id, totals)
    today = parsing.day_of(store.clock.now())
    bests = [game.best for game in totals.games.values() if game.best]
    shown = await results(store, account, [*page, *bests])
    codes = await asyncio.gather(*(store.replay_codes.of(each.code, each.kind) for each in shown))
    for result, code in zip(shown, codes, strict=True):
        result.replay = code
    best = {each.variant: each for each in shown[len(page) :]}

    async def record(variant: str, game: GameTotals) -> GameRecord:
        found, skill = game.record(variant, today), await store.players.skill(account.id, variant)
        found.best = best.get(variant)
        found.rating = skill.shown if skill.games else None
        return found

    return Profile(
        **dict(account.player),
        since=account.since,
        games=await asyncio.gather(*starmap(record, totals.games.items())),
        rivals=await scores(store, totals.rivals),
        ghost_tries=await ghost_tries.tries(store, account.id, most=limit)
        if viewer == "owner"
        else [],
        total=played(totals, variant),
        offset=offset,
        streak=totals.streak.on(today),
        best_streak=totals.streak.best,
        history=shown[: len(page)],
        mistakes=await store.mistakes.of(account.id) if viewer == "owner" else [],
    )


async def results(store: Store, account: Account, stored: list[StoredResult]) -> list[Result]:
    names = await store.players.shown(o.id for each in stored for o in each.opponents if not o.bot)
    return await asyncio.gather(*(_placed(store, account, names, each) for each in stored))


async def scores(store: Store, rivals: Mapping[str, Tally]) -> list[HeadToHead]:
    names = await store.players.shown(rivals)
    return [
        HeadToHead(**dict(names[id]), wins=tally.wins, draws=tally.draws, losses=tally.losses)
        for id, tally in rivals.items()
    ]


async def _placed(
    store: Store, account: Account, names: dict[str, Player], stored: StoredResult
) -> Result:
    """A result to show. A daily's or a round's place is among all who played that deal."""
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
