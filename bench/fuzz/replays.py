"""Replay files: those of real races must hold, and spoiled ones must be judged, never crash."""

import asyncio
import contextlib
import random
import traceback

from bench.fuzz.mutation import spoiled_bytes, spoiled_json
from bench.fuzz.notes import Notes
from samedeal_client import Api, Refusal
from samedeal_server.cli.verify import read_replay
from samedeal_server.race.replay import BadReplay, verify

_TRIES = 20


async def true_replays(api: Api, notes: Notes) -> list[bytes]:
    """However oddly a race was played, it must have a replay that holds."""
    files = []
    for code in dict.fromkeys(notes.finished[1:]):
        try:
            files.append(await _once_open(api, code))
            verify(read_replay(files[-1]))
        except (Refusal, BadReplay) as error:
            notes.findings.append(f"the finished race {code} has no replay that holds: {error}")
    notes.verdicts["true ones checked"] = len(files)
    return files


async def _once_open(api: Api, code: str) -> bytes:
    """A tournament's round whose time is up takes a moment to be scored."""
    for _ in range(_TRIES):
        with contextlib.suppress(Refusal):
            return (await api.replay(code)).encode()
        await asyncio.sleep(0.5)
    return (await api.replay(code)).encode()


def fuzz_replays(dice: random.Random, notes: Notes, files: list[bytes], count: int) -> None:
    for _ in range(count):
        file = dice.choice(files)
        roll = dice.random()
        file = (
            spoiled_json(dice, file.decode()).encode() if roll < 0.8 else spoiled_bytes(dice, file)
        )
        notes.sent["replays"] += 1
        try:
            replay = read_replay(file)
            notes.verdicts["spoiled ones parsed"] += 1
            verify(replay)
        except BadReplay:
            notes.verdicts["spoiled ones refused"] += 1
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            notes.findings.append(f"a replay raised {error!r:.200} in {where.name}")
