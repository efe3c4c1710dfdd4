"""A tournament over HTTP: its standings as JSON or CSV, its calendar event, and the lists."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import replace

from samedeal_protocol.base import Model
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player, PlayerField
from samedeal_protocol.tournaments import TournamentRecords
from samedeal_server.competition.tournament.field import Field
from samedeal_server.competition.tournament.standings import Entrant
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.gateway.http import tournament_calendar
from samedeal_server.gateway.http.assets import Body
from samedeal_server.gateway.http.spreadsheet import Cell, csv_file
from samedeal_server.services import parsing
from samedeal_server.services.modes.tournaments import records, tables
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.people import clubs, players
from samedeal_server.services.services import Services
from samedeal_server.store.store import Store

_OF_A_ROUND = ("place", "points", "progress", "seconds", "replay")


async def listing(services: Services, query: Mapping[str, str]) -> Model:
    club = (await clubs.find(services.store, query["club"])).id if "club" in query else None
    return await tables.listing(services.store, services.tournaments, services.config, club)


async def one(
    services: Services,
    name: str,
    query: Mapping[str, str],
    page: tuple[int, int],
    field: PlayerField,
    address: str,
) -> Body:
    code, _, kind = name.partition(".")
    replica = await find(services, code, address)
    around = parsing.player_id(query["around"]) if "around" in query else ""

    async def build() -> Body:
        if kind:
            return await _spreadsheet(services.store, replica.tournament, field)
        table = await tables.table(services.store, services.tick, replica, *page, around, field)
        return Body(table.encode(), "application/json")

    match kind.lower():
        case "" | "csv":
            asked = replica.code, replica.tournament.seq, kind, page, around, field
            body: Body = await services.tournaments.answers.get(asked, build)
            return body
        case "ics":
            return tournament_calendar.event(replica.tournament, query.get("site"))
    raise Refusal("not_found", "A tournament comes as JSON, .csv or .ics.")


async def of_player(
    services: Services, id: str, asker: str | None, offset: int, limit: int
) -> TournamentRecords:
    store = services.store
    account = await players.find(store, id)
    found = await records.of(
        store, services.tournaments.replicas, account.id, private=account.id == asker
    )
    return TournamentRecords(total=len(found), offset=offset, tournaments=found[offset:][:limit])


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
