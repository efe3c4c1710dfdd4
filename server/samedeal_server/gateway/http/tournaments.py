"""A tournament over HTTP: its standings as JSON or CSV, its calendar event, and the lists."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Response

from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player, PlayerField
from samedeal_protocol.tournaments import TournamentRecords, Tournaments, TournamentTable
from samedeal_server.competition.tournament.field import Field
from samedeal_server.competition.tournament.standings import Entrant
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.gateway.http import tournament_calendar
from samedeal_server.gateway.http.body import Body
from samedeal_server.gateway.http.parameters import (
    PAGE,
    Around,
    Club,
    Limit,
    Offset,
    PlayerId,
    gives,
    player_or_nobody,
)
from samedeal_server.gateway.http.parameters import Field as WhomToList
from samedeal_server.gateway.http.spreadsheet import Cell, csv_file
from samedeal_server.gateway.http.web import Asker, Counted, Route
from samedeal_server.services import parsing
from samedeal_server.services.modes.tournaments import records, tables
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.people import clubs, players
from samedeal_server.services.services import Services
from samedeal_server.store.store import Store

router = APIRouter(route_class=Route)
_OF_A_ROUND = ("place", "points", "progress", "seconds", "replay")


@router.get("/tournaments", response_model=Tournaments)
async def tournaments(call: Counted, club: Club = None) -> Response:
    """The public tournaments, or a club's."""
    services = call.services

    async def read() -> Tournaments:
        id = None if club is None else (await clubs.find(call.store, club)).id
        return await tables.listing(call.store, services.tournaments, services.config, id)

    return await call.shared(read)


@router.get("/tournaments/{code}.csv", response_class=Response, responses=gives("text/csv"))
async def tournament_csv(call: Counted, code: str, field: WhomToList = None) -> Response:
    """Every entrant, with each round's result."""
    replica = await find(call.services, code, call.address)
    return await call.shared(partial(_spreadsheet, call.store, replica.tournament, field or "all"))


@router.get("/tournaments/{code}.ics", response_class=Response, responses=gives("text/calendar"))
async def tournament_event(call: Counted, code: str, site: str | None = None) -> Response:
    """A calendar event. `site` is the address to link to, such as https://example.org."""
    replica = await find(call.services, code, call.address)
    site_name = call.services.config.site_name
    return tournament_calendar.event(replica.tournament, site, site_name).response()


@router.get("/tournaments/{code}", response_model=TournamentTable)
async def tournament(
    call: Counted,
    code: str,
    offset: Offset = 0,
    limit: Limit = PAGE,
    around: Around = None,
    field: WhomToList = None,
) -> Response:
    """A page of the standings."""
    if "." in code:
        raise Refusal("not_found", "A tournament comes as JSON, .csv or .ics.")
    replica = await find(call.services, code, call.address)
    page = offset, limit, player_or_nobody(around), field or "all"
    return await call.shared(partial(tables.table, call.store, call.services.tick, replica, *page))


@router.get("/players/{id}/tournaments", response_model=TournamentRecords)
async def player_tournaments(
    call: Counted, asker: Asker, id: PlayerId, offset: Offset = 0, limit: Limit = PAGE
) -> Response:
    """A player's tournaments. Unlisted ones show only to the player's own token."""

    async def read() -> TournamentRecords:
        whose, replicas = (
            (await players.find_shown(call.store, id, asker)).id,
            call.services.tournaments.replicas,
        )
        found = await records.of(call.store, replicas, whose, bool(asker and asker.id == whose))
        return TournamentRecords(
            total=len(found), offset=offset, tournaments=found[offset:][:limit]
        )

    return await call.shared(read)


async def describe(services: Services, code: str, address: str) -> tuple[str, str]:
    """The title and description of a shared link."""
    tournament = (await find(services, code, address)).tournament
    games = ", ".join(dict.fromkeys(parsing.variant(v).title for v in tournament.options.variants))
    if tournament.phase == "finished" and (first := tournament.standings.page(0, 1)):
        name = (await services.store.players.names(first))[first[0]]
        return tournament.name, f"{name} came first at {games}. See the results."
    is_open = tournament.takes_entries
    invitation = f"Enter with the code {tournament.code}." if is_open else "Watch it live."
    return tournament.name, f"A solitaire tournament: {games}. {invitation}"


async def find(services: Services, code: str, address: str) -> TournamentReplica:
    parsed = parse_code(code)
    async with services.quotas.guess(address, parsed):
        return await services.tournaments.replicas.find(parsed)


async def _spreadsheet(store: Store, tournament: Tournament, field: PlayerField) -> Body:
    # Copied, since the tournament goes on while the file is written in a thread.
    places, fields = dict(tournament.standings.places), list(tournament.fields)
    entrants = [replace(tournament.entrants[id]) for id in places]
    players = await tables.players_of(store, list(places), field)
    header = ["place", "name", "machine", "id", "points", "progress", "seconds", "out in round"]
    header += [f"round {n} {what}" for n, _ in enumerate(fields, 1) for what in _OF_A_ROUND]
    rows = (
        [places[each.id], *_who(players[each.id]), *_cells(each, fields, tournament.is_knockout)]
        for each in entrants
        if each.id in players
    )
    return await asyncio.to_thread(csv_file, f"samedeal-{tournament.code}", header, rows)


def _who(player: Player) -> tuple[str, str]:
    return player.name, "yes" if player.machine else "no"


def _cells(entrant: Entrant, fields: list[Field], knockout: bool) -> Iterator[Cell]:
    id = entrant.id
    yield from (id, entrant.points, entrant.progress, entrant.ms / 1000, entrant.out)
    for field in fields:
        if score := field.scores.get(id):
            points = 0 if knockout else field.points(id)
            yield from (field.places.get(id), points, score.progress, score.ms / 1000, score.code)
        else:
            yield from (None for _ in _OF_A_ROUND)
