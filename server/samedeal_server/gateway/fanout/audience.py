"""Everyone on this process who hears of a race: its players and its spectators."""

from typing import Protocol

from samedeal_protocol.base import Model
from samedeal_server.gateway.connection import framed
from samedeal_server.gateway.fanout.spectators import Spectator, Spectators
from samedeal_server.services.live.move_pipeline import MovePipeline
from samedeal_server.services.live.replica import Replica


class Racer(Spectator, Protocol):
    pipeline: MovePipeline


class Audience:
    def __init__(self, replica: Replica) -> None:
        self._replica = replica
        self.racers: list[Racer] = []
        self.spectators = Spectators(replica)

    def is_there(self) -> bool:
        return bool(self.racers or self.spectators.members) and not self._replica.is_lost

    def say(self, message: Model) -> None:
        self.say_to_racers(message)
        if self.spectators.members:
            self.spectators.say(message)

    def say_to_racers(self, message: Model) -> None:
        frame = framed(message)
        for racer in self.racers:
            racer.connection.push(frame)
