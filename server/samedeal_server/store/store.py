"""The store, opened: one part for each kind of thing that it keeps."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from samedeal_server.store import format, permissions
from samedeal_server.store.actions import ActionStore
from samedeal_server.store.blocks import BlockStore
from samedeal_server.store.chores import ChoreStore
from samedeal_server.store.clock import Clock
from samedeal_server.store.clubs import ClubStore
from samedeal_server.store.dailies import DailyStore
from samedeal_server.store.fair_play import FairPlayStore
from samedeal_server.store.keyrings import KeyringStore
from samedeal_server.store.listings import ListingStore
from samedeal_server.store.player_news import PlayerNews
from samedeal_server.store.players import PlayerStore
from samedeal_server.store.processes import ProcessStore
from samedeal_server.store.quotas import QuotaStore
from samedeal_server.store.races import RaceStore
from samedeal_server.store.rankings import RankingStore
from samedeal_server.store.redis.link import Link, open_link
from samedeal_server.store.redis.subscriber import Subscriber
from samedeal_server.store.replay_codes import ReplayCodeStore
from samedeal_server.store.reports import ReportStore
from samedeal_server.store.results import ResultStore
from samedeal_server.store.shared_deals import SharedDealStore
from samedeal_server.store.stock import StockStore
from samedeal_server.store.summaries import SummaryStore
from samedeal_server.store.tickets import TicketStore
from samedeal_server.store.tournament_chores import TournamentChoreStore
from samedeal_server.store.tournament_lists import TournamentListStore
from samedeal_server.store.tournament_rounds import RoundStore
from samedeal_server.store.tournaments import TournamentStore
from samedeal_server.store.unfinished import UnfinishedStore
from samedeal_server.store.uptime import UptimeStore
from samedeal_server.store.word_list import WordListStore


class Store:
    def __init__(self, link: Link, stored_format: int) -> None:
        self.format = format.Format(link, stored_format)
        self.topology = link.topology
        self.clock = Clock(link)
        self.subscriber = Subscriber(link)
        self.races = RaceStore(link, self.subscriber, self.clock, self.format)
        self.replay_codes = ReplayCodeStore(link)
        self.chores = ChoreStore(link, self.clock)
        self.processes = ProcessStore(link)
        self.uptime = UptimeStore(link, self.clock, self.format)
        self.word_list = WordListStore(link)
        self.players = PlayerStore(link, self.word_list)
        self.keyrings = KeyringStore(link)
        self.player_news = PlayerNews(link, self.subscriber)
        self.unfinished = UnfinishedStore(link)
        self.clubs = ClubStore(link)
        self.tournaments = TournamentStore(link, self.subscriber, self.clock, self.format)
        self.tournament_rounds = RoundStore(link)
        self.tournament_chores = TournamentChoreStore(link)
        self.tournament_lists = TournamentListStore(link)
        self.results = ResultStore(link)
        self.rankings = RankingStore(link, self.format)
        self.fair_play = FairPlayStore(link)
        self.blocks = BlockStore(link)
        self.reports = ReportStore(link, self.clock)
        self.actions = ActionStore(link)
        self.summaries = SummaryStore(link)
        self.dailies = DailyStore(link)
        self.tickets = TicketStore(link)
        self.stock = StockStore(link)
        self.shared_deals = SharedDealStore(link, self.clock)
        self.listings = ListingStore(link)
        self.quotas = QuotaStore(link, self.clock)


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    async with open_link(url) as link:
        await permissions.require(link)
        store = Store(link, await format.claim(link))
        try:
            await store.clock.read()
            await store.word_list.refresh()
            yield store
        finally:
            await store.subscriber.close()
