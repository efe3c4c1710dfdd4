"""Tournaments as they are shown. Names are looked up each time, so a change holds everywhere."""

import asyncio
import time
from collections.abc import Collection, Sequence
from itertools import compress

from samedeal_protocol import tournaments as wire
from samedeal_protocol.namesakes import namesakes
from samedeal_protocol.races import Player, PlayerField
from samedeal_server.competition.tournament import summaries
from samedeal_server.competition.tournament.summaries import Report
from samedeal_server.config import Config
from samedeal_server.pacing import batches
from samedeal_server.runtime.tasks import Tick
from samedeal_server.services.modes.tournaments import options
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.modes.tournaments.tournaments import Tournaments
from samedeal_server.store.store import Store

_LISTED = 20
_MOST_COMPARED = 100  # entrants; in a larger crowd, only the names on show are compared
_PHASES = ("round", "break", "waiting", "finished")


async def players_of(store: Store, ids: Sequence[str], field: PlayerField) -> dict[str, Player]:
    players: dict[str, Player] = {}
    for batch in batches(ids):
        players |= await store.players.shown(batch)
    if field == "all":
        return players
    return {id: each for id, each in players.items() if each.machine == (field == "machines")}


async def fill_in(
    store: Store, summary: wire.TournamentSummary, entrants: Collection[str], *more: wire.Entrant
) -> None:
    """Fill in players' current names, and which are shared and so need a tag."""
    rows = [*summary.standings, *summary.risers, *summary.fallers, *more]
    runs = (run for row in rows for run in row.runs or ())
    leaders = summary.current.leaders if summary.current else ()
    on_show = [*summary.newest, *leaders, *rows]
    ids = entrants if len(entrants) <= _MOST_COMPARED else [each.id for each in on_show]
    compared = [Player(id=id, name="") for id in ids]
    await _name(store, [summary.host, *on_show, *runs, *compared])
    summary.namesakes = namesakes(compared)


async def table(
    store: Store,
    tick: Tick,
    replica: TournamentReplica,
    offset: int,
    limit: int,
    around: str,
    field: PlayerField,
) -> wire.TournamentTable:
    """A page of the standings. With a `field`, only its rows count, keeping their places."""
    everyone = [] if field == "all" else list(replica.tournament.standings.places)
    chosen = await players_of(store, everyone, field)
    if time.monotonic() > replica.play_read_at + tick.seconds:
        await replica.read_play()
    report = Report(replica.tournament, replica.play)
    summary = report.summary(offset, limit, store.clock.now(), runs=True)
    if field != "all":
        ids = [id for id in replica.tournament.standings.places if id in chosen]
        summary.standings = [report.standing(id, runs=True) for id in ids[offset:][:limit]]
        summary.total = len(ids)
    own = [report.standing(around, runs=True)] if around in replica.tournament.entrants else []
    await fill_in(store, summary, replica.tournament.entrants, *own)
    return wire.TournamentTable(**dict(summary), offset=offset, me=own[0] if own else None)


async def listing(
    store: Store, tournaments: Tournaments, config: Config, club: str | None
) -> wire.Tournaments:
    now, own = store.clock.now(), None
    at = options.next_start(config, now)
    if at and not club:
        scheduled = await tournaments.schedule(options.scheduled(config, at, now), at)
        own = summaries.heading(scheduled.tournament)
    codes = await store.tournament_lists.codes(club, _LISTED)
    others: list[wire.TournamentHeading] = []
    for replica in await asyncio.gather(*map(tournaments.replicas.peek, codes)):
        if not replica.exists:
            await store.tournament_lists.remove(club, replica.code)
        elif not replica.tournament.is_cancelled and not (own and own.code == replica.code):
            others.append(summaries.heading(replica.tournament))
    if not club:  # hide the name chosen by a host who is banned or deleted
        fit = await asyncio.gather(*(_is_fit(store, heading.host) for heading in others))
        others = list(compress(others, fit))
    others.sort(key=lambda heading: _PHASES.index(heading.phase))
    await _name(store, [heading.host for heading in others])
    return wire.Tournaments(now=now, next=own, tournaments=others)


async def _is_fit(store: Store, host: Player | None) -> bool:
    return host is None or await store.players.is_ranked(host.id)


async def _name(store: Store, players: Sequence[Player | None]) -> None:
    shown = await store.players.shown(player.id for player in players if player)
    for player in filter(None, players):
        player.name, player.machine = shown[player.id].name, shown[player.id].machine
