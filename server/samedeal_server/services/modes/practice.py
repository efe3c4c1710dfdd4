"""Practice from a position of a finished race: where it stopped, or any before that."""

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.race import seating
from samedeal_server.race.events import (
    Aided,
    Carried,
    Deal,
    Opened,
    Retired,
    Rules,
    Seated,
    Transition,
)
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.origins import Practice, Retry
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee


async def carry_on(referee: Referee, player: Player, source: Race, now: int) -> str:
    if not source.has(player.id):  # removed from its lobby since they asked
        raise seating.not_seated()
    seat, day = source.seats[player.id], source.origin.day
    if source.phase != "finished":
        raise Refusal("not_finished", "You can play on when this race is over.")
    if not day:  # a daily may be practised while its deal is still secret
        seating.require_open(source, now)
    origin = source.origin  # a retry that is carried on is still one
    if not isinstance(origin, Retry):
        origin = Practice(date=day, carries_on=source.code)
    return await _open(referee, player, source, seat.run.n, origin, now)


def require_position(source: Race, id: str, n: int) -> None:
    """Refuse unless the player had a run in the race, and it got as far as move `n`."""
    if not (seat := source.seats.get(id)):
        raise Refusal("not_allowed", "You can try again only from a game of your own.")
    if n > seat.run.n:
        raise Refusal("not_allowed", "That game ended at move {last}.", last=seat.run.n)


async def retry(referee: Referee, player: Player, source: Race, n: int, now: int) -> str:
    """Open a game from the position after move `n` of the player's run in a race that is open."""
    return await _open(referee, player, source, n, Retry(source=source.code, n=n), now)


def end_if_replaced(race: Race, id: str, by: Race) -> list[Transition]:
    """End an earlier retry of the same run, if it began at the same move or was never played."""
    old, new, seat = race.origin, by.origin, race.seats.get(id)
    if not (isinstance(old, Retry) and isinstance(new, Retry) and seat) or race.code == by.code:
        return []
    is_replaced = old.source == new.source and old.n in (new.n, seat.run.n)
    return [Retired(id)] if is_replaced and race.phase == "racing" else []


async def _open(
    referee: Referee, player: Player, source: Race, n: int, origin: Practice | Retry, now: int
) -> str:
    seat = source.seats[player.id]
    if seat.status == "won" and n == seat.run.n:
        raise Refusal("not_allowed", "You have won this deal, so nothing is left to play.")
    rules, old = Rules(variant=source.rules.variant, seats=1, hints=True), source.deal
    deal = Deal(old.seed, old.difficulty, old.seed_chosen, opens=old.opens if origin.day else None)
    return await referee.open(
        Opened(rules, deal, origin, now + KEEP_MS),
        Seated(player.id, player.name, ready=True),
        Carried(player.id, tuple((ms, move, played) for ms, move, played in seat.moves[:n])),
        *([Aided(player.id)] if seat.aided else []),
    )
