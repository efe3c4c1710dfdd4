"""The most moves that one store can commit, with no server in the way."""

import asyncio
import time
from collections.abc import Sequence
from typing import cast
from urllib.parse import unquote, urlparse

from hiredis import pack_command
from redis import Redis

from bench.speed.figures import Figure, Findings, headline
from bench.speed.load import play
from bench.speed.plan import Plan
from bench.speed.systems.system import Player
from bench.speed.usage import cpu_seconds, family
from bench.speed.wire import Failure, together
from samedeal_server.race.events import Moved
from samedeal_server.store import keys
from samedeal_server.store.races import entries
from samedeal_server.store.redis.script import Script

_MOVE = Script("races/move")


async def measure(plan: Plan) -> Findings:
    """Each line stands for a busy server: it sends a batch, and the next when that is stored."""
    lines, batch, moves = plan.size((8, 40, 400), (2, 2, 4))
    rates, micros = [], []
    async with plan.samedeal() as system:
        players = await system.races(lines * batch // 2)
        await play(system, players, plan.size(1000, 40), 1)  # which loads the script
        store, path = family(system.store.pid), unquote(urlparse(system.store_url).path)
        # Frozen, or the server would read back every move that it finds it has missed.
        family(system.servers[0].pid)[0].suspend()
        with Redis.from_url(system.store_url, decode_responses=True) as redis:
            seats = [_seat(redis, player, number % 2) for number, player in enumerate(players)]
        for done in range(1, 1 + plan.rounds * moves, moves):
            batches = [
                [_commands(seats[line::lines], done + n + 1) for n in range(moves)]
                for line in range(lines)
            ]
            before, start = cpu_seconds(store), time.perf_counter()
            await together(_commit(path, each, batch) for each in batches)
            rates.append(len(seats) * moves / (time.perf_counter() - start))
            micros.append(1e6 * (cpu_seconds(store) - before) / (len(seats) * moves))
    return Findings(
        [
            headline(Figure("one store commits", "moves/s", rates)),
            Figure("its CPU per move there", "µs", micros),
        ]
    )


def _seat(redis: Redis, player: Player, index: int) -> tuple[Player, str, str]:
    """The player, their id and the epoch of their connection."""
    gate = cast(dict[str, str], redis.hgetall(keys.race(player.code)))
    field = sorted(field for field in gate if field.startswith("epoch:"))[index]
    return player, field.removeprefix("epoch:"), gate[field]


def _commands(seats: Sequence[tuple[Player, str, str]], n: int) -> bytes:
    commands = [
        _MOVE(
            [keys.race(player.code)],
            id,
            epoch,
            n,
            0,
            entries.encode(Moved(id, player.game.move(n), ())),
        )
        for player, id, epoch in seats
    ]
    # Its stub takes a tuple of one word only.
    return b"".join(map(pack_command, commands))  # type: ignore[arg-type]


async def _commit(path: str, batches: Sequence[bytes], size: int) -> None:
    reader, writer = await asyncio.open_unix_connection(path)
    try:
        for batch in batches:
            writer.write(batch + b"PING\r\n")
            replies = await reader.readuntil(b"+PONG\r\n")
            if replies.count(b" move ") != size:
                raise Failure(f"the store refused a move: {replies[:200]!r}")
    finally:
        writer.close()
