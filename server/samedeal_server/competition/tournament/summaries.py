"""What is told of a tournament. A round's seed and races are named only once it is scored.

The log holds no names, so they are left blank for the caller to fill in.
"""

from collections.abc import Container
from dataclasses import dataclass
from itertools import islice

from samedeal_protocol import tournaments as wire
from samedeal_protocol.races import Player
from samedeal_server.competition.tournament.field import Field
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.race.messages import outage

TOP = 10
_NEWEST = 30


@dataclass(frozen=True)
class Play:
    """A running round, as last heard of."""

    round: int
    field: Field
    through: Container[str]


def heading(tournament: Tournament) -> wire.TournamentHeading:
    host, options = tournament.host, tournament.options
    return wire.TournamentHeading(
        code=tournament.code,
        name=tournament.name,
        phase=tournament.phase,
        round=tournament.round,
        total=len(tournament.entrants),
        takes_entries=tournament.takes_entries,
        host=Player(id=host, name="") if host else None,
        # A club's id opens its tables, and a tournament's code can be found on a profile.
        options=options.model_copy(update={"club": ""}) if options.club else options,
    )


class Report:
    def __init__(self, tournament: Tournament, play: Play) -> None:
        self._tournament, self._number = tournament, tournament.round
        self._is_live = tournament.phase == "round"
        self._knockout = tournament.is_knockout
        if play.round != tournament.round:
            play = Play(tournament.round, Field(), ())
        self._through = play.through
        self._field = play.field if self._is_live or not self._number else tournament.fields[-1]

    def summary(
        self, offset: int, limit: int, now: int, runs: bool = False
    ) -> wire.TournamentSummary:
        tournament, standings = self._tournament, self._tournament.standings
        following = tournament.variant(tournament.round + 1).name
        newest = islice(reversed(tournament.entrants), 0 if tournament.round else _NEWEST)
        return wire.TournamentSummary(
            **dict(heading(tournament)),
            now=now,
            standings=[self.standing(id, runs=runs) for id in standings.page(offset, limit)],
            current=self._round() if tournament.round else None,
            next_at=None if tournament.is_postponed else tournament.next_at,
            next_variant=following if tournament.has_next_round else None,
            outage=outage(tournament.uptime, now, is_timed=False),
            held=tournament.is_held,
            postponed=tournament.is_postponed,
            risers=[*map(self.standing, standings.risers)],
            fallers=[*map(self.standing, standings.fallers)],
            newest=[Player(id=id, name="") for id in newest],
            namesakes=[],
        )

    def standing(self, id: str, name: str = "", runs: bool = False) -> wire.Entrant:
        tournament = self._tournament
        entrant, standings, fields = (
            tournament.entrants[id],
            tournament.standings,
            tournament.fields,
        )
        row = wire.Entrant(
            id=id,
            name=name,
            place=standings.places[id],
            points=entrant.points,
            rounds=[self._points(field, id) for field in fields],
            progress=entrant.progress,
            ms=entrant.ms,
            tie_broken=standings.is_tie_broken(entrant),
            rose=standings.rose(id),
            out=entrant.out,
        )
        if runs:
            row.runs = [
                self._run(field, id, name, live=False) if id in field.scores else None
                for field in fields
            ]
        return row

    def own(self, player: Player) -> wire.OwnEntry | None:
        id, round = player.id, self._number
        if (entrant := self._tournament.entrants.get(id)) is None:
            return None
        status: wire.EntrantStatus = "out" if entrant.out else "waiting"
        run = None
        if entrant.plays(round):
            run = self._run(self._field, id, player.name, self._is_live)
            if self._is_live:
                status = "through" if run.through else "playing"
        standing = self.standing(id, player.name)
        if player.machine:
            for row in filter(None, (standing, run)):
                row.machine = True
        return wire.OwnEntry(
            status=status, first_round=entrant.first_round, standing=standing, run=run
        )

    def _round(self) -> wire.RoundReport:
        tournament, field, live = self._tournament, self._field, self._is_live
        leaders = islice((id for id in field.order if id in tournament.entrants), TOP)
        game, players = tournament.variant(tournament.round), tournament.players(tournament.round)
        return wire.RoundReport(
            number=tournament.round,
            variant=game.name,
            goal=game.goal,
            start=tournament.start,
            deadline=tournament.deadline,
            players=len(players),
            playing=sum(id not in self._through for id in players) if live else 0,
            field=len(field),
            leaders=[self._run(field, id, "", live) for id in leaders],
            cut=self._cut(),
            seed=None if live else str(tournament.seeds[tournament.round - 1]),
        )

    def _cut(self) -> wire.Cut | None:
        if not self._knockout or (cut := self._field.cut) is None:
            return None
        place = self._field.places[cut.id]
        survivors = sum(each <= place for each in self._field.places.values())
        return wire.Cut(place=place, progress=cut.progress, ms=cut.ms, survivors=survivors)

    def _run(self, field: Field, id: str, name: str, live: bool) -> wire.RoundRun:
        score = field.scores.get(id)
        return wire.RoundRun(
            id=id,
            name=name,
            place=field.places.get(id),
            progress=score.progress if score else 0,
            ms=score.ms if score else 0,
            through=not live or id in self._through,
            points=self._points(field, id),
            code=score.code if score and not live else None,
        )

    def _points(self, field: Field, id: str) -> int:
        return 0 if self._knockout else field.points(id)
