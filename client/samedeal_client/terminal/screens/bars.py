"""The top of a race: its title, its clock, and a progress bar for each player."""

from rich.table import Table
from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal import palette
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.words import clock, printable
from samedeal_protocol.races import SeatState

_KINDS = {
    "room": "Race",
    "solo": "Solo",
    "quick": "Quick match",
    "daily": "Daily",
    "practice": "Daily practice",
    "ghost": "Ghost race",
}
_LAST_SECONDS_MS = 30_000


def game_title(client: Client, variant: str) -> str:
    game = client.games.get(variant)
    return printable(game.title if game else variant)


def headline(client: Client, race: Race | None) -> Table:
    title, aside = Text("♠ Samedeal", f"bold {palette.GOLD}"), Text()
    if race:
        detail = race.room.date or race.code
        if race.room.kind == "solo" and race.seed and len(race.seed) < 16:
            detail = f"#{race.seed}"
        title.append(f"  {game_title(client, race.variant)}", palette.TEXT)
        kind = _KINDS.get(race.room.kind, "Race") + (", rated" if race.room.rated else "")
        title.append(printable(f"  {kind} {detail}"), f"not bold {palette.QUIET}")
        if race.watchers:
            aside.append(f"{race.watchers} watching  ", palette.QUIET)
        if race.phase == "racing" and race.deadline:
            left = race.deadline - client.now
            colour = palette.WARNING if left < _LAST_SECONDS_MS else palette.TEXT
            aside.append(f"{clock(left + 999)} left", f"bold {colour}")
        elif race.phase == "racing" and race.start:
            aside.append(clock(client.now - race.start), "bold")
    line = Table.grid(expand=True)
    line.add_column(no_wrap=True, ratio=1)
    line.add_column(justify="right", no_wrap=True)
    line.add_row(title, aside)
    return line


def bars(race: Race, width: int) -> Text:
    """One player a line, or two when there are more than four."""
    seats = list(race.players.values())
    across = 2 if len(seats) > 4 else 1
    each = (width + 2) // across - 2
    names = min(max(_name(race, seat, each).cell_len for seat in seats), each // 3)
    cells = [_bar(race, seat, names, each) for seat in seats]
    rows = (Text("  ").join(cells[i : i + across]) for i in range(0, len(cells), across))
    return Text("\n", no_wrap=True).join(rows)


def _name(race: Race, seat: SeatState, width: int) -> Text:
    name, label = Text(printable(seat.name)), Names(race.players.values()).suffix(seat)
    name.truncate(max(1, width - len(label)), overflow="ellipsis")
    return name.append(label, palette.QUIET)


def _bar(race: Race, seat: SeatState, names: int, width: int) -> Text:
    colour = palette.GOLD if seat is race.me else palette.BLUE
    count = f" {seat.progress:>{len(str(race.goal))}}/{race.goal} "
    note = _note(race, seat, roomy=width > 60)
    length = max(1, width - names - 1 - len(count) - note.cell_len)
    whole, half = divmod(2 * length * seat.progress // race.goal, 2)
    line = _name(race, seat, names)
    line.stylize_before(colour)
    line.pad_right(names + 1 - line.cell_len)
    line.append("━" * whole + "╸" * half, colour)
    line.append("─" * (length - whole - half), palette.TRACK)
    return line.append(count).append(note)


def _note(race: Race, seat: SeatState, *, roomy: bool) -> Text:
    others = [other.progress for other in race.players.values() if other is not seat]
    lead = seat.progress - max(others, default=seat.progress)
    if seat.status in ("won", "done"):
        note = Text(seat.status, palette.GREEN if seat.status == "won" else palette.QUIET)
    elif seat.connected is False:
        note = Text("reconnecting" if roomy else "away", palette.WARNING)
    else:
        note = Text(f"+{lead}" if lead > 0 else "", palette.GREEN)
    note.pad_right((12 if roomy and others else 4) - note.cell_len)
    return note
