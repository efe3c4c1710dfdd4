"""Where tournaments are found: the public list, a club's, the schedule, and a player's own."""

from samedeal_protocol.tournaments import TournamentRecord
from samedeal_server.pacing import batches, paced
from samedeal_server.store import keys
from samedeal_server.store.people.players import NOTE
from samedeal_server.store.redis.link import Link
from samedeal_server.store.rows import Row


class StoredRecord(Row, TournamentRecord):
    columns = (
        *("code", "name", "at", "phase", "format", "total", "hosted", "place", "points"),
        *("runs", "listed"),
    )

    runs: dict[str, tuple[int, int]] | None = None  # by race: its place, and among how many
    listed: bool = False


class TournamentListStore:
    """Lists of tournaments. A `club` of None means the public list."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, club: str | None, code: str, at: int) -> None:
        await self._link.call("ZADD", keys.tournament_list(club), "NX", at, code)

    async def move(self, club: str | None, code: str, at: int) -> None:
        await self._link.call("ZADD", keys.tournament_list(club), "XX", at, code)

    async def remove(self, club: str | None, code: str) -> None:
        await self._link.call("ZREM", keys.tournament_list(club), code)

    async def codes(self, club: str | None, count: int) -> list[str]:
        """The public list's soonest, or a club's latest."""
        order = ("REV",) if club else ()
        found = await self._link.call("ZRANGE", keys.tournament_list(club), 0, count - 1, *order)
        return [code.decode() for code in found]

    async def scheduled(self, at: int) -> str | None:
        found = await self._link.call("GET", keys.scheduled_tournament(at))
        return found.decode() if found else None

    async def schedule(self, at: int, code: str) -> str:
        """Offer a tournament for a scheduled time, and return the first code that was offered."""
        await self._link.call("SETNX", keys.scheduled_tournament(at), code)
        return await self.scheduled(at) or code

    async def unschedule(self, at: int, code: str) -> None:
        if await self.scheduled(at) == code:
            await self._link.call("DEL", keys.scheduled_tournament(at))

    async def record(self, id: str, record: StoredRecord) -> None:
        places = [keys.player(id), keys.player_tournaments(id)]
        await self._link.call(*NOTE(places, record.code, record.stored()))

    async def unrecord(self, id: str, code: str) -> None:
        await self._link.call("HDEL", keys.player_tournaments(id), code)

    async def runs(self, id: str, code: str) -> dict[str, tuple[int, int]]:
        found = await self._link.call("HGET", keys.player_tournaments(id), code)
        return next((record.runs or {} for record in StoredRecord.read_all([found])), {})

    async def is_listed(self, id: str, code: str) -> bool:
        """Whether a tournament that the player entered is a listed one."""
        found = await self._link.call("HGET", keys.player_tournaments(id), code)
        return any(record.listed for record in StoredRecord.read_all([found]))

    async def records(self, id: str) -> list[StoredRecord]:
        rows, records = await self._link.call("HVALS", keys.player_tournaments(id)), []
        async for batch in paced(batches(rows)):
            records += StoredRecord.read_all(batch)
        return records
