"""The room that a year takes in the store: each kind of thing is measured, and then added up."""

import random
import tempfile
from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from redis import Redis

from bench.speed.figures import Figure
from bench.speed.loads.archive import long_history
from bench.speed.plan import Plan
from bench.speed.wire import Socket, together
from harness.clock import SetClock, at
from harness.deals import SEED, winning_line
from harness.stores import RedisServer
from harness.waiting import eventually
from samedeal_protocol import PROTOCOL
from samedeal_protocol.codes import random_code
from samedeal_server.config import Config, Limits
from samedeal_server.gateway.server import Server
from samedeal_server.race.race import COUNTDOWN_MS
from samedeal_server.services.parsing import day_of
from samedeal_server.store import keys
from samedeal_server.store.embedded.server import COMPACT
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.races.stock import Shelf

_VISITOR, _PLAYER = "a visitor, for 30 days", "a new player"
_SHORT_DAILY, _LONG_DAILY = "a TriPeaks daily", "a Klondike daily"
_RATED, _ROOM, _ITEM = "a rated race", "a race in a room", "an inbox item"
# What a year brings to a site with 1,000 races a day, and the visitors that it holds at any time.
_A_DAY = {_SHORT_DAILY: 250, _LONG_DAILY: 250, _RATED: 250, _ROOM: 250, _ITEM: 250, _PLAYER: 100}
_VISITORS = 30 * 1000
_SUNDAY, _MONDAY = at("2031-05-18 09:00"), at("2031-05-19 09:00")
_VETERANS_GAMES = 600


async def figures(plan: Plan) -> list[Figure]:
    limits = Limits(message_burst=10_000)  # the moves are spread out only on the store's clock
    config = Config(
        port=0, deal_stock=0, tournament_minutes=0, tick_seconds=0.1, no_judge=True, limits=limits
    )
    with (
        tempfile.TemporaryDirectory(prefix="speed-") as directory,
        RedisServer(directory, durable=False) as store,
        Redis.from_url(store.url) as redis,
    ):
        await SetClock(store).set(_SUNDAY)
        server = Server(config, store.url)
        await server.start()
        site = _Site(server, SetClock(store, [server]), store.url, redis)
        try:
            sizes = await site.sizes(plan.size(160, 4))
        finally:
            await server.stop()
    year = _VISITORS * sizes[_VISITOR] + 365 * sum(n * sizes[name] for name, n in _A_DAY.items())
    return [
        *(Figure(f"`MEMORY USAGE` for {name}", "B", [size]) for name, size in sizes.items()),
        Figure("a year at 1,000 races a day", "MB", [year / 1e6]),
    ]


def _kept_bytes(redis: Redis) -> int:
    """The sum over keys that do not expire. `used_memory` wavers by more than a day adds."""
    with redis.pipeline(transaction=False) as pipe:
        for key in set(redis.scan_iter(count=1000)):
            pipe.ttl(key)
            pipe.memory_usage(key, samples=0)
        found = pipe.execute()
    return sum(size or 0 for ttl, size in zip(found[::2], found[1::2], strict=True) if ttl == -1)


class _Site:
    def __init__(self, server: Server, clock: SetClock, url: str, redis: Redis) -> None:
        self._server, self._clock, self._url, self._redis = server, clock, url, redis
        self._store, self._chance = server.services.store, random.Random(0)
        self._tokens: list[str] = []

    async def sizes(self, players: int) -> dict[str, float]:
        """Bytes for each. What Sunday costs beyond Monday is the price of being new."""
        await self._clock.set(_SUNDAY)
        visitor = await self._growth(partial(self._arrive, players)) / players
        for id in self._ids[::2]:
            long_history(self._url, id, _VETERANS_GAMES)
            await self._server.services.histories.of(id, "owner")  # which summarises it
            for key in keys.results(id), keys.summary(id):  # written at once, they have slack
                self._redis.restore(key, 0, cast(bytes, self._redis.dump(key)), replace=True)
        # As in the embedded store. Set any earlier, it would leave slack in what was restored.
        for setting in COMPACT.items():
            self._redis.config_set(*setting)
        first = await self._day()
        await self._clock.set(_MONDAY)
        usual = await self._day()
        counts = dict.fromkeys(usual, players) | dict.fromkeys((_RATED, _ROOM), players // 2)
        being_new = (sum(first.values()) - sum(usual.values())) / players
        sizes = {_VISITOR: visitor, _PLAYER: visitor + being_new}
        return sizes | {name: size / counts[name] for name, size in usual.items()}

    @property
    def _ids(self) -> list[str]:
        return [token.partition(".")[0] for token in self._tokens]

    async def _day(self) -> dict[str, int]:
        plays: dict[str, Callable[[], Awaitable[None]]] = {
            _SHORT_DAILY: partial(self._dailies, "tripeaks"),
            _LONG_DAILY: partial(self._dailies, "klondike"),
            _RATED: self._quick_matches,
            _ROOM: self._rooms,
            _ITEM: self._inbox_items,
        }
        return {name: await self._growth(play) for name, play in plays.items()}

    async def _growth(self, work: Callable[[], Awaitable[None]]) -> int:
        before = _kept_bytes(self._redis)
        await work()
        await eventually(lambda: not self._redis.zcard(keys.TIMERS), "the last timers")
        return _kept_bytes(self._redis) - before

    async def _greet(self, token: str | None) -> tuple[Socket, str]:
        socket = await Socket.open(self._server.port, "/ws")
        socket.say("hello", protocol=PROTOCOL, token=token, device="Chrome on Android")
        return socket, (await socket.expect("welcome"))["token"]

    async def _arrive(self, guests: int) -> None:
        for _ in range(guests):
            socket, token = await self._greet(None)
            self._tokens.append(token)
            await socket.close()

    async def _everyone(self) -> list[Socket]:
        tokens = self._chance.sample(self._tokens, len(self._tokens))
        return [(await self._greet(token))[0] for token in tokens]

    async def _dailies(self, variant: str) -> None:
        today = str(day_of(self._clock.now))
        self._redis.hset(keys.daily_seeds(variant), today, str(SEED))
        for socket in (sockets := await self._everyone()):
            socket.say("daily", variant=variant)
            await socket.expect("snapshot", phase="racing")
        await self._race(variant, sockets, [])

    async def _quick_matches(self) -> None:
        sockets = await self._everyone()
        for _ in sockets[::2]:
            await self._store.stock.put(Shelf("tripeaks", True, "easy"), SEED, 1000)
        for socket in sockets:
            socket.say("queue", variant="tripeaks")
        codes = [(await each.expect("snapshot", phase="countdown"))["code"] for each in sockets]
        paired = [sockets[i] for i in sorted(range(len(sockets)), key=codes.__getitem__)]
        await self._count_down(paired)

    async def _rooms(self) -> None:
        sockets = await self._everyone()
        for host, guest in zip(sockets[::2], sockets[1::2], strict=True):
            host.say("create", variant="tripeaks", seed=str(SEED))
            guest.say("join", code=(await host.expect("snapshot"))["code"])
            host.say("ready")
            guest.say("ready")
            await together(each.expect("snapshot", phase="countdown") for each in (host, guest))
        await self._count_down(sockets)

    async def _inbox_items(self) -> None:
        for id in self._ids:
            code = random_code()
            item = Item(
                kind="result",
                subject=code,
                code=code,
                player=id,
                variant="tripeaks",
                outcome="lost",
                place=2,
                seats=2,
            )
            await self._store.inboxes.post(id, item)

    async def _count_down(self, paired: list[Socket]) -> None:
        await self._clock.advance(COUNTDOWN_MS)
        await together(each.expect("snapshot", phase="racing") for each in paired)
        await self._race("tripeaks", paired[::2], paired[1::2])

    async def _race(self, variant: str, winners: list[Socket], losers: list[Socket]) -> None:
        """Play the winning line at a person's uneven pace. The losers stop a move short."""
        line = winning_line(variant)
        for n, move in enumerate(line, 1):
            for movers in (losers, winners) if losers and n < len(line) else (winners,):
                await self._clock.advance(self._chance.randint(200, 1800))
                for socket in movers:
                    socket.say("move", n=n, move=move)
                await together(socket.expect("moved", n=n) for socket in movers)
        await together(socket.expect("finished") for socket in winners + losers)
        await together(socket.close() for socket in winners + losers)
