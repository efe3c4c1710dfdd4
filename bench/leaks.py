"""Plays thousands of races, then checks that the servers and the store have let go of them.

Gauges must be back where they were before the first race, and memory within an allowance of where
it was after a warm-up. Exits with 1 if anything is left over.
"""

import asyncio
import contextlib
import re
import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import cast

import click
from redis import Redis

from bench.faults.ledger import Ledger
from bench.faults.programme import Programme
from bench.faults.servers import DAY_MS, crashes, plain_servers, set_time, stock_deals
from bench.faults.verdict import conclude
from bench.visitors import Visitors
from harness.clock import SetClock
from harness.processes import ServeProcess
from samedeal_client import Client, Refusal
from samedeal_server.cli.worker import run_fast
from samedeal_server.store import keys

Gauges = dict[str, int]

MEMORY = "resident_memory_bytes"
LEVEL = (
    "connections",
    "players",
    "open_races",
    "open_tournaments",
    "subscriptions",
    "queued_players",
    "followers",
    "cached_answers",
    "solver_jobs",
    "tasks",
)
# Python's allocator keeps a little. Over 10,000 races this is about 400 bytes a race.
ALLOWANCE = 4 << 20

_AT_ONCE = 100
_SETTLE_SECONDS = 90  # longer than a cache keeps a profile
_STANDING_CHANNELS = {keys.PLAYER_NEWS.encode(), keys.ANNOUNCEMENTS.encode()}
_HOUR_SECONDS = 3600
# What docs/running/storage.md says is kept, besides finished races and hourly counts.
_KEPT = re.compile(
    r"sd:(format|clock|uptime|processes|visitors|\{live\}:highlights|deals:.+"
    r"|usage:\{[\d-]+\}|ladder:[\w-]+|\{sd:ladder:[\w-]+\}:\w+"
    r"|player:\{\w+\}(:(results|summary|tries(:order)?|keyring|marks|scouting|tournaments|clubs|inbox|friends))?"
    r"|club:\{\w+\}(:(members|removed|tournaments))?"
    r"|tournament:\{\w+\}|tournaments:(due|listed|scheduled:\d+)"  # the next is always scheduled
    r"|daily:\{[\w-]+\}:(seeds|odds|version|(attempts|daily|weekly|monthly):[\d-]+(:\w+)?))"
)


@dataclass(frozen=True)
class Report:
    races: int
    walk_outs: int
    before: list[Gauges]  # of each server
    after: list[Gauges]
    store_bytes: int
    findings: list[str]


async def leak_run(races: int) -> Report:
    ledger, walk_outs = Ledger(), races // 50
    async with plain_servers() as (store, servers):
        urls, at_once = [server.url for server in servers], min(_AT_ONCE, races)
        programme = Programme(urls, ledger, seed=1, most_moves=3)
        await stock_deals(store, 100 + races)
        visitors = Visitors(urls, ledger)
        idle = [await _idle(server) for server in servers]

        # The same load as follows: a process keeps the memory that it needed at its busiest.
        tenth = programme.play(max(at_once, races // 10), at_once)
        await asyncio.gather(tenth, visitors.come(max(1, walk_outs // 10)))
        warm_up = len(ledger.races)
        before = [await _settled(*each) for each in zip(servers, idle, strict=True)]

        await asyncio.gather(programme.play(warm_up + races, at_once), visitors.come(walk_outs))
        clock = await SetClock(store).freeze()
        await set_time(clock, servers, clock.now + 8 * DAY_MS)  # past what was walked out on
        rounds = (code for evening in programme.evenings for code in evening.ledger.races)
        dealt = (code for evening in programme.evenings for _, _, code in evening.dealt)
        finished = {*ledger.races, *rounds, *dealt, *visitors.unraced}
        with store.client() as redis:
            deadline = time.monotonic() + _SETTLE_SECONDS
            while findings := [*leftovers(redis, finished, visitors.erased)]:
                if time.monotonic() > deadline:
                    break
                await asyncio.sleep(1)
            store_bytes = redis.info("memory")["used_memory"]
        after = [await _settled(*each) for each in zip(servers, idle, strict=True)]

        for server, first, warm, last in zip(servers, idle, before, after, strict=True):
            findings += [*excesses(first | {MEMORY: warm[MEMORY]}, last), *crashes(server)]
    played = len(ledger.races) - warm_up
    return Report(played, walk_outs, before, after, store_bytes, ledger.findings + findings)


def excesses(level: Gauges, now: Gauges) -> Iterator[str]:
    for name in LEVEL:
        if now[name] > level[name]:
            yield f"a server's {name} went from {level[name]} to {now[name]}"
    if (growth := now[MEMORY] - level[MEMORY]) > ALLOWANCE:
        yield f"a server's memory grew by {_mebibytes(growth)}"


def leftovers(
    redis: Redis, finished: Collection[str], erased: Collection[str] = ()
) -> Iterator[str]:
    """What the store holds beyond all that it is meant to keep.

    `erased` has the ids of the players and clubs that were deleted.
    """
    for key in (key.decode() for key in redis.scan_iter(count=1000)):
        if key.partition("{")[2].partition("}")[0] in erased:
            yield f"{key} has outlived its owner"
        elif key.startswith("sd:race:"):
            fields = set(cast(list[bytes], redis.hkeys(key)))
            code = key.removeprefix("sd:race:")
            if fields == {b"revision"} and redis.exists(keys.tournament(code)):
                continue  # it keeps a race from taking the tournament's code
            if (mark := cast(bytes, redis.hget(key, "revision")) or b"").startswith(b"replay of "):
                if not redis.exists(keys.race(mark.split()[-1].decode())):
                    yield "a replay code has outlived its race"
                continue
            if code not in finished and b"record" in fields:
                yield "a finished race that no client heard of is stored"
            elif code not in finished:
                yield "a race that never finished is still stored"
            elif fields - {b"rematch", b"replay"} != {b"record"}:
                yield "a finished race is more than one record"
        elif key.startswith("sd:quota:"):
            if not 0 <= redis.ttl(key) <= _HOUR_SECONDS:
                yield f"{key} does not expire within the hour"
        elif key.endswith((":unfinished", ":challenges", ":counted")) or key.startswith(
            "sd:shared:"
        ):
            if redis.ttl(key) == -1:
                yield f"{key} does not expire"
        elif not _KEPT.fullmatch(key):
            yield f"{key} is still stored"
    if channels := {*cast(list[bytes], redis.pubsub_shardchannels())} - _STANDING_CHANNELS:
        yield f"{len(channels)} channels still have a subscriber"


async def _idle(server: ServeProcess) -> Gauges:
    """Nothing but the standing tasks, one of which starts with the first subscription."""
    async with Client(server.url) as client:
        with contextlib.suppress(Refusal):
            await client.watch("222222")
    counts = [(await asyncio.to_thread(_gauges, server))["tasks"] for _ in range(10)]
    return dict.fromkeys(LEVEL, 0) | {
        "tasks": min(counts),
        "subscriptions": len(_STANDING_CHANNELS),
    }


async def _settled(server: ServeProcess, level: Gauges) -> Gauges:
    """The gauges once they are down to `level`, or as they are when patience runs out."""
    deadline = time.monotonic() + _SETTLE_SECONDS
    while True:
        now = await asyncio.to_thread(_gauges, server)
        if all(now[n] <= level[n] for n in LEVEL) or time.monotonic() > deadline:
            return now
        await asyncio.sleep(0.2)


def _gauges(server: ServeProcess) -> Gauges:
    found = dict(re.findall(r"^samedeal_(\w+) (\S+)$", server.metrics(), re.MULTILINE))
    return {name: int(float(found[name])) for name in (*LEVEL, MEMORY)}


def _mebibytes(count: int) -> str:
    return f"{count / 2**20:.1f} MiB"


@click.command(help=__doc__)
@click.option("--races", default=10_000, type=click.IntRange(min=50), show_default=True)
def main(races: int) -> None:
    async def run() -> None:
        report = await leak_run(races)
        click.echo(f"{report.races:,} races after the warm-up, and {report.walk_outs:,} walk-outs")
        for before, after in zip(report.before, report.after, strict=True):
            changes = ", ".join(f"{name} {before[name]} to {after[name]}" for name in LEVEL)
            memory = f"{_mebibytes(before[MEMORY])} to {_mebibytes(after[MEMORY])}"
            click.echo(f"A server: memory {memory}, {changes}")
        click.echo(f"The store: {_mebibytes(report.store_bytes)}")
        conclude(report.findings, "Nothing is left over.")

    run_fast(run())


if __name__ == "__main__":
    main()
