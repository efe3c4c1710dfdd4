"""The JSON routes under /api."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from samedeal_protocol.api import Export, Placing, Queues
from samedeal_protocol.base import Model
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Period, PlayerField
from samedeal_protocol.requests import MAX_PAGE
from samedeal_server.gateway.http import downloads, tournaments
from samedeal_server.gateway.http.assets import Body
from samedeal_server.services import parsing
from samedeal_server.services.dialect import LATEST, Dialect
from samedeal_server.services.live import listings
from samedeal_server.services.moderation import blocks, reports
from samedeal_server.services.modes import ghosts
from samedeal_server.services.people import clubs, credentials, players, profiles, tokens
from samedeal_server.services.rankings import leaderboards, ratings
from samedeal_server.services.services import Services

_PERIODS: dict[str, Period] = {period: period for period in get_args(Period)}
_FIELDS: dict[str, PlayerField] = {field: field for field in get_args(PlayerField)}
_DEFAULT_PAGE = 50
_CSV = ".csv"


async def answer(
    services: Services,
    path: list[str],
    query: Mapping[str, str],
    address: str,
    token: str,
) -> Model | Body:
    # The dialect only thins lists. What is asked for by name, or exported, comes whole.
    store, dialect = services.store, Dialect.of(_number(query, "protocol", 1, range(1, 1000)))
    finished = partial(services.replays.race, address=address, dialect=LATEST)
    match path:
        case [period, variant, when] if period in _PERIODS:
            game, now = parsing.variant(variant), await store.clock.read()
            which = game, _PERIODS[period], parsing.day(when.removesuffix(_CSV), now)
            club = await clubs.find(store, query["club"]) if "club" in query else None
            if when.endswith(_CSV):
                return await downloads.leaderboard(store, *which, club, _field(query))
            return await leaderboards.leaderboard(
                store, *which, *_page(query), _around(query), club=club, field=_field(query)
            )
        case ["ladder", variant] if variant.endswith(_CSV):
            return await downloads.ladder(
                store, parsing.variant(variant.removesuffix(_CSV)), _field(query)
            )
        case ["ladder", variant]:
            game = parsing.variant(variant)
            return await ratings.ladder(
                store, game.name, *_page(query), _around(query), _field(query)
            )
        case ["clubs", id]:
            club = await clubs.find(store, id)
            game = parsing.variant(query.get("variant", club.variant))
            return await services.club_pages.of(club, game)
        case ["invites", invite]:
            reader = (await tokens.authenticate(store, token))[0].account.id if token else None
            club = await services.clubs.invited_to(reader, invite)
            return await services.club_pages.of(club, parsing.variant(club.variant))
        case ["tournaments"]:
            return await tournaments.listing(services, query)
        case ["tournaments", name]:
            return await tournaments.one(
                services, name, query, _page(query), _field(query), address
            )
        case ["players", id, "tournaments"]:
            return await tournaments.of_player(services, id, *_page(query))
        case ["queues"]:
            waiting = await services.matchmaking.waiting()
            return Queues(waiting={name: n for name, n in waiting.items() if dialect.shows(name)})
        case ["today"]:
            asker = (await tokens.authenticate(store, token))[0].account if token else None
            return await services.front_page.today(asker)
        case ["live"]:
            return await listings.races(store, dialect)
        case ["players", id]:
            account = await players.find(store, id)
            offset, limit = _page(query)
            history = await services.histories.of(account.id, dialect, offset, limit)
            return await profiles.profile(store, history, dialect, account, offset, limit)
        case ["me"]:
            return await _export(services, token)
        case ["ghosts", code, id]:
            return await ghosts.describe(store, dialect, await finished(code), id)
    raise Refusal("not_found", "The API has no such path.")


async def _export(services: Services, token: str) -> Export:
    holder, token = await tokens.authenticate(services.store, token)
    account = holder.account
    store, id = services.store, account.id
    history = await services.histories.whole(id)
    profile = await profiles.profile(store, history, LATEST, account, 0, None)
    profile.name = account.name
    return Export(
        **dict(profile),
        shown_as=account.shown_as,
        name_held=account.name_held,
        banned=account.banned,
        moderator=account.moderator,
        blocks=await blocks.of(store, id),
        reports=await reports.made_by(store, id),
        actions=[each.anonymous for each in await store.actions.about(id)],
        struck=[Placing(**dict(each)) for each in await store.results.all_struck(id)],
        credentials=credentials.listed(holder.keyring, token),
        unfinished=await services.unfinished.of(id, None),
        clubs=await clubs.of(store, id),
        marks=await store.fair_play.marks(id),
        scouting=[*(await store.fair_play.scouting(id)).values()],
        tournaments=await services.tournaments.of(id),
    )


def _around(query: Mapping[str, str]) -> str:
    return parsing.player_id(query["around"]) if "around" in query else ""


def _field(query: Mapping[str, str]) -> PlayerField:
    if field := _FIELDS.get(parsing.plain(query.get("field", "all"))):
        return field
    raise Refusal("bad_message", "field must be people, machines or all.")


def _page(query: Mapping[str, str]) -> tuple[int, int]:
    offset = _number(query, "offset", 0, range(2**31))
    return offset, _number(query, "limit", _DEFAULT_PAGE, range(1, MAX_PAGE + 1))


def _number(query: Mapping[str, str], name: str, default: int, allowed: range) -> int:
    text = query.get(name, str(default)).strip()
    if not (text.isdecimal() and len(text) <= 10 and int(text) in allowed):
        raise Refusal("bad_message", f"{name} must be from {allowed[0]} to {allowed[-1]}.")
    return int(text)
