"""Runs made by going first: each player's own, and the pools from which the queue takes them.

These only point to races. Whether a run is still free is decided in its race's log.
"""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from samedeal_protocol.races import MAX_WAITING_RUNS
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_OWN, _NEAREST = Script("races/own_run"), Script("races/nearest_runs")


class StoredRun(NamedTuple):
    at: int
    code: str
    player: str
    variant: str
    is_offered: bool = False  # it has been judged, and waits for someone from the queue

    @property
    def member(self) -> str:
        """Its name in a pool, where equal ratings are in the order of their names."""
        return f"{self.at:015} {self.code} {self.player}"


class RunStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def note(self, run: StoredRun) -> bool:
        """Add or update a player's run. False if they are deleted, or have the most in its game."""
        places = [keys.player(run.player), keys.runs(run.player)]
        note = f"{run.variant} {run.at} {run.is_offered:d}"
        return bool(await self._link.call(*_OWN(places, run.code, note, MAX_WAITING_RUNS)))

    async def remove(self, run: StoredRun) -> None:
        await self._link.call("HDEL", keys.runs(run.player), run.code)

    async def of(self, id: str) -> list[StoredRun]:
        """The player's runs whose races have not closed, oldest first."""
        found = [each.decode() for each in await self._link.call("HGETALL", keys.runs(id))]
        notes = zip(found[::2], map(str.split, found[1::2]), strict=True)
        return sorted(
            StoredRun(int(at), code, id, variant, offered == "1")
            for code, (variant, at, offered) in notes
        )

    async def offer(self, run: StoredRun, rating: int, machine: bool) -> None:
        """Put a run in the pool of people or of machines, and take it out of the other."""
        await self._link.call("ZREM", keys.run_pool(run.variant, not machine), run.member)
        await self._link.call("ZADD", keys.run_pool(run.variant, machine), rating, run.member)

    async def withdraw(self, run: StoredRun) -> None:
        pools = (keys.run_pool(run.variant, machine) for machine in (False, True))
        await asyncio.gather(*(self._link.call("ZREM", pool, run.member) for pool in pools))

    async def nearest(
        self, variant: str, machine: bool, rating: int, most: int
    ) -> dict[StoredRun, int]:
        """Up to `most` runs from each side of a rating, with their own ratings."""
        found = await self._link.call(*_NEAREST([keys.run_pool(variant, machine)], rating, most))
        members = (member.decode().split() for member in found[::2])
        return {
            StoredRun(int(at), code, player, variant, True): int(score)
            for (at, code, player), score in zip(members, found[1::2], strict=True)
        }

    async def counts(self, variants: Iterable[str], machine: bool) -> dict[str, int]:
        """The size of each pool that is not empty."""
        pools = {variant: keys.run_pool(variant, machine) for variant in variants}
        sizes = await asyncio.gather(*(self._link.call("ZCARD", key) for key in pools.values()))
        return {variant: size for variant, size in zip(pools, sizes, strict=True) if size}
