"""Players in the store: who they are, and their ratings."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from samedeal_server.race.events import GHOST_PREFIX, Skill
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

NOTE = Script("note")
DELETED_NAME = "Deleted player"


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    secret_hash: str
    since: int
    banned: bool = False
    playing: str | None = None  # the last rated race


class PlayerStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, account: Account) -> None:
        fields = "name", account.name, "secret", account.secret_hash, "since", account.since
        await self._link.call("HSET", keys.player(account.id), *fields)

    async def get(self, id: str) -> Account | None:
        fields = "name", "secret", "since", "banned", "playing"
        found = await self._link.call("HMGET", keys.player(id), *fields)
        name, secret, since, banned, playing = ((value or b"").decode() for value in found)
        return (
            Account(id, name, secret, int(since), bool(banned), playing or None) if name else None
        )

    async def is_ranked(self, id: str) -> bool:
        account = await self.get(id)
        return account is not None and not account.banned

    async def names(self, ids: Iterable[str]) -> dict[str, str]:
        """Names are looked up when shown, so a change or a deletion holds everywhere at once."""
        unique = list(set(ids))
        owners = (keys.player(id.removeprefix(GHOST_PREFIX)) for id in unique)
        found = await asyncio.gather(*(self._link.call("HGET", key, "name") for key in owners))
        return {
            id: name.decode() if name else DELETED_NAME
            for id, name in zip(unique, found, strict=True)
        }

    async def skill(self, id: str, variant: str) -> Skill:
        fields = (f"{field}:{variant}" for field in ("gained", "sigma", "games"))
        gained, sigma, games = await self._link.call("HMGET", keys.player(id), *fields)
        if games is None:
            return Skill()
        return Skill(Skill().rating + int(gained), float(sigma), int(games))

    async def rename(self, id: str, name: str) -> None:
        await self._set(id, "name", name)

    async def set_banned(self, id: str, banned: bool) -> None:
        await self._set(id, "banned", "1" if banned else "")

    async def set_playing(self, id: str, code: str) -> None:
        await self._set(id, "playing", code)

    async def delete(self, id: str) -> None:
        await self._link.call("DEL", keys.player(id), keys.results(id), keys.ghost_tries(id))

    async def _set(self, id: str, field: str, value: str) -> None:
        await self._link.call(*NOTE([keys.player(id)] * 2, field, value))
