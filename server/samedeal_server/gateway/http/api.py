"""The JSON routes under /api."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from datetime import date
from functools import partial
from typing import get_args

from samedeal_protocol.api import Queues
from samedeal_protocol.base import Model
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Period, PlayerField
from samedeal_protocol.requests import MAX_PAGE
from samedeal_server.games import Variant
from samedeal_server.gateway.http import export, tournaments
from samedeal_server.gateway.http.assets import JSON, Body
from samedeal_server.gateway.http.downloads import Downloads
from samedeal_server.runtime.cache import Builds
from samedeal_server.services import parsing
from samedeal_server.services.live import listings
from samedeal_server.services.modes import ghosts
from samedeal_server.services.people import clubs, players, tokens
from samedeal_server.services.results import leaderboards, profiles, ratings
from samedeal_server.services.results.summary import Viewer
from samedeal_server.services.services import Services
from samedeal_server.store.people.clubs import StoredClub
from samedeal_server.store.people.players import Account

_PERIODS: dict[str, Period] = {period: period for period in get_args(Period)}
_FIELDS: dict[str, PlayerField] = {field: field for field in get_args(PlayerField)}
_DEFAULT_PAGE = 50
_CSV = ".csv"


class Api:
    """All who ask for the same thing at once share one answer."""

    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store
        self._downloads = Downloads(services)
        self._builds: Builds[Body] = Builds(services.tasks)

    async def answer(
        self, path: list[str], query: Mapping[str, str], address: str, token: str
    ) -> Body:
        services, store = self._services, self._store
        match path:
            case [period, variant, name] if period in _PERIODS and name.endswith(_CSV):
                board = await self._board(period, variant, name.removesuffix(_CSV), query)
                return await self._downloads.leaderboard(*board)
            case ["ladder", name] if name.endswith(_CSV):
                game = parsing.variant(name.removesuffix(_CSV))
                return await self._downloads.ladder(game, _field(query, "people"))
            case ["me"]:
                return await self._builds.get(
                    ("export", token), partial(export.of, services, token)
                )
            # These two look a code up, which counts against each caller's own address.
            case ["tournaments", name]:
                field = _field(query, "all")
                return await tournaments.one(services, name, query, _page(query), field, address)
            case ["ghosts", code, id]:
                race = await services.replays.race(code, address)
                return await self._shared(
                    ("ghost", race.code, id), partial(ghosts.describe, store, race, id)
                )
            case ["today" | "players" | "invites", *_] if token:
                asker = (await tokens.authenticate(store, token))[0].account
                return Body((await self._read(path, query, asker)).encode(), JSON)
        return await self._shared(
            ("path", *path, *query.items()), partial(self._read, path, query, None)
        )

    async def _shared(
        self, key: tuple[Hashable, ...], read: Callable[[], Awaitable[Model]]
    ) -> Body:
        async def build() -> Body:
            return Body((await read()).encode(), JSON)

        return await self._builds.get(key, build)

    async def _read(
        self, path: list[str], query: Mapping[str, str], asker: Account | None
    ) -> Model:
        services, store, asker_id = self._services, self._store, asker.id if asker else None
        match path:
            case [period, variant, when] if period in _PERIODS:
                game, span, day, club, field = await self._board(period, variant, when, query)
                return await leaderboards.leaderboard(
                    store, game, span, day, *_page(query), _around(query), club, field
                )
            case ["ladder", variant]:
                name, field = parsing.variant(variant).name, _field(query, "people")
                return await ratings.ladder(store, name, *_page(query), _around(query), field)
            case ["clubs", id]:
                club = await clubs.find(store, id)
                game = parsing.variant(query.get("variant", club.variant))
                return await services.club_pages.of(club, game)
            case ["invites", invite]:
                club = await services.clubs.invited_to(asker_id, invite)
                return await services.club_pages.of(club, parsing.variant(club.variant))
            case ["tournaments"]:
                return await tournaments.listing(services, query)
            case ["queues"]:
                return Queues(waiting=await services.matchmaking.waiting())
            case ["today"]:
                return await services.front_page.today(asker)
            case ["live"]:
                return await listings.races(store)
            case ["players", id, "tournaments"]:
                return await tournaments.of_player(services, id, asker_id, *_page(query))
            case ["players", id]:
                account = await players.find(store, id)
                viewer: Viewer = "owner" if account.id == asker_id else "public"
                history = await services.histories.of(account.id, viewer, *_page(query))
                return await profiles.profile(store, history, viewer, account, *_page(query))
        raise Refusal("not_found", "The API has no such path.")

    async def _board(
        self, period: str, variant: str, when: str, query: Mapping[str, str]
    ) -> tuple[Variant, Period, date, StoredClub | None, PlayerField]:
        game, day = parsing.variant(variant), parsing.day(when, await self._store.clock.read())
        club = await clubs.find(self._store, query["club"]) if "club" in query else None
        return game, _PERIODS[period], day, club, _field(query, leaderboards.default_field(club))


def _around(query: Mapping[str, str]) -> str:
    return parsing.player_id(query["around"]) if "around" in query else ""


def _field(query: Mapping[str, str], default: PlayerField) -> PlayerField:
    if field := _FIELDS.get(parsing.plain(query.get("field", default))):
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
