"""One fault run, from starting the store to the last check."""

import asyncio
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import click

from bench.faults import tournament
from bench.faults.check import Check
from bench.faults.injector import Injector
from bench.faults.ledger import Ledger
from bench.faults.programme import Programme
from bench.faults.servers import DAY_MS, crashes, set_time, stock_deals
from bench.faults.site import open_site
from harness.clock import SetClock
from harness.processes import SAMEDEAL
from samedeal_client import Api

_SABOTAGED = (sys.executable, "-P", str(Path(__file__).with_name("sabotage.py")))
AT_ONCE = 150
_PROGRESS_SECONDS = 30


@dataclass(frozen=True)
class Report:
    races: Counter[str]  # by kind
    games: Counter[str]
    played: Counter[str]  # by the part of the programme
    moves: int
    spectators: int
    injected: Counter[str]
    trouble: list[str]  # what clients and logs showed during play
    findings: list[str]  # what the check found afterwards


async def fault_run(
    seed: int, races: int, sabotage: bool = False, at_once: int = AT_ONCE, gap: int | None = None
) -> Report:
    ledger = Ledger()
    async with open_site(random.Random(seed), _SABOTAGED if sabotage else SAMEDEAL) as site:
        await stock_deals(site.store, 100 + races // 2)  # and the solver finds the rest
        injector = Injector(site, ledger, random.Random(seed), gap or _usual_gap(races))
        programme = Programme(site.urls, ledger, seed)
        async with asyncio.TaskGroup() as group:
            group.create_task(injector.run())
            telling = group.create_task(_tell_progress(ledger))
            await programme.play(
                races, min(races, at_once), more=lambda: not injector.has_tried_everything
            )
            injector.stop()
            telling.cancel()
        clock = await SetClock(site.store).freeze()
        await set_time(clock, site.servers, clock.now + 2 * DAY_MS)  # so that the dailies open
        api = Api([server.url for server in site.servers])
        check = Check(api, ledger)
        await check.run()
        for evening in programme.evenings:
            check.findings += await tournament.check(api, evening)
        return Report(
            races=Counter(replay.kind for replay in check.replays),
            games=Counter(replay.variant for replay in check.replays),
            played=programme.played,
            moves=ledger.moves,
            spectators=sum(account.spectators for account in ledger.races.values()),
            injected=site.injected,
            trouble=ledger.findings + [each for server in site.servers for each in crashes(server)],
            findings=check.findings,
        )


def _usual_gap(races: int) -> int:
    """A process fault holds play up for several seconds, so a long run spaces them out."""
    return max(min(700, 10 * races), races // 2)


async def _tell_progress(ledger: Ledger) -> None:
    began = time.monotonic()
    while True:
        await asyncio.sleep(_PROGRESS_SECONDS)
        seconds = time.monotonic() - began
        click.echo(f"{seconds:,.0f} s: {len(ledger.races):,} races", err=True)
