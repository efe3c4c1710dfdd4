"""Tells each player of a race in which one went first what happens on their own clock."""

from collections.abc import Callable

from samedeal_protocol.replies import Progress, Snapshot
from samedeal_server.gateway.fanout.audience import Racer
from samedeal_server.race import events, going_first, messages, playback
from samedeal_server.race.events import Transition
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.services import Services
from samedeal_server.store.errors import StoreUnavailable

_POLL_TICKS = 0.2
_STARTS = events.WentFirst | events.TookUp | events.Dealt


class OwnClocks:
    def __init__(
        self,
        services: Services,
        replica: Replica,
        racers: list[Racer],
        snapshot: Callable[[Seat], Snapshot],
    ) -> None:
        self._services, self._replica, self._race = services, replica, replica.race
        self._racers, self._snapshot = racers, snapshot
        self._is_playing_back = False

    def greet(self, racer: Racer) -> None:
        race, seat = self._race, racer.pipeline.seat
        racer.connection.say(self._snapshot(seat))
        if going_first.is_pending(race, seat):
            racer.connection.say(messages.run_ended(race, seat))
        elif seat is race.taker and seat.has_cards and not self._is_playing_back:
            self._is_playing_back = True
            self._services.tasks.spawn(self._play_back(seat, self._recording(seat)))

    def changed(self, transitions: list[Transition]) -> None:
        for racer in self._racers:
            seat = racer.pipeline.seat
            for event in transitions:
                match event:
                    case events.Recorded(seat.id):
                        self._services.tasks.spawn(self._tell_of_the_wait(racer))
                    case events.Retired(seat.id):
                        seen = playback.seen_from(self._race, seat, self._now())
                        racer.connection.say(messages.progress(seen, "player", (), {seat.id}))
                    case events.Interrupted() if seat.status == "playing":
                        self.greet(racer)
                    case _ if isinstance(event, _STARTS) and event.id == seat.id:
                        self.greet(racer)

    async def _tell_of_the_wait(self, racer: Racer) -> None:
        try:
            # First, so that whoever hears that the run waits finds it in the queue's lists too.
            await self._services.referee.schedule(self._replica)
        except StoreUnavailable:
            self._replica.lose()
        if racer in self._racers and going_first.is_pending(self._race, racer.pipeline.seat):
            self.greet(racer)

    async def _play_back(self, taker: Seat, told: Progress) -> None:
        """Send the taker the first player's progress, each change when it is due."""
        race, tick = self._race, self._services.tick
        try:
            while race.phase == "racing" and (here := self._racers_in(taker)):
                if (news := self._recording(taker)).players[0] != told.players[0]:
                    told = news
                    for racer in here:
                        racer.connection.say(news)
                now = self._now()
                due = playback.next_change(race, taker, now)
                await tick.wait(min(_POLL_TICKS, tick.in_ms(due - now)) if due else _POLL_TICKS)
        finally:
            self._is_playing_back = False

    def _recording(self, taker: Seat) -> Progress:
        seen = playback.seen_from(self._race, taker, self._now())
        first = {id for id in seen.seats if id != taker.id}
        # As for a spectator, since one message may stand for several moves.
        return messages.progress(seen, "spectator", first, first)

    def _racers_in(self, seat: Seat) -> list[Racer]:
        return [racer for racer in self._racers if racer.pipeline.seat is seat]

    def _now(self) -> int:
        return self._services.store.clock.now()
