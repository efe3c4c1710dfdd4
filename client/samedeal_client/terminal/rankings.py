"""Standings and leaderboards in columns of plain text, for a screen or a pipe."""

from collections.abc import Container

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from samedeal_client.terminal import palette
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.words import counted, printable, stopwatch
from samedeal_protocol.api import Ladder, Leaderboard
from samedeal_protocol.races import Standing


def draw_standings(
    standings: list[Standing], goal: int, me: str, gone: Container[str] = ()
) -> Table:
    rated = any(standing.rating for standing in standings)
    rows = columns("Progress", "Time", "Moves", "Undos", *["Rating"] * rated)
    names = Names(standings)
    for standing in standings:
        cells = [f"{standing.progress}/{goal}", stopwatch(standing.ms)]
        cells += [str(standing.moves), str(standing.undos)]
        if change := standing.rating:
            mark = "?" * change.provisional
            cells.append(f"{change.after}{mark} {change.after - change.before:+}")
        name = Text(names(standing)).append(" (hints)" * standing.aided, "dim")
        name.append(" (marked)" * standing.marked, "dim")
        name.append(" (left)" * (standing.id in gone), "dim")
        rows.add_row(str(standing.place), name, *cells, style=row_style(standing.id == me))
    return rows


def draw_leaderboard(leaderboard: Leaderboard, me: str | None = None) -> Table:
    rows = columns("Progress", "Time", "Undos")
    entries = list(leaderboard.entries)
    if leaderboard.me and leaderboard.me.entry.id not in {entry.id for entry in entries}:
        entries.append(leaderboard.me.entry)
    names = Names(entries)
    for entry in entries:
        progress = (
            f"{entry.progress}/{leaderboard.goal}"
            if leaderboard.period == "daily"
            else entry.progress
        )
        undos = "" if entry.undos is None else str(entry.undos)
        cells = Text(names(entry)), str(progress), stopwatch(entry.ms), undos
        rows.add_row(str(entry.place), *cells, style=row_style(entry.id == me))
    return rows


def print_ranking(ranking: Leaderboard | Ladder) -> None:
    if isinstance(ranking, Ladder):
        title, rows = f"{ranking.variant} ratings", _draw_ladder(ranking)
    else:
        title = f"{ranking.variant} {ranking.period}, {ranking.date}"
        rows = draw_leaderboard(ranking)
    console = Console()
    who = "machine" if ranking.field == "machines" else "player"
    players = counted(ranking.total, who) if ranking.total else "nobody yet"
    console.print(Text(printable(f"{title}: {players}"), "bold"))
    if ranking.entries:
        console.print(rows)


def _draw_ladder(ladder: Ladder) -> Table:
    rows, names = columns("Rating"), Names(ladder.entries)
    for entry in ladder.entries:
        rating = f"{entry.rating.value}{'?' * entry.rating.provisional}"
        rows.add_row(str(entry.place), Text(names(entry)), rating)
    return rows


def columns(*figures: str) -> Table:
    numbers = (Column(figure, justify="right", no_wrap=True) for figure in figures)
    return Table(
        Column("#", justify="right", no_wrap=True),
        Column("Player", min_width=12),
        *numbers,
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 1),
    )


def row_style(mine: bool) -> str:
    return f"bold {palette.GOLD}" if mine else ""
