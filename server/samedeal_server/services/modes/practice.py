"""Carries on a position that a race's close cut short, as practice."""

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.race import seating
from samedeal_server.race.events import Aided, Carried, Deal, Opened, Rules, Seated
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.origins import Practice
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee


async def carry_on(referee: Referee, player: Player, source: Race, now: int) -> str:
    if not source.has(player.id):  # removed from its lobby since they asked
        raise seating.not_seated()
    seat, old, day = source.seats[player.id], source.deal, source.origin.day
    if source.phase != "finished":
        raise Refusal("not_finished", "You can play on when this race is over.")
    if seat.status == "won":
        raise Refusal("not_allowed", "You have won this deal, so nothing is left to play.")
    if not day:  # a daily may be practised while its deal is still secret
        seating.require_open(source, now)
    rules = Rules(variant=source.rules.variant, seats=1, hints=True)
    deal = Deal(old.seed, old.difficulty, old.seed_chosen, opens=old.opens if day else None)
    return await referee.open(
        Opened(rules, deal, Practice(date=day, carries_on=source.code), now + KEEP_MS),
        Seated(player.id, player.name, ready=True),
        Carried(player.id, tuple((ms, move, played) for ms, move, played in seat.moves)),
        *([Aided(player.id)] if seat.aided else []),
    )
