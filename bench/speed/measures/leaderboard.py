"""Whether a page of the leaderboard, or one's own place, costs more on a far longer board."""

import http.client
import json
import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from typing import Any, cast

from redis import Redis

from bench.speed.figures import Figure, Findings, ratio
from bench.speed.plan import Plan
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import Failure
from harness.waiting import wait_until
from samedeal_server.store import keys

_DAY = "2025-01-01"
_PAGE = 50
_CHUNK = 5000
_CLEARED = -28 * 10**9  # the score of a cleared board, to which its milliseconds are added
_FILL = """
for place = tonumber(ARGV[1]), tonumber(ARGV[2]) do
  local id = string.format('%010d', place)
  redis.call('ZADD', KEYS[1], string.format('%.0f', ARGV[3] + place), id)
  redis.call('HSET', KEYS[2], id, 'AAAAAA')
  redis.call('HSET', string.format(ARGV[4], id), 'name', 'Guest')
end
"""


async def measure(plan: Plan) -> Findings:
    short, long = sizes = plan.size((10_000, 1_000_000), (100, 1000))
    requests, chance = plan.size(300, 3), random.Random(0)
    reads: dict[str, Callable[[Samedeal, int], None]] = {"a page": _page, "one's place": _place}
    micros = defaultdict(list)
    async with AsyncExitStack() as running:
        systems = {size: await running.enter_async_context(plan.samedeal()) for size in sizes}
        for size, system in systems.items():
            _fill(system, size)
            _place(system, 1)  # to warm up
        for what, size in plan.turns([(what, size) for what in reads for size in sizes]):
            system = systems[size]
            before = system.cpu()
            for _ in range(requests):
                reads[what](system, chance.randint(1, size - _PAGE))
            micros[what, size].append(1e6 * system.cpu().since(before).total / requests)

    figures: list[Figure] = []
    for what in reads:
        small, large = (
            Figure(f"CPU for {what} among {size:,}", "µs", micros[what, size]) for size in sizes
        )
        figures += small, large, ratio(f"{long:,} to {short:,}", large, small, 2)
    return Findings(figures)


def _fill(system: Samedeal, size: int) -> None:
    """The player whose id is a number has that place, a name and a ranked attempt."""
    board = keys.leaderboard("tripeaks", "daily", _DAY), keys.daily_attempts("tripeaks", _DAY)
    with Redis.from_url(system.store_url, socket_timeout=60) as redis:
        for first in range(1, size + 1, _CHUNK):
            last = min(size, first + _CHUNK - 1)
            redis.eval(_FILL, 2, *board, first, last, _CLEARED, keys.player("%s"))
        # So much writing sets off a rewrite of the store's file, which is no part of a read.
        wait_until(lambda: not _is_rewriting(redis), "the store to rewrite its file")


def _is_rewriting(redis: Redis) -> bool:
    """Or about to: it does so when the file is past 64 MiB and has doubled."""
    file = cast(dict[str, int], redis.info("persistence"))
    is_due = file["aof_current_size"] > max(64 << 20, 2 * file["aof_base_size"])
    return is_due or bool(file["aof_rewrite_in_progress"])


def _page(system: Samedeal, place: int) -> None:
    entries = _get(system, f"offset={place - 1}&limit={_PAGE}")["entries"]
    _check(entries, range(place, place + _PAGE))


def _place(system: Samedeal, place: int) -> None:
    _check([_get(system, f"around={place:010}&limit=1")["me"]["entry"]], range(place, place + 1))


def _check(entries: list[dict[str, Any]], places: range) -> None:
    found = [(each["place"], each["name"], each["progress"], each["ms"]) for each in entries]
    if found != [(place, "Guest", 28, place) for place in places]:
        raise Failure(f"the leaderboard has {found[:3]} from place {places[0]}")


def _get(system: Samedeal, query: str) -> Any:
    with closing(http.client.HTTPConnection("127.0.0.1", system.port, timeout=60)) as link:
        link.request("GET", f"/api/daily/tripeaks/{_DAY}?{query}")
        response = link.getresponse()
        if response.status != 200:
            raise Failure(f"the leaderboard was refused: {response.read()!r}")
        return json.load(response)
