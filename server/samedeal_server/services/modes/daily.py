"""The daily challenge: one deal for each game and UTC date, and one attempt that counts."""

from datetime import date, timedelta
from functools import partial

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.games import VARIANTS, Variant
from samedeal_server.race import origins
from samedeal_server.race.events import Deal, Opened, Rules, Seated
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.uptime import Uptime
from samedeal_server.runtime.cache import Builds
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services import parsing
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.results.dailies import is_playable, opens
from samedeal_server.services.solving.deals import Deals
from samedeal_server.store.store import Store

TICKS_BETWEEN_PREPARATIONS = 300
_HOUR_MS = 3_600_000


class Daily:
    def __init__(
        self, store: Store, tasks: Tasks, replicas: Replicas, referee: Referee, deals: Deals
    ) -> None:
        self._store, self._replicas, self._referee, self._deals = store, replicas, referee, deals
        self._searches: Builds[int] = Builds(tasks)

    async def prepare(self) -> None:
        """In a day's last hour, find tomorrow's deal for each game that was played today."""
        now, dailies = self._store.clock.now(), self._store.dailies
        today, soon = parsing.day_of(now), parsing.day_of(now + _HOUR_MS)
        for name in VARIANTS if soon > today else ():
            if await dailies.was_played(name, today) and await dailies.seed(name, soon) is None:
                await self._deal(None, name, soon)

    async def race_for(self, player: Player, game: Variant, when: str) -> str:
        """The player's attempt, new or still running, or else a practice game."""
        clock, dailies = self._store.clock, self._store.dailies
        now = await clock.read()
        day = parsing.day(when, now)
        days = {day}
        if parsing.plain(when) == "today":
            # Someone who names no date is taken back to an attempt that runs past midnight.
            uptime, before = await self._store.uptime.current(), day - timedelta(1)
            while now < opens(game, before, uptime):
                days.add(before)
                before -= timedelta(1)
        attempt = None
        for each in sorted(days):
            attempt = (await dailies.attempts(game.name, each, [player.id])).get(player.id)
            if attempt and await self._is_running(attempt, player):
                return attempt
        seed = await self._seed(player, game, day)
        if parsing.day(when, clock.now()) != day:
            return await self.race_for(player, game, when)  # midnight passed during the search
        deal = Deal(seed, opens=opens(game, day, Uptime()))  # the race allows for outages itself
        seated = Seated(player.id, player.name, ready=True)
        if attempt or day != parsing.day_of(now):
            rules = Rules(variant=game.name, seats=1, hints=True)
            practice = Opened(rules, deal, origins.Practice(date=str(day)), now + KEEP_MS)
            return await self._referee.open(practice, seated)
        rules = Rules(variant=game.name, seats=1, time_limit_ms=game.time_limit_ms)
        ranked = Opened(rules, deal, origins.Daily(date=str(day)), expires=parsing.end_of(day))
        # It starts only once the player sits down, so a second tab's spare race shows no card.
        code = await self._referee.open(ranked, seated)
        first = await dailies.offer_attempt(game.name, day, player.id, code)
        if first != code:
            await self._referee.discard(code)
        return first

    async def _is_running(self, code: str, player: Player) -> bool:
        async with self._replicas.peek(code) as replica:
            if replica is None or player.id not in replica.race.seats:
                return False
            await self._referee.tend(replica)
            return replica.race.phase != "finished"

    async def _seed(self, player: Player, game: Variant, day: date) -> int:
        if (seed := await self._store.dailies.seed(game.name, day)) is not None:
            return seed
        if not await is_playable(self._store, game, day):
            raise Refusal("bad_date", "This server had no daily on {date}.", date=str(day))
        if day != parsing.day_of(self._store.clock.now()):
            return await self._deal(player.id, game.name, day)
        # A crowd may come for today's, and they all wait for one search.
        return await self._searches.get((game.name, day), partial(self._deal, None, game.name, day))

    async def _deal(self, asker: str | None, variant: str, day: date) -> int:
        deal = await self._deals.pick(asker, variant)
        return await self._store.dailies.offer_seed(variant, day, deal.seed)
