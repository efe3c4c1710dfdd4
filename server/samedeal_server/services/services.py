"""Puts one process's services together, and runs their background work."""

from samedeal_server.config import Config
from samedeal_server.services.background import Background, Tally
from samedeal_server.services.daily import Daily
from samedeal_server.services.deadlines import Deadlines
from samedeal_server.services.deals import Deals
from samedeal_server.services.followers import Followers
from samedeal_server.services.matchmaking import Matchmaking
from samedeal_server.services.presence import Presence
from samedeal_server.services.quotas import Quotas
from samedeal_server.services.referee import Referee
from samedeal_server.services.replays import Replays
from samedeal_server.services.rooms import Rooms
from samedeal_server.services.solving import Solving
from samedeal_server.services.stand_ins import StandIns
from samedeal_server.services.tables import PULSES_BETWEEN_ROUNDS, Tables
from samedeal_server.store.store import Store


class Services:
    def __init__(self, config: Config, store: Store, tally: Tally) -> None:
        self.config, self.store = config, store
        self.background = background = Background(config.pulse_seconds, tally)
        self.referee = referee = Referee(store, background)
        self.tables = tables = Tables(store, background, referee.notice)
        self.presence = presence = Presence(store, background, tables)
        self.solving = solving = Solving(config)
        self.deals = deals = Deals(store, background, solving, config.deal_stock)
        self.quotas = Quotas(store.quotas, config.limits)
        self.rooms = Rooms(store, tables, referee, deals)
        self.daily = Daily(store, tables, referee, deals)
        self.followers = Followers(store)
        self.matchmaking = Matchmaking(store, background, tables, referee, deals, presence)
        self.replays = Replays(store.clock, tables, referee, self.quotas)
        stand_ins = StandIns(
            store, background, tables, solving, presence.process, config.limits.max_moves
        )
        self._deadlines = Deadlines(store, background, tables, referee, stand_ins)

    async def start(self) -> None:
        await self.presence.beat()  # first, so that no process takes our players for gone
        repeat = self.background.repeat
        repeat(self.presence.beat)
        repeat(self.followers.refresh)
        repeat(self.tables.check_the_quiet, PULSES_BETWEEN_ROUNDS)
        # These do their own waiting.
        repeat(self.presence.call_the_roll, pulses=0)
        repeat(self._deadlines.sweep, pulses=0)
        repeat(self.matchmaking.poll, pulses=0)
        if self.config.deal_stock:
            repeat(self.deals.restock, pulses=0)

    async def stop(self) -> None:
        await self.background.stop()
        await self.solving.stop()
