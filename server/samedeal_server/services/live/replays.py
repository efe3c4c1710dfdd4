"""Finished races, for anyone who has the code and once they may be shown."""

from copy import copy
from dataclasses import replace

from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_server.race import seating
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.race.standings import standings
from samedeal_server.services import parsing
from samedeal_server.services.dialect import Dialect
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas, unknown
from samedeal_server.services.moderation import desk
from samedeal_server.services.quotas import Quotas
from samedeal_server.store.store import Store


class Replays:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee, quotas: Quotas) -> None:
        self._store, self._replicas, self._referee, self._quotas = store, replicas, referee, quotas

    async def race(self, text: str, address: str, dialect: Dialect, token: str = "") -> Race:
        """The only way to a race's seed and moves for those who are not playing it."""
        code = await self._store.replay_codes.race_of(parse_code(text))
        async with self._quotas.guess(address, code), self._replicas.visit(code) as replica:
            race = replica.race
            if race.phase != "finished":
                await replica.catch_up()
            if race.cancelled:
                raise unknown(code)
            dialect.require(race.terms.variant, race.terms.kind)
            await replica.unseal()
            now = self._store.clock.now()
            if not (race.is_secret(now) and await desk.may_unseal(replica.store, token, race)):
                seating.require_open(race, now)
            if race.phase != "finished":
                raise Refusal("not_finished", "That race is not over yet.")
            if not replica.compacted:
                await self._referee.settle(replica)
            return race


async def shareable(store: Store, race: Race) -> Race:
    """A copy of a finished race that holds no code which leads into a room."""
    shown, source = copy(race), race.terms.ghost_of
    shown.code = await store.replay_codes.of(race.code, race.terms.kind)
    if source:  # of whatever kind, which only its own log says
        source = await store.replay_codes.of(source, "room")
    shown.terms = replace(race.terms, ghost_of=source, carries_on=None, previous=None)
    return shown


def run_in(race: Race, player: str | None) -> Seat:
    """The seat of the player named, or else of the best placed person."""
    if player is None:
        seats = (race.seats[standing.id] for standing in standings(race.seats.values()))
        return next(seat for seat in seats if seat.person)
    if seat := race.seats.get(parsing.player_id(player)):
        return seat
    raise Refusal("unknown_player", "That player was not in this race.")
