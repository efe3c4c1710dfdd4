"""Players in the store: who they are, and their ratings."""

import asyncio
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass

from samedeal_protocol.races import Player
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
    declared: bool = False  # it has said that it is a machine
    marks: int = 0  # that stand

    @property
    def machine(self) -> bool:
        return self.declared or self.marks > 0

    @property
    def player(self) -> Player:
        return Player(id=self.id, name=self.name, machine=self.machine)


class PlayerStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, account: Account) -> None:
        fields = "name", account.name, "secret", account.secret_hash, "since", account.since
        await self._link.call("HSET", keys.player(account.id), *fields)

    async def get(self, id: str) -> Account | None:
        fields = "name", "secret", "since", "banned", "playing", "declared", "marks"
        found = await self._link.call("HMGET", keys.player(id), *fields)
        name, secret, since, banned, playing, declared, marks = ((v or b"").decode() for v in found)
        if not name:
            return None
        machine = bool(declared), int(marks or 0)
        return Account(id, name, secret, int(since), bool(banned), playing or None, *machine)

    async def is_ranked(self, id: str) -> bool:
        account = await self.get(id)
        return account is not None and not account.banned

    async def name(self, id: str) -> str:
        """Names are looked up when shown, so a change or a deletion holds everywhere at once."""
        return _name(await self._ask_name(id))

    async def names(self, ids: Iterable[str]) -> dict[str, str]:
        unique = list(set(ids))
        found = await asyncio.gather(*map(self._ask_name, unique))
        return dict(zip(unique, map(_name, found), strict=True))

    async def shown(self, ids: Iterable[str]) -> dict[str, Player]:
        """Like `names`, with who is a machine."""
        unique = list(set(ids))
        found = await asyncio.gather(*map(self._ask_shown, unique))
        return {
            id: Player(id=id, name=_name(name), machine=bool(declared or int(marks or 0)))
            for id, (name, declared, marks) in zip(unique, found, strict=True)
        }

    async def skill(self, id: str, variant: str) -> Skill:
        fields = (f"{field}:{variant}" for field in ("gained", "sigma", "games"))
        gained, sigma, games = await self._link.call("HMGET", keys.player(id), *fields)
        if games is None:
            return Skill()
        return Skill(Skill().rating + int(gained), float(sigma), int(games))

    async def rated_at(self, id: str) -> int:
        """The time of the player's last rated result."""
        return int(await self._link.call("HGET", keys.player(id), "rated_at") or 0)

    async def rename(self, id: str, name: str) -> None:
        await self._set(id, "name", name)

    async def set_banned(self, id: str, banned: bool) -> None:
        await self._set(id, "banned", "1" if banned else "")

    async def set_declared(self, id: str, declared: bool) -> None:
        await self._set(id, "declared", "1" if declared else "")

    async def set_playing(self, id: str, code: str) -> None:
        await self._set(id, "playing", code)

    async def delete(self, id: str) -> None:
        lists = keys.keyring, keys.unfinished, keys.player_clubs, keys.player_tournaments
        owned = keys.marks, keys.scouting, keys.results, keys.ghost_tries, *lists
        await self._link.call("DEL", keys.player(id), *(key(id) for key in owned))

    def _ask_name(self, id: str) -> Awaitable[bytes | None]:
        return self._link.call("HGET", keys.player(id.removeprefix(GHOST_PREFIX)), "name")

    def _ask_shown(self, id: str) -> Awaitable[list[bytes | None]]:
        key = keys.player(id.removeprefix(GHOST_PREFIX))
        return self._link.call("HMGET", key, "name", "declared", "marks")

    async def _set(self, id: str, field: str, value: str) -> None:
        await self._link.call(*NOTE([keys.player(id)] * 2, field, value))


def _name(stored: bytes | None) -> str:
    return stored.decode() if stored else DELETED_NAME
