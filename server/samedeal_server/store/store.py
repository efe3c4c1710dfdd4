"""The store, opened: one part for each kind of thing that it keeps."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from samedeal_server.store.announcements import AnnouncementStore
from samedeal_server.store.backup.status import BackupStore
from samedeal_server.store.checks import permissions
from samedeal_server.store.clock import Clock
from samedeal_server.store.migrations.runner import migrate
from samedeal_server.store.moderation.actions import ActionStore
from samedeal_server.store.moderation.fair_play import FairPlayStore
from samedeal_server.store.moderation.reports import ReportStore
from samedeal_server.store.moderation.usage import UsageStore
from samedeal_server.store.people.blocks import BlockStore
from samedeal_server.store.people.clubs import ClubStore
from samedeal_server.store.people.credentials import CredentialStore
from samedeal_server.store.people.friends import ChallengeStore, FriendStore
from samedeal_server.store.people.inboxes import InboxStore
from samedeal_server.store.people.player_news import PlayerNews
from samedeal_server.store.people.players import PlayerStore
from samedeal_server.store.people.push import PushStore
from samedeal_server.store.people.visitors import VisitorStore
from samedeal_server.store.people.word_list import WordListStore
from samedeal_server.store.processes import ProcessStore
from samedeal_server.store.quotas import QuotaStore
from samedeal_server.store.races.listings import ListingStore
from samedeal_server.store.races.logs import RaceStore
from samedeal_server.store.races.replay_codes import ReplayCodeStore
from samedeal_server.store.races.runs import RunStore
from samedeal_server.store.races.shared_deals import SharedDealStore
from samedeal_server.store.races.stock import StockStore
from samedeal_server.store.races.tickets import TicketStore
from samedeal_server.store.races.unfinished import UnfinishedStore
from samedeal_server.store.redis.link import Link, open_link
from samedeal_server.store.redis.subscriber import Subscriber
from samedeal_server.store.results.dailies import DailyStore
from samedeal_server.store.results.mistakes import MistakeStore
from samedeal_server.store.results.rankings import RankingStore
from samedeal_server.store.results.results import ResultStore
from samedeal_server.store.results.summaries import SummaryStore
from samedeal_server.store.timers import TimerStore
from samedeal_server.store.tournaments.lists import TournamentListStore
from samedeal_server.store.tournaments.logs import TournamentStore
from samedeal_server.store.tournaments.rounds import RoundStore
from samedeal_server.store.uptime import UptimeStore


class Store:
    def __init__(self, link: Link, url: str, site_name: str) -> None:
        self.url = url  # for a child process, which needs a link of its own
        self.topology = link.topology
        self.clock = Clock(link)
        self.subscriber = Subscriber(link)
        self.races = RaceStore(link, self.subscriber, self.clock)
        self.replay_codes = ReplayCodeStore(link)
        self.timers = TimerStore(link, self.clock)
        self.processes = ProcessStore(link)
        self.backups = BackupStore(link)
        self.uptime = UptimeStore(link, self.clock)
        self.announcements = AnnouncementStore(link, self.subscriber, self.clock, self.uptime)
        self.word_list = WordListStore(link, site_name)
        self.players = PlayerStore(link, self.word_list)
        self.visitors = VisitorStore(link)
        self.credentials = CredentialStore(link)
        self.player_news = PlayerNews(link, self.subscriber)
        self.inboxes = InboxStore(link, self.subscriber, self.clock)
        self.push = PushStore(link, self.subscriber)
        self.friends = FriendStore(link)
        self.challenges = ChallengeStore(link)
        self.unfinished = UnfinishedStore(link)
        self.clubs = ClubStore(link)
        self.tournaments = TournamentStore(link, self.subscriber, self.clock)
        self.tournament_rounds = RoundStore(link)
        self.tournament_lists = TournamentListStore(link)
        self.results = ResultStore(link)
        self.mistakes = MistakeStore(link)
        self.rankings = RankingStore(link)
        self.fair_play = FairPlayStore(link)
        self.blocks = BlockStore(link)
        self.reports = ReportStore(link, self.clock)
        self.actions = ActionStore(link)
        self.usage = UsageStore(link)
        self.summaries = SummaryStore(link)
        self.dailies = DailyStore(link)
        self.tickets = TicketStore(link)
        self.runs = RunStore(link)
        self.stock = StockStore(link)
        self.shared_deals = SharedDealStore(link, self.clock)
        self.listings = ListingStore(link)
        self.quotas = QuotaStore(link, self.clock)


@asynccontextmanager
async def open_store(url: str, site_name: str = "") -> AsyncIterator[Store]:
    async with open_link(url) as link:
        await permissions.require(link)
        await migrate(link)
        store = Store(link, url, site_name)
        try:
            await store.clock.read()
            await store.word_list.refresh()
            await store.announcements.refresh()
            yield store
        finally:
            await store.subscriber.close()
