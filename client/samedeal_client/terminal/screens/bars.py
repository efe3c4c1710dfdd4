"""The top of a race: its title, its clock, and a progress bar for each player."""

from rich.table import Table
from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal import palette
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.words import ago, clock, countdown, ordinal, printable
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
_SITE_WIDTH = 20


def game_title(client: Client, variant: str) -> str:
    game = client.games.get(variant)
    return printable(game.title if game else variant)


def headline(client: Client) -> Table:
    title, aside = Text(printable(f"♠ {client.site.name}"), f"bold {palette.GOLD}"), Text()
    title.truncate(_SITE_WIDTH, overflow="ellipsis")
    race, tournament = client.race, client.tournament
    if tournament:
        title.append(printable(f"  {tournament.name}"), palette.TEXT)
        if tournament.phase in ("round", "break"):
            aside.append(f" Round {tournament.round} of {tournament.options.rounds}", palette.QUIET)
        if tournament.phase == "round" and tournament.current:
            aside.append("  ").append(_time_left(tournament.current.deadline - client.now))
    elif race and not race.left:
        title.append(f"  {game_title(client, race.variant)}", palette.TEXT)
        title.append(printable(f"  {_occasion(race)}"), f"not bold {palette.QUIET}")
        if race.phase == "racing" and (note := recorded(client, race)):
            aside.append(f"{note}  ", palette.QUIET)
        if race.watchers:
            aside.append(f"{race.watchers} watching  ", palette.QUIET)
        if race.phase == "racing" and race.deadline:
            aside.append(_time_left(race.deadline - client.now))
        elif race.phase == "racing" and race.start:
            aside.append(clock(client.now - race.start), "bold")
    line = Table.grid(expand=True)
    line.add_column(no_wrap=True, ratio=1)
    line.add_column(justify="right", no_wrap=True)
    line.add_row(title, aside)
    return line


def recorded(client: Client, race: Race) -> str:
    """Nothing, unless the player's rival went first."""
    times = (seat.recorded_at for seat in race.players.values() if seat is not race.me)
    at = next(filter(None, times), None)
    return f"Recorded {ago(client.now - at)}" if at else ""


def match_score(race: Race) -> str:
    if race.match is None:
        return ""
    names, wins = Names(race.players.values()), race.match.wins
    scores = (f"{names(seat)} {wins.get(seat.id, 0)}" for seat in race.players.values())
    return f"First to {race.match.first_to}: {' · '.join(scores)}"


def _occasion(race: Race) -> str:
    if race.match:
        return f"Race {race.match.number}, first to {race.match.first_to}"
    if race.room.carries_on:
        return "Practice"
    detail = race.room.date or race.code
    if race.room.kind == "solo" and race.seed and len(race.seed) < 16:
        detail = f"#{race.seed}"
    return f"{_KINDS.get(race.room.kind, 'Race')}{', rated' * race.room.rated} {detail}"


def _time_left(ms: int) -> Text:
    colour = palette.WARNING if ms < _LAST_SECONDS_MS else palette.TEXT
    return Text(f"{countdown(ms)} left", f"bold {colour}")


def has_left(seat: SeatState) -> bool:
    """Whether a player has gone, and is not merely reconnecting, or watching after their finish."""
    return not seat.recorded and bool(
        seat.left or (seat.connected is False and seat.status == "playing" and seat.through)
    )


def bars(race: Race, width: int, gain: int = 0) -> Text:
    """One player a line, or two when there are more than four.

    `gain` is the progress of the player's own moves that are shown but not yet stored.
    """
    seats = list(race.players.values())
    across = 2 if len(seats) > 4 else 1
    each = (width + 2) // across - 2
    names = min(max(_name(race, seat, each).cell_len for seat in seats), each * 2 // 5)
    cells = [_bar(race, seat, names, each, gain if seat is race.me else 0) for seat in seats]
    rows = (Text("  ").join(cells[i : i + across]) for i in range(0, len(cells), across))
    aim = [Text(_aim(race, race.to_beat), palette.WARNING)] if race.to_beat is not None else []
    return Text("\n", no_wrap=True).join([*rows, *aim])


def _aim(race: Race, to_beat: int) -> str:
    if to_beat == race.goal:
        return "A rival has cleared the board. You are playing for the next place."
    return f"Score to beat: {to_beat}"


def _name(race: Race, seat: SeatState, width: int) -> Text:
    name, label = Text(printable(seat.name)), Names(race.players.values()).suffix(seat)
    if seat.recorded and seat is not race.me:
        label += " (recorded)"
    if race.match:
        label += f" ★{race.match.wins.get(seat.id, 0)}"
    name.truncate(max(1, width - len(label)), overflow="ellipsis")
    return name.append(label, palette.QUIET)


def _bar(race: Race, seat: SeatState, names: int, width: int, gain: int) -> Text:
    """It shows the best so far, as the result will. The part that was undone is thinner."""
    colour, progress = palette.GOLD if seat is race.me else palette.BLUE, seat.progress + gain
    best = max(seat.best or 0, progress)
    count = f" {best:>{len(str(race.goal))}}/{race.goal} "
    note = _note(race, seat)
    length = max(1, width - names - 1 - len(count) - note.cell_len)
    now, most = (-(-length * min(each, best) // race.goal) for each in (progress, best))
    line = _name(race, seat, names)
    line.stylize_before(colour)
    line.pad_right(names + 1 - line.cell_len)
    line.append("━" * now + "╍" * (most - now), colour)
    line.append("─" * (length - most), palette.TRACK)
    return line.append(count).append(note)


def _note(race: Race, seat: SeatState) -> Text:
    if len(race.players) == 1:
        return Text()
    place, begun = race.place_of(seat), any(each.best for each in race.players.values())
    note = Text(f"{ordinal(place) if begun else '':4}", palette.GREEN if place == 1 else "")
    if has_left(seat) and seat.status != "won":
        note.append("left", palette.QUIET)
    elif seat.status in ("won", "done"):
        note.append(seat.status, palette.GREEN if seat.status == "won" else palette.QUIET)
    elif seat.connected is False:
        note.append("away", palette.WARNING)
    note.pad_right(8 - note.cell_len)
    return note
