"""Tells the players and spectators on this process what happens in a race."""

import asyncio
from typing import Protocol

from samedeal_protocol.base import Model
from samedeal_protocol.replies import LeftReason, Reacted, RematchOffered, Snapshot, Watchers
from samedeal_server.gateway.connection import Connection, framed, outage
from samedeal_server.gateway.fanout.headcount import Headcount
from samedeal_server.gateway.fanout.spectators import Spectators
from samedeal_server.race import events, reports, seating
from samedeal_server.race.events import Transition
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.move_pipeline import MovePipeline
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.services import Services
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.races import Signal

_NOBODY: frozenset[str] = frozenset()


class Racer(Protocol):
    pipeline: MovePipeline
    connection: Connection

    def dismiss(self, reason: LeftReason, message: str) -> None: ...

    def recheck_terms(self) -> None: ...


class Broadcaster:
    def __init__(self, services: Services, replica: Replica) -> None:
        self._services, self.replica, self._race = services, replica, replica.race
        self.racers: list[Racer] = []
        self.spectators = Spectators(replica)
        self.headcount = Headcount(
            replica,
            services.heartbeat.process,
            lambda: len(self.spectators.members),
            lambda count: self._say_to_all(Watchers(count=count)),
        )
        self._announcement: asyncio.Task[None] | None = None

    @staticmethod
    def at(services: Services, replica: Replica) -> "Broadcaster":
        if not isinstance(replica.listener, Broadcaster):
            replica.listener = Broadcaster(services, replica)
        return replica.listener

    async def ready_for_newcomer(self) -> None:
        """Someone who comes after the close must be told the result once, and only when stored."""
        if self._race.phase == "finished" and not self._race.cancelled:
            await asyncio.shield(self._announce())
        if self.replica.is_lost:
            raise StoreUnavailable("The race has to be read again.")

    def greet(self, connection: Connection, seat: Seat | None) -> None:
        connection.say(self._snapshot(seat))
        if self._announcement and self._announcement.done():
            connection.say(reports.finished(self._race, self._services.store.clock.now()))

    def moved(self, seat: Seat, progressed: bool) -> None:
        if self._race.terms.sealed and not progressed:
            return
        frame = None
        for racer in self.racers:
            if racer.pipeline.seat is not seat:
                frame = frame or framed(reports.progress(self._race, "player", (seat.id,), _NOBODY))
                racer.connection.push(frame)
        if self.spectators.members:
            self.spectators.report(seat.id)

    def changed(self, transitions: list[Transition]) -> None:
        race = self._race
        self._dismiss_those_with_no_place(transitions)
        if race.phase == "finished":
            if not race.cancelled:
                self._announce()
        elif race.phase == "lobby" or any(
            isinstance(each, events.CountedDown | events.Started | events.Renamed)
            for each in transitions
        ):
            self._send_snapshots()
        elif ids := frozenset(
            each.id
            for each in transitions
            if isinstance(each, events.Retired)
            or (
                isinstance(each, events.Connected | events.PresenceChanged)
                and race.seats[each.id].person
            )
        ):
            self._say_to_racers(reports.progress(race, "player", _NOBODY, ids))
            if self.spectators.members:
                self.spectators.report(others=ids)

    def signalled(self, signal: Signal) -> None:
        match signal:
            case ["watchers", process, count]:
                self.headcount.hear(process, int(count))
            case ["reaction", id, reaction]:
                reacted = Reacted.model_validate({"id": id, "reaction": reaction})
                self._say_to_racers(reacted)
                if not self.spectators.is_behind:
                    self.spectators.say(reacted)
            case ["rematch", code]:
                self._services.tasks.spawn(self._offer_rematch(code))

    def lost(self) -> None:
        for racer in self.racers:
            racer.connection.turn_away(outage())
        for spectator in self.spectators.members:
            spectator.connection.turn_away(outage())

    def _dismiss_those_with_no_place(self, transitions: list[Transition]) -> None:
        race = self._race
        for racer in [*self.racers]:
            if race.cancelled and race.terms.rated:
                racer.dismiss("no_show", "The other player never came. You are first in the queue.")
            elif race.cancelled:
                racer.dismiss("expired", "This race has expired.")
            elif racer.pipeline.seat.id not in race.seats:
                racer.dismiss("removed", "The host removed you from the room.")
            elif racer.pipeline.is_ousted:
                racer.dismiss("replaced", seating.replaced().message)
        if any(isinstance(each, events.Opened) for each in transitions):
            for racer in [*self.racers]:
                racer.recheck_terms()
            for spectator in [*self.spectators.members]:
                spectator.recheck_terms()
        seated = {each.id for each in transitions if isinstance(each, events.Seated)}
        for spectator in [*self.spectators.members] if seated or race.cancelled else ():
            if race.cancelled:
                spectator.dismiss("expired", "This race was called off.")
            elif spectator.id in seated:
                spectator.dismiss("replaced", seating.replaced().message)

    def _announce(self) -> asyncio.Task[None]:
        async def announce() -> None:
            try:
                # First, so that whoever hears the result finds it on profiles and boards too.
                if not self.replica.compacted:
                    await self._services.referee.settle(self.replica)
            except StoreUnavailable:
                self.replica.lose()
            else:
                self._send_snapshots()
                self._say_to_all(reports.finished(self._race, self._services.store.clock.now()))

        self._announcement = self._announcement or self._services.tasks.spawn(announce())
        return self._announcement

    async def _offer_rematch(self, code: str) -> None:
        if self._race.phase != "finished":
            await self.replica.catch_up()
        await self.ready_for_newcomer()
        self._say_to_racers(RematchOffered(code=code))
        await self.spectators.told()
        for spectator in [*self.spectators.members]:
            spectator.follow(code)

    def _send_snapshots(self) -> None:
        for racer in self.racers:
            racer.connection.say(self._snapshot(racer.pipeline.seat))
        if self.spectators.members:
            self.spectators.say(self._snapshot(None))

    def _say_to_all(self, message: Model) -> None:
        self._say_to_racers(message)
        if self.spectators.members:
            self.spectators.say(message)

    def _say_to_racers(self, message: Model) -> None:
        frame = framed(message)
        for racer in self.racers:
            racer.connection.push(frame)

    def _snapshot(self, seat: Seat | None) -> Snapshot:
        now, watchers = self._services.store.clock.now(), self.headcount.total
        return reports.snapshot(self._race, seat, now, watchers, self.replica.rematch)
