"""A tournament's rankings: a round's, the standings, the podium, and a line for those playing."""

from collections.abc import Sequence
from typing import TypeVar

from rich.table import Table
from rich.text import Text

from samedeal_client.terminal import palette
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.rankings import columns, row_style
from samedeal_client.terminal.words import ordinal, stopwatch
from samedeal_protocol.races import Player
from samedeal_protocol.tournaments import Entrant, RoundReport, RoundRun, Tournament

R = TypeVar("R", bound=Player)

_NAME_CELLS = 16


def names_in(tournament: Tournament, *more: Player) -> Names:
    """Namesakes are tagged even where only one of them is shown."""
    return Names([*tournament.namesakes, *more])


def draw_round(tournament: Tournament, report: RoundReport, rows: int) -> Table:
    own, knockout = (
        tournament.you.run if tournament.you else None,
        tournament.options.format == "knockout",
    )
    runs = _with_own(report.leaders, own, rows)
    table, names = (
        columns("Progress", "Time", "" if knockout else "Points"),
        names_in(tournament, *runs),
    )
    for run in runs:
        worth = _fate(run, report) if knockout else Text(f"{run.points:,}")
        cells = Text(names(run)), f"{run.progress}/{report.goal}", stopwatch(run.ms), worth
        table.add_row(str(run.place or "-"), *cells, style=row_style(run is own))
    return table


def draw_entrants(tournament: Tournament, rows: int) -> Table:
    own = tournament.you.standing if tournament.you else None
    entrants = _with_own(tournament.standings, own, rows)
    knockout, names = tournament.options.format == "knockout", names_in(tournament, *entrants)
    ties = ["Tie-break"] * any(entrant.tie_broken for entrant in entrants)
    table = columns("", *[""] if knockout else [f"Round {tournament.round}", "Points", *ties])
    for entrant in entrants:
        if knockout:
            cells = [f"out in round {entrant.out}" if entrant.out else ""]
        else:
            cells = [f"+{entrant.rounds[-1]:,}" if entrant.rounds else "", f"{entrant.points:,}"]
            cells += [f"{entrant.progress:,} in {stopwatch(entrant.ms)}"] * entrant.tie_broken
        name, style = Text(names(entrant)), row_style(entrant is own)
        table.add_row(str(entrant.place), name, _rise(entrant), *cells, style=style)
    return table


def draw_podium(tournament: Tournament) -> Table:
    """The first three rows, each on a step as high as its place."""
    podium, names = Table.grid(padding=(0, 1)), names_in(tournament)
    first, steps = tournament.standings[:3], []
    for entrant in first[1:2] + first[:1] + first[2:]:
        podium.add_column(justify="center", vertical="bottom", width=20, no_wrap=True)
        colour = palette.MEDALS[min(entrant.place, 3) - 1]
        step = Text(names(entrant), f"bold {colour}")
        step.append("\n█").append(ordinal(entrant.place).center(18), f"{palette.NIGHT} on {colour}")
        step.append("█")  # a line that ended in spaces would be cut short
        steps.append(step.append(("\n" + "█" * 20) * (3 - entrant.place)))
    podium.add_row(*steps)
    return podium


def live_ranking(tournament: Tournament, report: RoundReport, width: int) -> Text:
    """Two lines: one's own place and the cut, then as many leaders as fit."""
    run = tournament.you.run if tournament.you else None
    if run and run.place:
        own = Text(f"{ordinal(run.place)} of {report.field:,}", f"bold {palette.GOLD}")
    else:
        own = Text("Make progress to get a place", palette.QUIET)
    if cut := report.cut:
        own.append(
            f" · Cut: {ordinal(cut.place)}, on {cut.progress} · ", f"not bold {palette.TEXT}"
        )
        safe = run and run.place and run.place <= cut.place
        own.append(
            "You are in" if safe else "You are out", palette.GREEN if safe else palette.WARNING
        )
    leaders, names = Text(), names_in(tournament)
    for leader in report.leaders:
        suffix = names.suffix(leader)
        name = Text(names(leader).removesuffix(suffix), palette.BLUE)
        name.truncate(_NAME_CELLS, overflow="ellipsis")
        entry = Text.assemble(f"{leader.place}. ", name, f"{suffix} {leader.progress}")
        if leaders.cell_len + entry.cell_len > width:
            break
        leaders.append(entry).append("   ")
    return Text("\n", no_wrap=True).join([own, leaders or Text(" ")])


def _with_own(top: Sequence[R], own: R | None, rows: int) -> list[R]:
    """The first rows, of which the last gives way to one's own if that is further down."""
    shown = [own if own and own.id == row.id else row for row in top[:rows]]
    return [*shown[: rows - 1], own] if own and own not in shown else shown


def _fate(run: RoundRun, report: RoundReport) -> Text:
    safe = report.cut is None or (run.place is not None and run.place <= report.cut.place)
    return Text("in", palette.GREEN) if safe else Text("out", palette.WARNING)


def _rise(entrant: Entrant) -> Text:
    if entrant.rose > 0:
        return Text(f"▲{entrant.rose}", palette.GREEN)
    return Text(f"▼{-entrant.rose}" if entrant.rose else "", palette.WARNING)
