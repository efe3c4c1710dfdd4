"""Each day's seed, and each player's one ranked attempt at it. For both, the first write wins."""

from datetime import date

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link


class DailyStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def seed(self, variant: str, day: date) -> int | None:
        found = await self._link.call("HGET", keys.daily_seeds(variant), day.isoformat())
        return int(found) if found else None

    async def offer_seed(self, variant: str, day: date, seed: int) -> int:
        return int(await self._first(keys.daily_seeds(variant), day.isoformat(), str(seed)))

    async def attempts(self, variant: str, day: date, ids: list[str]) -> dict[str, str]:
        if not ids:
            return {}
        found = await self._link.call("HMGET", _attempts(variant, day), *ids)
        return {id: code.decode() for id, code in zip(ids, found, strict=True) if code}

    async def was_played(self, variant: str, day: date) -> bool:
        return bool(await self._link.call("EXISTS", _attempts(variant, day)))

    async def offer_attempt(self, variant: str, day: date, id: str, code: str) -> str:
        return await self._first(_attempts(variant, day), id, code)

    async def forget_attempt(self, variant: str, day: date, id: str) -> None:
        await self._link.call("HDEL", _attempts(variant, day), id)

    async def _first(self, key: str, field: str, value: str) -> str:
        await self._link.call("HSETNX", key, field, value)
        found: bytes = await self._link.call("HGET", key, field)
        return found.decode()


def _attempts(variant: str, day: date) -> str:
    return keys.daily_attempts(variant, day.isoformat())
