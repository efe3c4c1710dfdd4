"""Standings and leaderboards as tables of plain text, for a screen or a pipe."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from samedeal_client.terminal import palette
from samedeal_client.terminal.words import player_name, printable, stopwatch
from samedeal_protocol.api import Entry, Ladder, Leaderboard, Rung
from samedeal_protocol.races import Standing


def standings_table(standings: list[Standing], goal: int, me: str) -> Table:
    rated = any(standing.rating for standing in standings)
    table = _table("Progress", "Time", "Moves", "Undos", *["Rating"] * rated)
    for standing in standings:
        cells = [f"{standing.progress}/{goal}", stopwatch(standing.ms)]
        cells += [str(standing.moves), str(standing.undos)]
        if change := standing.rating:
            mark = "?" * change.provisional
            cells.append(f"{change.after}{mark} {change.after - change.before:+}")
        name = Text(player_name(standing)).append(" (hints)" * standing.aided, "dim")
        table.add_row(str(standing.place), name, *cells, style=_style(standing.id == me))
    return table


def leaderboard_table(board: Leaderboard, me: str | None = None) -> Table:
    table = _table("Progress", "Time")
    entries = list(board.entries)
    if board.me and board.me.entry.id not in {entry.id for entry in entries}:
        entries.append(board.me.entry)
    for entry in entries:
        progress = f"{entry.progress}/{board.goal}" if board.period == "daily" else entry.progress
        cells = _name(entry, entries), str(progress), stopwatch(entry.ms)
        table.add_row(str(entry.place), *cells, style=_style(entry.id == me))
    return table


def print_ranking(ranking: Leaderboard | Ladder) -> None:
    if isinstance(ranking, Ladder):
        title, table = f"{ranking.variant} ratings", _ladder_table(ranking)
    else:
        title = f"{ranking.variant} {ranking.period}, {ranking.date}"
        table = leaderboard_table(ranking)
    console = Console()
    players = {0: "nobody yet", 1: "1 player"}.get(ranking.total, f"{ranking.total:,} players")
    console.print(Text(printable(f"{title}: {players}"), "bold"))
    if ranking.entries:
        console.print(table)


def _ladder_table(ladder: Ladder) -> Table:
    table = _table("Rating")
    for rung in ladder.entries:
        rating = f"{rung.rating.value}{'?' * rung.rating.provisional}"
        table.add_row(str(rung.place), _name(rung, ladder.entries), rating)
    return table


def _table(*figures: str) -> Table:
    columns = (Column(figure, justify="right", no_wrap=True) for figure in figures)
    return Table(
        Column("#", justify="right", no_wrap=True),
        Column("Player", min_width=12),
        *columns,
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 1),
    )


def _name(player: Entry | Rung, everyone: list[Entry] | list[Rung]) -> Text:
    """Two players with one name are told apart by their ids."""
    name = Text(printable(player.name))
    if sum(other.name == player.name for other in everyone) > 1:
        name.append(printable(f" #{player.id[:4]}"), "dim")
    return name


def _style(mine: bool) -> str:
    return f"bold {palette.GOLD}" if mine else ""
