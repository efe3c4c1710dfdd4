"""Puts one process's services together, and runs their background work."""

from functools import partial

from samedeal_server.config import Config
from samedeal_server.services.counters import Counters
from samedeal_server.services.fair_play import marks
from samedeal_server.services.fair_play.judging import Judging
from samedeal_server.services.live.autoplay import Autoplay
from samedeal_server.services.live.chore_runner import ChoreRunner
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replays import Replays
from samedeal_server.services.live.replicas import PULSES_BETWEEN_ROUNDS, Replicas
from samedeal_server.services.moderation import actions
from samedeal_server.services.modes.daily import PULSES_BETWEEN_PREPARATIONS, Daily
from samedeal_server.services.modes.matches import Matches
from samedeal_server.services.modes.matchmaking import Matchmaking
from samedeal_server.services.modes.rooms import Rooms
from samedeal_server.services.modes.tournaments.tournaments import Tournaments
from samedeal_server.services.people.clubs import Clubs
from samedeal_server.services.people.deletion import Deletion
from samedeal_server.services.people.devices import Devices
from samedeal_server.services.people.histories import Histories
from samedeal_server.services.people.unfinished import Unfinished
from samedeal_server.services.pulse import Pulse
from samedeal_server.services.quotas import Quotas
from samedeal_server.services.rankings.club_pages import ClubPages
from samedeal_server.services.rankings.followers import Followers
from samedeal_server.services.solving.deals import Deals
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.tasks import Tasks
from samedeal_server.services.today import FrontPage
from samedeal_server.store.store import Store


class Services:
    def __init__(self, config: Config, store: Store, counters: Counters) -> None:
        self.config, self.store, self.counters = config, store, counters
        self.pulse = pulse = Pulse(config.pulse_seconds)
        self.tasks = tasks = Tasks(pulse, counters)
        self.devices = Devices(store, tasks, pulse)
        self.solving = solving = Solving(config, self.devices.is_here)
        judging = Judging(store, tasks, solving, not config.no_judge)
        self.histories = Histories(store, tasks, solving)
        self.referee = referee = Referee(store, tasks, counters, judging, self.histories)
        self.replicas = replicas = Replicas(store, tasks, pulse, counters, referee.notice)
        self.heartbeat = heartbeat = Heartbeat(store, tasks, pulse, replicas)
        self.deals = deals = Deals(store.stock, tasks, solving, config.deal_stock)
        self.quotas = Quotas(store.quotas, config.limits)
        self.rooms = Rooms(store, replicas, referee, deals)
        self.matches = Matches(store, replicas, referee, self.rooms)
        self.daily = Daily(store, tasks, replicas, referee, deals)
        self.tournaments = Tournaments(store, tasks, pulse, replicas, referee, deals, heartbeat)
        self.unfinished = Unfinished(store, replicas, referee)
        self.deletion = Deletion(store, self.unfinished, self.tournaments)
        self.front_page = FrontPage(config, store, tasks, self.histories, self.tournaments)
        self.clubs = Clubs(store, config.limits)
        self.club_pages = ClubPages(store, tasks)
        self.followers = Followers(store, tasks)
        self.matchmaking = Matchmaking(store, tasks, pulse, replicas, referee, deals, heartbeat)
        self.replays = Replays(store, replicas, referee, self.quotas)
        autoplay = Autoplay(
            store, tasks, pulse, replicas, solving, heartbeat.process, config.limits.max_moves
        )
        self._chore_runner = ChoreRunner(
            store,
            tasks,
            pulse,
            replicas,
            referee,
            autoplay,
            heartbeat,
            self.matches.next_race,
            {
                "delete_player": self.deletion.delete,
                "rank_player": partial(marks.refile, store),
                "moderate": partial(actions.resume, store),
            },
        )

    async def start(self) -> None:
        await self.heartbeat.beat()  # first, so that no process takes our players for gone
        await self.devices.start()
        repeat = self.tasks.repeat
        repeat(self.heartbeat.beat)
        repeat(self.followers.refresh)
        repeat(self.tournaments.steward.sweep)
        repeat(self.daily.prepare, PULSES_BETWEEN_PREPARATIONS)
        repeat(self.replicas.check_the_quiet, PULSES_BETWEEN_ROUNDS)
        # These do their own waiting.
        repeat(self.heartbeat.call_the_roll, pulses=0)
        repeat(self._chore_runner.sweep, pulses=0)
        repeat(self.matchmaking.poll, pulses=0)
        if self.config.deal_stock:
            repeat(self.deals.restock, pulses=0)

    async def stop(self) -> None:
        await self.tasks.stop()
        await self.solving.stop()
