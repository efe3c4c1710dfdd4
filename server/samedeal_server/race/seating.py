"""What players ask of a race. Each function gives the events to write, or raises a Refusal."""

from itertools import count

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import BotLevel, Player
from samedeal_server.race import events, going_first
from samedeal_server.race.events import Opened, Transition
from samedeal_server.race.lifecycle import is_through
from samedeal_server.race.race import Race, with_seats
from samedeal_server.race.seat import Seat


def sit(
    race: Race, player: Player, connected: events.Connected, now: int, *, resume: bool, ready: bool
) -> list[Transition]:
    """Ends with `Connected`, so the seat's epoch is the revision after these events."""
    seat = race.seats.get(player.id)
    if seat is None:
        if resume:
            raise not_seated()
        if not race.first:
            _require_lobby(race)
        elif race.phase == "finished":
            raise over()
        if player.id in race.barred:
            raise removed()
        _require_free_seat(race)
        if race.first and race.origin.keeps_seats_from(player.id, 0):  # for as long as it waits
            raise Refusal("room_full", "Every seat in this room is taken.")
        if race.origin.keeps_seats_from(player.id, now):
            if race.origin.challenged:
                raise Refusal("room_full", "This seat is kept for the player who was challenged.")
            raise Refusal("room_full", "For a minute, these seats are kept for the rematch.")
        return [events.Seated(player.id, player.name, ready, machine=player.machine), connected]
    if race.phase == "finished":
        return []
    if resume and seat.connected and seat.tab != connected.tab:
        raise replaced()
    readied = set_ready(race, player.id, ready=True) if ready else []
    return [*rename(race, player), *readied, connected]


def rename(race: Race, player: Player) -> list[Transition]:
    seat = race.seats.get(player.id)
    if seat is None or race.phase == "finished":
        return []
    changed = (seat.name, seat.machine) != (player.name, player.machine)
    return [events.Renamed(player.id, player.name, player.machine)] if changed else []


def set_presence(race: Race, id: str, epoch: int, connected: bool) -> list[Transition]:
    seat = race.seats.get(id)
    if seat is None or race.phase == "finished":
        return []
    changed = seat.epoch == epoch and seat.connected != connected
    return [events.PresenceChanged(id, connected)] if changed else []


def step_away(race: Race, id: str, epoch: int, for_good: bool) -> list[Transition]:
    """A seat is always kept in a race that has begun, and in a challenge."""
    for_good &= not race.origin.challenged
    if for_good and race.phase == "lobby" and race.has(id) and race.seats[id].epoch == epoch:
        return [events.Unseated(id)]
    return set_presence(race, id, epoch, connected=False)


def note_leaving(race: Race, id: str, epoch: int) -> list[Transition]:
    """Tell rivals that a player went on purpose. Not in a match, where that would cost the seat."""
    seat = race.seats.get(id)
    has_rivals = race.phase == "racing" and len(race.people) > 1 and not race.origin.has_next_race
    is_news = seat is not None and seat.epoch == epoch and not seat.departed
    return [events.Departed(id)] if has_rivals and is_news else []


def set_ready(race: Race, id: str, ready: bool) -> list[Transition]:
    is_asked = race.phase == "lobby" and (race.origin.is_hosted or race.origin.starts_by)
    changed = is_asked and _seat(race, id).ready != ready
    return [events.Readied(id, ready)] if changed else []


def retire(race: Race, id: str) -> list[Transition]:
    if race.phase == "finished":
        return []  # a `done` that crosses the close is no mistake
    require_racing(race, race.seats.get(id))
    return [events.Retired(id)] if _seat(race, id).status == "playing" else []


def leave(race: Race, id: str) -> list[Transition]:
    """A game played alone waits for its player; rivals are not made to."""
    if (seat := race.seats.get(id)) is None:
        return []
    if race.phase == "lobby":
        return [events.Unseated(id)]
    holds_up_others = race.phase != "finished" and (len(race.seats) > 1 or race.first)
    if not holds_up_others:
        return []
    departed = [] if seat.departed else [events.Departed(id)]
    return [*departed, *([events.Retired(id)] if seat.status == "playing" else [])]


def is_invited(race: Race, id: str) -> bool:
    is_open = race.phase == "lobby" or going_first.has_free_seat(race)
    return is_open and id in race.origin.invitees and id != race.host


def decline(race: Race, id: str) -> list[Transition]:
    """Call off a lobby that was meant for this one guest. `Barred` tells its host why."""
    is_for_two = is_invited(race, id) and race.rules.seats == len(race.origin.invitees) == 2
    has_other_guest = any(each not in race.origin.invitees for each in race.seats)
    return [events.Barred(id), events.Cancelled()] if is_for_two and not has_other_guest else []


def configure(race: Race, host: str, opened: Opened) -> list[Transition]:
    require_host(race, host)
    if race.origin.challenged and opened.rules.seats != 2:
        raise only_two()
    if opened.rules.seats < (least := max(2, len(race.seats))):
        raise Refusal("not_allowed", "This room needs at least {seats} seats.", seats=least)
    return [opened] if opened != race.opened else []


def start_now(race: Race, host: str) -> list[Transition]:
    """Nobody is started who is not ready, so this does all that the host alone can."""
    if race.phase in ("countdown", "racing") and race.host == host:
        return []
    require_host(race, host)
    if len(race.seats) < 2:
        raise Refusal("not_allowed", "A race needs a second player, or a bot.")
    opened = with_seats(race.opened, len(race.seats))
    return [*configure(race, host, opened), *set_ready(race, host, ready=True)]


def add_bot(race: Race, host: str, level: BotLevel) -> list[Transition]:
    require_host(race, host)
    if race.origin.challenged:
        raise only_two()
    _require_free_seat(race)
    return [bot(next(n for n in count(1) if f"bot-{n}" not in race.seats), level)]


def bot(number: int, level: BotLevel) -> events.Seated:
    return events.Seated(f"bot-{number}", bot_name(level), ready=True, bot=level)


def bot_name(level: BotLevel) -> str:
    return f"{level.title()} bot"


def remove(race: Race, host: str, id: str, bar: bool) -> list[Transition]:
    """A host's stand-in can free their seat, but not shut them out of their own room."""
    require_host(race, host)
    if (seat := race.seats.get(id)) is None:
        if id in race.unseated:
            return []
        raise Refusal("unknown_player", "That player is not in this room.")
    barred = [events.Barred(id)] if bar and seat.person and id != host and not seat.departed else []
    return [events.Unseated(id), *barred]


def has_changed_enough(race: Race, id: str, most: int) -> bool:
    """Logs are bounded. Once a race has begun, nobody can use up another's share."""
    if race.phase == "lobby" or (going_first.has_free_seat(race) and not race.has(id)):
        return race.revision >= most
    return race.phase != "finished" and race.has(id) and race.seats[id].changes >= most


def require_host(race: Race, id: str) -> None:
    _require_lobby(race)
    if race.host != id:
        raise Refusal("not_host", "Only the host can change the room.")


def require_racing(race: Race, seat: Seat | None) -> None:
    if race.phase == "finished":
        raise over()
    if race.phase != "racing" or (race.first and seat and not seat.has_cards):
        raise Refusal("not_started", "The race has not started yet.")


def require_playing(race: Race, seat: Seat) -> None:
    require_racing(race, seat)
    if seat.retired or seat.run.board.won:
        raise through()


def require_watchable(race: Race, id: str, now: int) -> None:
    require_open(race, now)
    if (seat := race.seats.get(id)) and not is_through(race, seat, now):
        raise Refusal("not_allowed", "You cannot watch a race that you are still racing in.")


def require_open(race: Race, now: int) -> None:
    if race.is_secret(now):
        raise Refusal("sealed", "This deal is sealed until everyone who has it is through.")


def not_seated() -> Refusal:
    return Refusal("not_seated", "You are not seated in the race.")


def only_two() -> Refusal:
    return Refusal("not_allowed", "A challenge is a race between two players.")


def removed() -> Refusal:
    return Refusal("not_allowed", "The host removed you from the room.")


def through() -> Refusal:
    return Refusal("you_are_through", "Your game is over; the race waits for the others.")


def over() -> Refusal:
    return Refusal("race_over", "The race is over.")


def replaced() -> Refusal:
    return Refusal("seat_taken", "You are playing this race in another tab or on another device.")


def _seat(race: Race, id: str) -> Seat:
    if not race.has(id):
        raise not_seated()
    return race.seats[id]


def _require_lobby(race: Race) -> None:
    if race.phase == "finished":
        raise over()
    if race.phase != "lobby":
        raise Refusal("already_started", "The race has already started.")


def _require_free_seat(race: Race) -> None:
    if len(race.seats) >= race.rules.seats or not race.origin.is_hosted:
        raise Refusal("room_full", "Every seat in this room is taken.")
