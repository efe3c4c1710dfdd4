"""Finished races, for anyone who has the code and once they may be shown."""

from copy import copy
from dataclasses import replace
from datetime import date

from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_server.race import seating
from samedeal_server.race.origins import Ghost, Match, Practice
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.race.standings import standings
from samedeal_server.runtime.quotas import Quotas
from samedeal_server.services import parsing
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas, unknown
from samedeal_server.services.people import tokens
from samedeal_server.store.store import Store


class Replays:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee, quotas: Quotas) -> None:
        self._store, self._replicas, self._referee, self._quotas = store, replicas, referee, quotas

    async def race(self, text: str, address: str, token: str = "") -> Race:
        """A finished race, if it may be shown. Non-players get its seed only through this."""
        code = await self._store.replay_codes.race_of(parse_code(text))
        async with self._quotas.guess(address, code), self._replicas.visit(code) as replica:
            race = replica.race
            if race.phase != "finished":
                await replica.catch_up()
            if race.cancelled:
                raise unknown(code)
            await replica.unseal()
            now = self._store.clock.now()
            if not (race.is_secret(now) and await self._may_see_early(token, race)):
                seating.require_open(race, now)
            if race.phase != "finished":
                raise Refusal("not_finished", "That race is not over yet.")
            if not replica.compacted:
                await self._referee.settle(replica)
            return race

    async def _may_see_early(self, token: str, race: Race) -> bool:
        """Whether the token is a moderator's whose own attempt at this sealed daily is over."""
        store, day = self._store, race.origin.day
        if not token or not day:
            return False
        try:
            account = (await tokens.authenticate(store, token))[0].account
        except Refusal:
            return False
        if not account.may_moderate:
            return False
        variant, id = race.rules.variant, account.id
        own = (await store.dailies.attempts(variant, date.fromisoformat(day), [id])).get(id)
        if not (own and await store.results.get(id, own)):
            raise Refusal(
                "sealed", "Play this daily yourself first: the replay gives its deal away."
            )
        return True


async def shareable(store: Store, race: Race) -> Race:
    """A copy of a finished race without any code that would let its reader into a room."""
    shown = copy(race)
    shown.code = await store.replay_codes.of(race.code, race.origin.kind)
    match race.origin:
        case Ghost(source=source):  # of whatever kind, which only its own log says
            shown.origin = Ghost(source=await store.replay_codes.of(source, "room"))
        case Practice() as practice:
            shown.origin = replace(practice, carries_on=None)
        case Match() as match:
            shown.origin = replace(match, previous=None)
    return shown


def run_in(race: Race, player: str | None) -> Seat:
    """The seat of the player named, or else of the best placed person."""
    if player is None:
        seats = (race.seats[standing.id] for standing in standings(race.seats.values()))
        return next(seat for seat in seats if seat.person)
    if seat := race.seats.get(parsing.player_id(player)):
        return seat
    raise Refusal("unknown_player", "That player was not in this race.")
