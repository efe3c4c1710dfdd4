"""An evening on bare sockets: a host, entrants, and deals that the test knows how to win."""

from harness.deals import SEED, winning_line
from samedeal_server.games import board_from_seed
from samedeal_server.store.races.stock import Shelf
from tests.support.sockets import get, poll

LIMIT_MS, BREAK_MS = 180_000, 30_000


def moves_to(progress):
    """The start of the winning line, up to that many cards."""
    board, moves = board_from_seed("tripeaks", SEED), []
    for move in winning_line("tripeaks"):
        if board.progress == progress:
            break
        board = board.play(move)
        moves.append(move)
    return moves


class Evening:
    def __init__(self, server, connect, clock):
        self.server, self.connect, self.clock = server, connect, clock
        self.code = self.host = None

    async def open(self, *names, **options):
        """Make the tournament, and give an entrant for each name."""
        options = {"name": "Friday", "variants": ["tripeaks"], "rounds": 2} | options
        options = {"time_limit_ms": LIMIT_MS, "break_ms": BREAK_MS} | options
        await self.stock(*[SEED] * 20)  # servers that deal at once each take one
        self.host = self.host or await self.guest("Host")
        await self.host.send("create_tournament", **options)
        # News of the host's last tournament may still be on its way.
        made = await self.host.expect("tournament", lambda told: told["code"] != self.code)
        self.code = made["code"]
        return [await self.entrant(name) for name in names]

    async def stock(self, *seeds, variant="tripeaks"):
        for seed in seeds:
            await self.server.services.store.stock.put(Shelf(variant, True, "easy"), seed, 99)

    async def guest(self, name=None, server=None, **hello):
        named = {"name": name} if name else {}
        return await self.connect(server or self.server, **named, **hello)

    async def entrant(self, name=None, server=None, **hello):
        player = await self.guest(name, server, **hello)
        await player.ask("tournament", "enter", code=self.code)
        return player

    async def watcher(self, server=None):
        player = await self.guest(server=server)
        await player.ask("tournament", "watch", code=self.code)
        return player

    async def start(self, *players):
        await self.host.send("start")
        await self.dealt(*players)

    async def dealt(self, *players):
        for player in players:
            await player.expect("snapshot", phase="racing")

    async def run(self, player, progress):
        """Clear that many cards and stop. Gives the `finished`."""
        for move in moves_to(progress):
            await player.play(move)
        return await player.ask("finished", "done")

    async def round(self, number, runs):
        """Start that round, have each player get so far, and give the table after it."""
        await self.start(*runs)
        for player, progress in runs.items():
            await self.run(player, progress)
        return await self.scored(number)

    async def scored(self, number):
        return await self.until(lambda table: (table["round"], table["phase"]) in _after(number))

    async def pass_time(self, ms):
        """In steps that are too short to count as an outage."""
        for done in range(0, ms, 2000):
            await self.clock.advance(min(2000, ms - done))
            await self.server.services.store.uptime.read()

    async def table(self, query=""):
        return (await get(self.server, f"/api/tournaments/{self.code}{query}")).json

    async def until(self, holds):
        return await poll(self.table, holds)


async def beats(server, count=3):
    """Let that many ticks pass, in which something that must not happen would have."""
    await server.services.tick.wait(count)


def column(table, *fields):
    return [tuple(row.get(field) for field in fields) for row in table["standings"]]


def _after(round):
    return (round, "break"), (round, "finished")
