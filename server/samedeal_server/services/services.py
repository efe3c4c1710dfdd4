"""Puts one process's services together, and runs their background work."""

from functools import partial
from pathlib import Path
from typing import get_args

from samedeal_protocol.races import Phase
from samedeal_server.config import Config
from samedeal_server.runtime.counters import Counters
from samedeal_server.runtime.quotas import Quotas
from samedeal_server.runtime.tasks import Tasks, Tick
from samedeal_server.runtime.timers import TimerService
from samedeal_server.services.backups import Backups
from samedeal_server.services.closing import after_close
from samedeal_server.services.front_page import FrontPage
from samedeal_server.services.inbox.channels import Channels
from samedeal_server.services.inbox.friend_lists import FriendLists
from samedeal_server.services.inbox.items import Items
from samedeal_server.services.live import race_timers
from samedeal_server.services.live.analyses import Analyses
from samedeal_server.services.live.autoplay import Autoplay
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.live.highlights import Highlights
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replays import Replays
from samedeal_server.services.live.replicas import TICKS_BETWEEN_ROUNDS, Replicas
from samedeal_server.services.live.unfinished import Unfinished
from samedeal_server.services.moderation import actions, reporting
from samedeal_server.services.modes.challenges import Challenges
from samedeal_server.services.modes.daily import TICKS_BETWEEN_PREPARATIONS, Daily
from samedeal_server.services.modes.matches import Matches, is_duplicate
from samedeal_server.services.modes.matchmaking import Matchmaking
from samedeal_server.services.modes.rooms import Rooms
from samedeal_server.services.modes.runs import Runs
from samedeal_server.services.modes.tournaments import calls
from samedeal_server.services.modes.tournaments.runner import STAGES
from samedeal_server.services.modes.tournaments.tournaments import Tournaments
from samedeal_server.services.notifications import reminders
from samedeal_server.services.notifications.looking import Looking
from samedeal_server.services.notifications.notifier import Notifier
from samedeal_server.services.notifications.sender import Sender
from samedeal_server.services.people import visitors
from samedeal_server.services.people.clubs import Clubs
from samedeal_server.services.people.devices import Devices
from samedeal_server.services.player_data import PlayerData
from samedeal_server.services.results import marks, run_pools, usage
from samedeal_server.services.results.club_pages import ClubPages
from samedeal_server.services.results.followers import Followers
from samedeal_server.services.results.histories import Histories
from samedeal_server.services.results.judging import Judging
from samedeal_server.services.solving.deals import Deals
from samedeal_server.services.solving.pool import Solving
from samedeal_server.store.store import Store


class Services:
    def __init__(self, config: Config, store: Store, counters: Counters, catalogues: Path) -> None:
        self.config, self.store, self.counters = config, store, counters
        self.tick = tick = Tick(config.tick_seconds)
        self.tasks = tasks = Tasks(tick, counters)
        self.timers = timers = TimerService(store, tasks, tick)
        self.devices = Devices(store, tasks, tick)
        self.solving = solving = Solving(config, self.devices.is_here)
        self.analyses = Analyses(tasks, solving)
        judging = Judging(store, tasks, solving, not config.no_judge)
        self.histories = Histories(store, tasks, solving)
        self.referee = referee = Referee(
            store,
            tasks,
            timers,
            counters,
            partial(is_duplicate, store),
            partial(after_close, store, timers, judging, self.histories),
            partial(run_pools.update, store, judging),
        )
        self.replicas = replicas = Replicas(store, tasks, tick, counters, referee.notice)
        self.heartbeat = heartbeat = Heartbeat(store, tasks, tick, replicas)
        self.deals = deals = Deals(store.stock, tasks, solving, config.deal_stock)
        self.quotas = Quotas(store.quotas, config.limits)
        self.rooms = Rooms(store, replicas, referee, deals)
        self.runs = runs = Runs(store, replicas, referee, deals)
        self.matches = Matches(store, replicas, referee, self.rooms)
        self.daily = Daily(store, tasks, replicas, referee, deals)
        self.tournaments = Tournaments(store, tasks, tick, replicas, referee, deals, heartbeat)
        self.unfinished = Unfinished(store, replicas, referee)
        self.challenges = challenges = Challenges(
            store, replicas, referee, self.rooms, self.quotas, config.limits
        )
        self.items = Items(store, replicas, self.tournaments.replicas, heartbeat)
        self.friend_lists = FriendLists(
            store, replicas, self.histories, challenges, self.quotas, config.limits
        )
        self.channels = Channels(store, tasks, tick)
        heartbeat.on_death = self.channels.doubt.set
        self.player_data = PlayerData(
            store,
            self.histories,
            self.unfinished,
            runs,
            self.tournaments,
            challenges,
            self.items,
            self.friend_lists,
        )
        highlights = Highlights(store, tasks, self.replicas)
        self.front_page = FrontPage(
            config, store, tasks, self.histories, self.tournaments, highlights
        )
        self.clubs = Clubs(store, config.limits)
        self.club_pages = ClubPages(store, tasks)
        self.followers = Followers(store, tasks)
        self.matchmaking = Matchmaking(
            store, tasks, tick, replicas, referee, deals, heartbeat, runs
        )
        self.replays = Replays(store, replicas, referee, self.quotas)
        self.backups = Backups(store, tasks, counters, heartbeat.process, config.backup_dir)
        self.looking = Looking(store.push)
        self.push_sender = Sender(store.push, config.push_services)
        self.notifier = Notifier(
            store, tasks, self.items, self.push_sender, catalogues, config.site_name
        )
        autoplay = Autoplay(
            store, tasks, tick, replicas, solving, heartbeat.process, config.limits.max_moves
        )
        timers.on(
            partial(race_timers.on_timer, store, replicas, referee, heartbeat), *get_args(Phase)
        )
        timers.on(autoplay.on_timer, "autoplay")
        timers.on(self.matches.on_timer, "next_race")
        timers.on(self.tournaments.runner.on_timer, *STAGES)
        timers.on(partial(reminders.on_timer, store, self.histories, self.notifier), "streak")
        timers.on_job("delete_player", self.player_data.delete)
        timers.on_job("call_entrants", partial(calls.resume, store, self.tournaments.replicas))
        timers.on_job("rank_player", partial(marks.refile, store))
        timers.on_job("moderate", partial(actions.resume, store))
        timers.on_job("report", partial(reporting.resume, store))
        timers.on_job("leave_club", self.tournaments.finish_leaving_club)

    async def start(self) -> None:
        await self.heartbeat.beat()  # first, so that no process takes our players for gone
        await self.devices.start()
        self.notifier.start()
        self.backups.start(self.timers)
        repeat = self.tasks.repeat
        repeat(self.heartbeat.beat)
        repeat(self.followers.refresh)
        repeat(self.daily.prepare, TICKS_BETWEEN_PREPARATIONS)
        repeat(self.replicas.check_the_quiet, TICKS_BETWEEN_ROUNDS)
        sweep = partial(visitors.sweep, self.store, self.devices, self.player_data.keys_of)
        repeat(sweep, visitors.TICKS_BETWEEN_SWEEPS)
        # These loops sleep by themselves.
        repeat(self.heartbeat.watch_presence, ticks=0)
        repeat(self.channels.check_everyone, ticks=0)
        repeat(self.timers.poll, ticks=0)
        repeat(partial(usage.sample_memory, self.store, self.tick), ticks=0)
        repeat(self.matchmaking.poll, ticks=0)
        if self.config.deal_stock:
            repeat(self.deals.restock, ticks=0)

    async def stop(self) -> None:
        await self.tasks.stop()
        self.push_sender.stop()
        await self.solving.stop()
