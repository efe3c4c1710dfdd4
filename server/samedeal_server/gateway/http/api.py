"""The routes under /api, except the tournaments'. Their docstrings are the API's reference."""

import asyncio
from datetime import date as Day
from functools import partial
from typing import get_args

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from samedeal_protocol import api
from samedeal_protocol.races import Period, PlayerField
from samedeal_protocol.replay import Replay
from samedeal_server.games import VARIANTS
from samedeal_server.games import Variant as Game
from samedeal_server.gateway.http.body import Body
from samedeal_server.gateway.http.parameters import (
    MOST_DAYS,
    PAGE,
    Around,
    Club,
    Code,
    Date,
    Days,
    Field,
    Limit,
    Offset,
    OneGame,
    PlayerId,
    Variant,
    gives,
    player_or_nobody,
)
from samedeal_server.gateway.http.usage_file import usage_file
from samedeal_server.gateway.http.web import Asker, Call, Counted, Route, Token
from samedeal_server.race import views
from samedeal_server.race.replay import frames_of, replay_of
from samedeal_server.services import parsing
from samedeal_server.services.live import listings
from samedeal_server.services.moderation.queue import require_moderator
from samedeal_server.services.modes import ghosts
from samedeal_server.services.people import clubs, players
from samedeal_server.services.results import leaderboards, profiles, ratings, usage
from samedeal_server.services.results.summary import Viewer
from samedeal_server.store.people.clubs import StoredClub
from samedeal_server.store.people.players import Account

router = APIRouter(route_class=Route)
_NDJSON = "application/x-ndjson"


@router.get("/games", response_model=api.Games)
async def games(call: Counted) -> Response:
    """The games, as in `welcome`."""
    return Body.of(api.Games(games=[*map(views.described, VARIANTS.values())])).response()


@router.get("/today", response_model=api.Today)
async def today(call: Counted, asker: Asker) -> Response:
    """Each daily's leader, a live race and the next tournament, up to 3 s old. With a token,
    `you` has that player's streak, places today and yesterday, struck results and clubs."""
    return await call.shared(partial(call.services.front_page.today, asker))


@router.get("/live", response_model=api.Live)
async def live(call: Counted) -> Response:
    """The listed races in progress, best first."""
    return await call.shared(partial(listings.races, call.store))


@router.get("/queues", response_model=api.Queues)
async def queues(call: Counted) -> Response:
    """How many players and runs are waiting for a quick match, in each game that has any."""
    return await call.shared(call.services.matchmaking.waiting)


async def leaderboard_named(
    call: Call, period: Period, variant: str, date: str, club: str | None, field: PlayerField | None
) -> tuple[Game, Period, Day, StoredClub | None, PlayerField]:
    game, day = parsing.variant(variant), parsing.day(date, await call.store.clock.read())
    found = None if club is None else await clubs.find(call.store, club)
    return game, period, day, found, field or leaderboards.default_field(found)


def _add_leaderboard(period: Period) -> None:
    path = f"/{period}/{{variant}}/{{date}}"

    @router.get(
        f"{path}.csv", name=f"{period}_csv", response_class=Response, responses=gives("text/csv")
    )
    async def csv(
        call: Counted, variant: Variant, date: Date, club: Club = None, field: Field = None
    ) -> Response:
        """Every row of that leaderboard."""
        named = await leaderboard_named(call, period, variant, date, club, field)
        return (await call.web.downloads.leaderboard(*named)).response()

    @router.get(path, name=period, response_model=api.Leaderboard)
    async def page(
        call: Counted,
        variant: Variant,
        date: Date,
        offset: Offset = 0,
        limit: Limit = PAGE,
        around: Around = None,
        club: Club = None,
        field: Field = None,
    ) -> Response:
        """The daily's leaderboard for the day, the week (from Monday) or the month of that date."""

        async def read() -> api.Leaderboard:
            game, _, day, found, whom = await leaderboard_named(
                call, period, variant, date, club, field
            )
            return await leaderboards.leaderboard(
                call.store, game, period, day, offset, limit, player_or_nobody(around), found, whom
            )

        return await call.shared(read)


for _period in get_args(Period):
    _add_leaderboard(_period)


@router.get("/ladder/{variant}.csv", response_class=Response, responses=gives("text/csv"))
async def ladder_csv(call: Counted, variant: Variant, field: Field = None) -> Response:
    """Every row of a ladder."""
    return (await call.web.downloads.ladder(parsing.variant(variant), field or "people")).response()


@router.get("/ladder/{variant}", response_model=api.Ladder)
async def ladder(
    call: Counted,
    variant: Variant,
    offset: Offset = 0,
    limit: Limit = PAGE,
    around: Around = None,
    field: Field = None,
) -> Response:
    """Players by rating."""
    which = parsing.variant(variant).name, offset, limit, player_or_nobody(around)
    return await call.shared(partial(ratings.ladder, call.store, *which, field or "people"))


@router.get("/players/{id}", response_model=api.Profile)
async def player(
    call: Counted,
    asker: Asker,
    id: PlayerId,
    variant: OneGame = None,
    offset: Offset = 0,
    limit: Limit = PAGE,
) -> Response:
    """A profile, with a page of the history. Private games show only to the player's own token,
    as does a guest who has not played, joined or kept anything."""

    async def read() -> api.Profile:
        account, viewer, game = await _history_of(call, asker, id, variant)
        history = await call.services.histories.of(account.id, viewer, offset, limit, game)
        return await profiles.profile(call.store, history, viewer, account, offset, limit)

    return await call.shared(read)


@router.get("/players/{id}/replays.ndjson", response_class=Response, responses=gives(_NDJSON))
async def player_replays(
    call: Counted, asker: Asker, id: PlayerId, variant: OneGame = None
) -> Response:
    """The replay files of that history which are not sealed, newest first, one a line."""
    account, viewer, game = await _history_of(call, asker, id, variant)
    results = call.services.histories.results(account.id, viewer, game)
    return StreamingResponse(call.web.replay_files.lines(results, call.address), media_type=_NDJSON)


async def _history_of(
    call: Call, asker: Account | None, id: str, variant: str | None
) -> tuple[Account, Viewer, str | None]:
    account = await players.find_shown(call.store, id, asker)
    viewer: Viewer = "owner" if asker and asker.id == account.id else "public"
    return account, viewer, None if variant is None else parsing.variant(variant).name


@router.get("/me", response_model=api.Export)
async def me(call: Counted, token: Token) -> Response:
    """Everything that is stored about the player whose token is sent."""

    async def read() -> Body:
        return Body(await call.services.player_data.export(token))

    return await call.shared(read)


@router.get("/usage.csv", response_class=Response, responses=gives("text/csv"))
async def usage_csv(call: Counted, token: Token, days: Days = MOST_DAYS) -> Response:
    """Each day of the site's usage. It needs a moderator's token."""

    async def read() -> Body:
        await require_moderator(call.store, token)
        return await asyncio.to_thread(usage_file, await usage.days(call.store, days))

    return await call.shared(read)


@router.get("/usage", name="usage", response_model=api.Usage)
async def site_usage(call: Counted, token: Token, days: Days = 30) -> Response:
    """Players and races by day, the store's memory, and backups. It needs a moderator's token."""

    async def read() -> api.Usage:
        await require_moderator(call.store, token)
        return await usage.report(call.store, days)

    return await call.shared(read)


@router.get("/replays/{code}", response_model=Replay)
async def replay(call: Counted, token: Token, code: Code) -> Response:
    """A finished race's replay file, which `samedeal verify` checks."""
    return (await call.web.replay_files.of(code, replay_of, call.address, token)).response()


@router.get("/replays/{code}/frames", response_model=api.Frames)
async def frames(call: Counted, token: Token, code: Code) -> Response:
    """The opening board and every change to it, for drawing a replay without knowing the rules."""
    return (await call.web.replay_files.of(code, frames_of, call.address, token)).response()


@router.get("/ghosts/{code}/{id}", response_model=api.GhostRun)
async def ghost(call: Counted, code: Code, id: PlayerId) -> Response:
    """A run to beat, and who has tried."""
    race = await call.services.replays.race(code, call.address)
    return await call.shared(partial(ghosts.describe, call.store, race, id))


@router.get("/clubs/{id}", response_model=api.ClubPage)
async def club(call: Counted, id: str, variant: OneGame = None) -> Response:
    """A club's members, who of them has played today, and its past winners."""

    async def read() -> api.ClubPage:
        club = await clubs.find(call.store, id)
        return await call.services.club_pages.of(club, parsing.variant(variant or club.variant))

    return await call.shared(read)


@router.get("/invites/{invite}", response_model=api.ClubPage)
async def invitation(call: Counted, asker: Asker, invite: str) -> Response:
    """The club of an invitation, or the error that joining would meet. A token says who joins."""

    async def read() -> api.ClubPage:
        club = await call.services.clubs.invited_to(asker.id if asker else None, invite)
        return await call.services.club_pages.of(club, parsing.variant(club.variant))

    return await call.shared(read)
