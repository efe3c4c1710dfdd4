"""Reports, kept with the player they are about, and the queue of those that wait for a moderator.

A report's subject is a race's code, or `NAME`. All reports of one subject wait as one case.
"""

import asyncio

from samedeal_protocol.moderation import Report
from samedeal_server.store import keys
from samedeal_server.store.clock import Clock
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

NAME = "name"
KEPT_MS = 90 * 24 * 60 * 60 * 1000

_REPORT = Script("moderation/report")


class ReportStore:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link, self._clock = link, clock

    async def add(self, report: Report) -> None:
        """Store a report. The reporter's index is written first, so their deletion finds it."""
        player, by, subject = report.player, report.by, report.code or NAME
        for owner, key, field, value in (
            (by, keys.reports_made(by), f"{player} {subject}", b""),
            (player, keys.reports(player), f"{by} {subject}", report.encode()),
        ):
            await self._link.call(*_REPORT([keys.player(owner), key], field, value, KEPT_MS))
        await self.enqueue(player, subject, report.at)

    async def get(self, player: str, subject: str, by: str) -> Report | None:
        found = await self._link.call("HGET", keys.reports(player), f"{by} {subject}")
        return next(iter(await self._kept([found] if found else [])), None)

    async def about(self, player: str) -> list[Report]:
        """The reports about a player, newest first."""
        return await self._kept(await self._link.call("HVALS", keys.reports(player)))

    async def made_by(self, by: str) -> list[Report]:
        found = [await self.get(player, subject, by) for player, subject in await self._made(by)]
        return sorted(filter(None, found), key=lambda report: -report.at)

    async def forget(self, id: str) -> None:
        """Before a player is deleted: remove the reports by and about them from others' keys."""
        for player, subject in await self._made(id):
            await self._link.call("HDEL", keys.reports(player), f"{id} {subject}")
            if all((each.code or NAME) != subject for each in await self.about(player)):
                await self.dequeue(player, subject)
        for subject in await self.waiting(id):
            await self.dequeue(id, subject)
        for field in await self._link.call("HKEYS", keys.reports(id)):
            by, _, subject = field.decode().partition(" ")
            await self._link.call("HDEL", keys.reports_made(by), f"{id} {subject}")

    async def enqueue(self, player: str, subject: str, since: int) -> None:
        await self._link.call("ZADD", keys.REPORTS, "NX", since, f"{player} {subject}")

    async def dequeue(self, player: str, subject: str) -> None:
        await self._link.call("ZREM", keys.REPORTS, f"{player} {subject}")

    async def queue(self, limit: int) -> list[tuple[str, str, int]]:
        """The waiting cases, oldest first: the player, the subject, and when it was queued."""
        members = await self._link.call("ZRANGE", keys.REPORTS, 0, limit - 1)
        return await self._since([member.decode() for member in members])

    async def waiting(self, player: str) -> dict[str, int]:
        """The player's subjects that are on the queue, and since when."""
        fields = await self._link.call("HKEYS", keys.reports(player))
        members = {f"{player} {field.decode().partition(' ')[2]}" for field in fields}
        return {subject: since for _, subject, since in await self._since([*members])}

    async def _since(self, members: list[str]) -> list[tuple[str, str, int]]:
        times = await self._link.call("ZMSCORE", keys.REPORTS, *members) if members else []
        return [
            (*member.partition(" ")[::2], int(float(since)))
            for member, since in zip(members, times, strict=True)
            if since is not None
        ]

    async def _made(self, by: str) -> list[tuple[str, str]]:
        fields = await self._link.call("HKEYS", keys.reports_made(by))
        return [field.decode().partition(" ")[::2] for field in fields]

    async def _kept(self, texts: list[bytes]) -> list[Report]:
        """Parse reports, newest first, deleting expired ones that newer ones kept alive."""
        reports, oldest = [*map(Report.model_validate_json, texts)], self._clock.now() - KEPT_MS
        await asyncio.gather(
            *(
                self._link.call("HDEL", keys.reports(old.player), f"{old.by} {old.code or NAME}")
                for old in reports
                if old.at <= oldest
            )
        )
        return sorted((each for each in reports if each.at > oldest), key=lambda each: -each.at)
