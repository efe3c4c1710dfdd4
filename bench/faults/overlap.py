"""Rated races that overlap: a player is in a second before their first has closed."""

import asyncio
import random

from bench.faults.racer import Racer

PLAYERS = 4
_DAWDLE_SECONDS = 8  # longer than a pairing, a countdown and a short race


async def overlap(dice: random.Random, racers: list[Racer]) -> None:
    """Two hurry on to another quick match, while two keep their first ones open."""
    # If one queued again too soon, another could be left with nobody to meet.
    all_paired = asyncio.Barrier(PLAYERS)

    async def hurry(racer: Racer) -> None:
        first = await racer.find_match("tripeaks")
        await racer.make_moves(dice.randint(1, 10))
        await racer.client.leave(keep_seat=True)
        await all_paired.wait()
        await racer.find_match("tripeaks")
        await racer.play(dice.randint(1, 10))
        await racer.client.join(first.code)
        await racer.client.finished()

    async def dawdle(racer: Racer) -> None:
        await racer.find_match("tripeaks")
        await all_paired.wait()
        await asyncio.sleep(dice.uniform(0.5, 1) * _DAWDLE_SECONDS)
        await racer.play(dice.randint(1, 10))

    async with asyncio.TaskGroup() as group:
        for racer, part in zip(racers, (hurry, dawdle, hurry, dawdle), strict=True):
            group.create_task(part(racer))
