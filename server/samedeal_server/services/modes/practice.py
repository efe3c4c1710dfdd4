"""Carries on a position that a race's close cut short, as practice."""

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.race import seating
from samedeal_server.race.events import Aided, Carried, Seated, Terms
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee


async def carry_on(referee: Referee, player: Player, source: Race, now: int) -> str:
    if not source.has(player.id):  # removed from its lobby since they asked
        raise seating.not_seated()
    seat, terms = source.seats[player.id], source.terms
    if source.phase != "finished":
        raise Refusal("not_finished", "You can play on when this race is over.")
    if seat.status == "won":
        raise Refusal("not_allowed", "You have won this deal, so nothing is left to play.")
    if not terms.date:  # a daily may be practised, and keeps its secret there too
        seating.require_open(source, now)
    return await referee.open(
        Terms(
            kind="practice",
            variant=terms.variant,
            seed=terms.seed,
            expires=now + KEEP_MS,
            seats=1,
            hints=True,
            seed_chosen=terms.seed_chosen,
            seed_shown=True,
            difficulty=terms.difficulty,
            date=terms.date,
            opens=terms.opens if terms.date else None,
            carries_on=source.code,
        ),
        Seated(player.id, player.name, ready=True),
        Carried(player.id, tuple((ms, move, played) for ms, move, played in seat.moves)),
        *([Aided(player.id)] if seat.aided else []),
    )
