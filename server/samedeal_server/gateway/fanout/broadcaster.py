"""Tells the players and spectators on this process what happens in a race."""

import asyncio

from samedeal_protocol.races import Match
from samedeal_protocol.replies import Finished, Reacted, Snapshot
from samedeal_server.competition import match
from samedeal_server.gateway.connection import Connection, outage
from samedeal_server.gateway.fanout.audience import Audience, Racer
from samedeal_server.gateway.fanout.headcount import Headcount
from samedeal_server.gateway.fanout.next_race import NextRace, NextRaceState
from samedeal_server.gateway.fanout.own_clocks import OwnClocks
from samedeal_server.race import events, messages, seating
from samedeal_server.race.events import Transition
from samedeal_server.race.origins import previous_race
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.services import Services
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.races.logs import Signal

_NOBODY: frozenset[str] = frozenset()
_NEEDS_SNAPSHOT = (
    events.CountedDown | events.Started | events.Timed | events.Interrupted | events.Renamed
)


class Broadcaster:
    def __init__(self, services: Services, replica: Replica) -> None:
        self._services, self.replica, self._race = services, replica, replica.race
        self._audience = audience = Audience(replica)
        self.racers, self.spectators = audience.racers, audience.spectators
        self.headcount = Headcount(replica, services.heartbeat.process, audience)
        self.next_race = NextRace(services.replicas, replica, audience.is_there)
        self._own_clocks: OwnClocks | None = None
        self._announcement: asyncio.Task[None] | None = None
        self._replay_code = self._race.code
        self._announced: Match | None = None
        self._waits = messages.NO_WAITS  # as last sent to everyone

    @staticmethod
    def at(services: Services, replica: Replica) -> "Broadcaster":
        if not isinstance(replica.listener, Broadcaster):
            replica.listener = Broadcaster(services, replica)
        return replica.listener

    async def ready_for_newcomer(self) -> None:
        """Announce a finished race's result first, so that a newcomer gets it once, when stored."""
        if self._race.phase == "finished" and not self._race.cancelled:
            await asyncio.shield(self._announce())
            await self.next_race.look(self._tell_of_next_race)
        if self.replica.is_lost:
            raise StoreUnavailable("The race has to be read again.")

    def greet_racer(self, racer: Racer) -> None:
        if own_clocks := self._on_own_clocks():
            own_clocks.greet(racer)
        else:
            self.greet(racer.connection, racer.pipeline.seat)

    def greet(self, connection: Connection, seat: Seat | None) -> None:
        connection.say(self._snapshot(seat))
        if self._announcement and self._announcement.done():
            connection.say(self._finished())
            self.next_race.follow(self._tell_of_next_race)

    def moved(self, seat: Seat, progressed: bool) -> None:
        if self._waits.idle_at and not self._race.asked_at:
            self._tell_of_seats(_NOBODY)
        if self._race.first or (self._race.rules.sealed and not progressed):
            return
        news = None
        for racer in self.racers:
            if racer.pipeline.seat is not seat:
                news = news or messages.rivals_news(self._race, seat)
                racer.connection.say_json(news)
        if self.spectators.members:
            self.spectators.report(seat.id)
        if progressed and seat.run.board.won:
            self._tell_of_seats(_NOBODY)

    def changed(self, transitions: list[Transition]) -> None:
        race = self._race
        self._dismiss_those_with_no_place(transitions)
        if race.phase == "finished":
            if not race.cancelled:
                self._announce()
        elif own_clocks := self._on_own_clocks():
            own_clocks.changed(transitions)
        elif race.phase == "lobby" or any(
            isinstance(each, _NEEDS_SNAPSHOT) for each in transitions
        ):
            self._send_snapshots()
        else:
            self._tell_of_seats(
                frozenset(
                    each.id
                    for each in transitions
                    if isinstance(each, events.Retired | events.Departed)
                    or (
                        isinstance(each, events.Connected | events.PresenceChanged)
                        and race.seats[each.id].person
                    )
                )
            )

    def signalled(self, signal: Signal) -> None:
        match signal:
            case ["watchers", process, count]:
                self.headcount.hear(process, int(count))
            case ["reaction", id, reaction] if not self._on_own_clocks():
                reacted = Reacted.model_validate({"id": id, "reaction": reaction})
                self._audience.say_to_racers(reacted)
                if not self.spectators.is_behind:
                    self.spectators.say(reacted)
            case ["rematch", _]:
                self._services.tasks.spawn(self._follow_next_race())

    def lost(self) -> None:
        for racer in self.racers:
            racer.connection.turn_away(outage())
        for spectator in self.spectators.members:
            spectator.connection.turn_away(outage())

    def _on_own_clocks(self) -> OwnClocks | None:
        """What tells the players, between someone's going first and the close."""
        if self._race.first is None or self._race.phase == "finished":
            return None
        self._own_clocks = self._own_clocks or OwnClocks(
            self._services, self.replica, self.racers, self._snapshot
        )
        return self._own_clocks

    def _dismiss_those_with_no_place(self, transitions: list[Transition]) -> None:
        race = self._race
        if race.cancelled and (previous := previous_race(race.origin)):
            for member in [*self.racers, *self.spectators.members]:
                member.return_to(previous)
            return
        for racer in [*self.racers]:
            if race.cancelled and racer.pipeline.seat is race.first and race.origin.is_rated:
                racer.connection.say(messages.run_ended(race, racer.pipeline.seat))
                racer.dismiss("dropped", "A run with no progress is not kept.")
            elif race.cancelled and race.origin.is_rated:
                racer.dismiss("no_show", "The other player never came. You are first in the queue.")
            elif race.cancelled and any(isinstance(each, events.Barred) for each in transitions):
                racer.dismiss("declined", "The other player declined.")
            elif race.cancelled and (race.first or (race.origin.challenged and race.unseated)):
                racer.dismiss("expired", "This race was called off.")
            elif race.cancelled:
                racer.dismiss("expired", "This race has expired.")
            elif racer.pipeline.seat.id not in race.seats:
                racer.dismiss("removed", seating.removed().message)
            elif racer.pipeline.is_ousted:
                racer.dismiss("replaced", seating.replaced().message)
        seated = {each.id for each in transitions if isinstance(each, events.Seated)}
        is_sealed = self._on_own_clocks() is not None
        for spectator in (
            [*self.spectators.members] if seated or race.cancelled or is_sealed else ()
        ):
            if race.cancelled:
                spectator.dismiss("expired", "This race was called off.")
            elif is_sealed:
                spectator.dismiss(
                    "sealed", "This deal is sealed until everyone who has it is through."
                )
            elif spectator.id in seated:
                spectator.dismiss("replaced", seating.replaced().message)

    def _announce(self) -> asyncio.Task[None]:
        async def announce() -> None:
            try:
                # First, so that whoever hears the result finds it on profiles and boards too.
                if not self.replica.compacted:
                    await self._services.referee.settle(self.replica)
                elif self._race.origin.is_ranked:  # another process judged it
                    await self.replica.refresh_names()
                if self._race.deal.shared_by:
                    await self.replica.unseal()
                codes = self._services.store.replay_codes
                self._replay_code = await codes.of(self._race.code, self._race.origin.kind)
            except StoreUnavailable:
                self.replica.lose()
            else:
                self._tell_the_result()

        self._announcement = self._announcement or self._services.tasks.spawn(announce())
        return self._announcement

    def _tell_the_result(self) -> None:
        self._announced = self._match()
        self._send_snapshots()
        self._audience.say(self._finished())

    async def _follow_next_race(self) -> None:
        if self._race.phase != "finished":
            await self.replica.catch_up()
        await self.ready_for_newcomer()
        self.next_race.follow(self._tell_of_next_race)

    def _tell_of_next_race(self) -> None:
        async def tell_spectators(after: NextRaceState) -> None:
            await self.spectators.told()  # they hear the result first
            for spectator in [*self.spectators.members]:
                spectator.hear_of(self.next_race.next or after)

        after = self.next_race.next
        assert after
        if self._match() != self._announced:
            self._tell_the_result()
        for racer in [*self.racers]:
            racer.hear_of(after)
        if self.spectators.members:
            self._services.tasks.spawn(tell_spectators(after))

    def _tell_of_seats(self, ids: frozenset[str]) -> None:
        """Send these seats' state, and that of away or idle seats whose deadline has changed."""
        race, known, waits = self._race, self._waits, self._update_waits()
        if waits.gone_at != known.gone_at:
            ids |= {seat.id for seat in race.people if not seat.connected}
        if waits.idle_at != known.idle_at:
            ids |= {seat.id for seat in race.people if seat.status == "playing"}
        if ids:
            self._audience.say_to_racers(messages.progress(race, "player", _NOBODY, ids, waits))
            if self.spectators.members:
                self.spectators.report(others=ids)

    def _update_waits(self) -> messages.Waits:
        self._waits = messages.Waits.of(self._race, self._services.store.uptime.known)
        return self._waits

    def _send_snapshots(self) -> None:
        for racer in self.racers:
            racer.connection.say(self._snapshot(racer.pipeline.seat))
        if self.spectators.members:
            self.spectators.say(self._snapshot(None))

    def _snapshot(self, seat: Seat | None) -> Snapshot:
        now, watchers = self._services.store.clock.now(), self.headcount.total
        offer, waits = self.next_race.offer, self._update_waits()
        if seat is None and self.next_race.is_private:
            offer = None
        return messages.snapshot(self._race, seat, now, watchers, offer, waits, self._match())

    def _finished(self) -> Finished:
        finished = messages.finished(self._race, self._services.store.clock.now(), self._match())
        finished.replay = self._replay_code
        return finished

    def _match(self) -> Match | None:
        return match.report(self._race, self.next_race.is_deserted)
