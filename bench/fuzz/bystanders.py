"""An honest race beside the fuzzing, whose code the fuzzers are told once it has started."""

import asyncio
import random
from collections.abc import Sequence

from bench.faults.check import of_race
from bench.faults.ledger import Ledger
from bench.faults.racer import Racer
from bench.fuzz.notes import Notes
from samedeal_client import Client
from samedeal_protocol.requests import MAX_TIME_LIMIT_MS


async def honest_race(dice: random.Random, notes: Notes, urls: Sequence[str]) -> None:
    ledger = Ledger()
    # With no patience, so that a dropped connection ends the run.
    async with Client(urls[0], patience=0) as host, Client(urls[-1], patience=0) as guest:
        race = await host.create(
            "tripeaks", seed=dice.getrandbits(64), time_limit_ms=MAX_TIME_LIMIT_MS
        )
        await guest.join(race.code)
        await asyncio.gather(host.ready(), guest.ready())
        await host.started()
        notes.codes.append(race.code)
        racers = (Racer(client, ledger, random.Random(dice.random())) for client in (host, guest))
        await asyncio.gather(*(racer.play(200) for racer in racers))
        replay = await host.api.replay(race.code)
    findings = [*ledger.findings, *of_race(replay, ledger.of(race))]
    notes.findings += (f"in the race beside the fuzzing: {finding}" for finding in findings)
    notes.finished.append(race.code)
    notes.bystanders += 1
