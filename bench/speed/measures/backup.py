"""What a backup and a restore of an old, busy site cost in memory, and how long they hold Redis."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from redis import Redis

from bench.speed.figures import Figure, Findings
from bench.speed.plan import Plan
from bench.speed.wire import Failure
from harness.processes import SAMEDEAL, environment
from harness.stores import RedisServer
from samedeal_protocol.races import Period
from samedeal_server.store import format, keys
from samedeal_server.store.results.rankings import days_of

_GAME, _FIRST_DAY = "tripeaks", date(2025, 1, 1)
_LOGGED_MICROS = 200
_FILL = """
for place = 1, tonumber(ARGV[1]) do
  local id = string.format('%010d', place)
  redis.call('ZADD', KEYS[1], string.format('%.0f', -28e9 + 7 * place), id)
  redis.call('HSET', KEYS[2], id, place % 5)
  redis.call('HSET', KEYS[3], id, string.format('%06X', place))
  redis.call('HSET', string.format(ARGV[2], id), 'name', 'Guest')
end
"""


async def measure(plan: Plan) -> Findings:
    """Memory hardly varies, so there is one round."""
    players, days = plan.size((10_000, 730), (3000, 2))
    flags = ["--slowlog-log-slower-than", str(_LOGGED_MICROS), "--slowlog-max-len", "1000000"]
    with (
        TemporaryDirectory() as folder,
        RedisServer(folder, durable=False, flags=flags) as store,
        Redis.from_url(store.url, socket_timeout=600) as redis,
    ):
        file = Path(folder, "backup.jsonl")
        _fill(redis, players, days)
        before = _sizes(redis)
        figures = [*_run("backup", file, store, redis)]
        redis.flushall()
        figures += _run("restore", file, store, redis)
        if _sizes(redis) != before:
            raise Failure("the restored store differs from the one that was backed up")
        return Findings([*figures, Figure("the file", "MiB", [file.stat().st_size / 2**20])])


def _fill(redis: Redis, players: int, days: int) -> None:
    """The same players enter every day, so each table is a copy of the first."""
    redis.set(keys.FORMAT, format.VERSION)
    first = [*_table("daily", _FIRST_DAY), keys.daily_attempts(_GAME, str(_FIRST_DAY))]
    redis.eval(_FILL, len(first), *first, players, keys.player("%s"))
    for day in (_FIRST_DAY + timedelta(number) for number in range(days)):
        attempts = keys.daily_attempts(_GAME, str(day))
        for names in (
            [*_table("daily", day), attempts],
            _table("weekly", day),
            _table("monthly", day),
        ):
            for source, name in zip(first, names, strict=False):
                if source != name:
                    redis.copy(source, name)  # which leaves a key that is there alone


def _table(period: Period, day: date) -> list[str]:
    which = _GAME, period, str(days_of(period, day)[0])
    return [keys.leaderboard(*which), keys.leaderboard_part(*which, "undos")]


def _sizes(redis: Redis) -> dict[bytes, object]:
    counters = {b"zset": redis.zcard, b"hash": redis.hlen, b"string": redis.strlen}
    names = redis.scan_iter(count=1000)
    return {key: counters[cast(bytes, redis.type(key))](key) for key in names}


def _run(verb: str, file: Path, store: RedisServer, redis: Redis) -> Iterator[Figure]:
    redis.slowlog_reset()
    began = time.monotonic()
    command = [*SAMEDEAL, verb, str(file), "--redis-url", store.url]
    process = subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - began
    if process.returncode:
        raise Failure(f"`samedeal {verb}` failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    slow = cast(list[Any], redis.slowlog_get(-1))
    longest = max((entry["duration"] for entry in slow), default=_LOGGED_MICROS)
    yield Figure(f"{verb}: peak memory", "MiB", [peak / 2**20], 200)
    yield Figure(f"{verb}: Redis's longest command", "ms", [longest / 1000], 50)
    yield Figure(f"{verb}: time", "s", [seconds])
