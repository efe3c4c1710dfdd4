"""Players in the store: who they are, and their ratings."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, replace

from samedeal_protocol.races import Player
from samedeal_server.fair_play.made_up_names import made_up_name
from samedeal_server.fair_play.name_filter import DELETED_NAME
from samedeal_server.race.events import GHOST_PREFIX, Skill
from samedeal_server.store import keys
from samedeal_server.store.people.word_list import WordListStore
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

NOTE = Script("people/note")
_FIELDS = (
    *("name", "held", "secret", "since", "expires"),
    *("banned", "playing", "declared", "marks", "moderator"),
)


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    secret_hash: str
    since: int
    banned: bool = False
    playing: str | None = None  # the last rated race
    declared: bool = False  # it has said that it is a machine
    marks: int = 0  # how many have not been cleared
    moderator: bool = False
    name_held: bool = False  # a moderator set the name
    shown_as: str | None = None  # in place of a name that strangers are not shown
    expires: int | None = None  # while they are a visitor

    @property
    def machine(self) -> bool:
        return self.declared or self.marks > 0

    @property
    def may_moderate(self) -> bool:
        return self.moderator and not self.banned

    @property
    def player(self) -> Player:
        """The player as others see them."""
        return Player(id=self.id, name=self.shown_as or self.name, machine=self.machine)

    @property
    def own(self) -> Player:
        return Player(id=self.id, name=self.name, machine=self.machine)


class PlayerStore:
    def __init__(self, link: Link, word_list: WordListStore) -> None:
        self._link, self._word_list = link, word_list

    async def add(self, account: Account) -> Account:
        fields = "name", account.name, "secret", account.secret_hash, "since", account.since
        visit = ("expires", account.expires) if account.expires else ()
        await self._link.call("HSET", keys.player(account.id), *fields, *visit)
        return replace(account, shown_as=self._mask(account.id, account.name))

    async def get(self, id: str) -> Account | None:
        found = await self._link.call("HMGET", keys.player(id), *_FIELDS)
        stored = {field: (v or b"").decode() for field, v in zip(_FIELDS, found, strict=True)}
        if not stored["name"]:
            return None
        return Account(
            id=id,
            name=stored["held"] or stored["name"],
            secret_hash=stored["secret"],
            since=int(stored["since"]),
            banned=bool(stored["banned"]),
            playing=stored["playing"] or None,
            declared=bool(stored["declared"]),
            marks=int(stored["marks"] or 0),
            moderator=bool(stored["moderator"]),
            name_held=bool(stored["held"]),
            shown_as=None if stored["held"] else self._mask(id, stored["name"]),
            expires=int(stored["expires"] or 0) or None,
        )

    async def is_ranked(self, id: str) -> bool:
        account = await self.get(id)
        return account is not None and not account.banned

    async def banned(self, ids: Iterable[str]) -> set[str]:
        return {id for id, [banned] in await self._ask(ids, "banned") if banned}

    async def accounts(self, ids: Iterable[str]) -> dict[str, Account]:
        """The accounts by id, leaving out deleted players."""
        found = await asyncio.gather(*map(self.get, set(ids)))
        return {account.id: account for account in found if account}

    async def names(self, ids: Iterable[str]) -> dict[str, str]:
        """Current names by id. Looked up when shown, so that a change applies at once."""
        return {id: self._name(id, *found) for id, found in await self._ask(ids, "name", "held")}

    async def shown(self, ids: Iterable[str]) -> dict[str, Player]:
        """Like `names`, with who is a machine."""
        found = await self._ask(ids, "name", "held", "declared", "marks")
        return {
            id: Player(
                id=id, name=self._name(id, name, held), machine=bool(declared or int(marks or 0))
            )
            for id, (name, held, declared, marks) in found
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

    async def give_name(self, id: str, name: str, held: bool) -> None:
        """Set a name as a moderator. A `held` one has its own field, so no rename overwrites it."""
        await self._set(id, "name", name, "held", name if held else "")

    async def set_moderator(self, id: str, moderator: bool) -> None:
        await self._set(id, "moderator", "1" if moderator else "")

    async def set_banned(self, id: str, banned: bool) -> None:
        await self._set(id, "banned", "1" if banned else "")

    async def set_declared(self, id: str, declared: bool) -> None:
        await self._set(id, "declared", "1" if declared else "")

    async def set_playing(self, id: str, code: str) -> None:
        await self._set(id, "playing", code)

    async def delete(self, owned: Iterable[str]) -> None:
        """Delete one player's keys, all in one step."""
        await self._link.call("DEL", *owned)

    async def _ask(
        self, ids: Iterable[str], *fields: str
    ) -> Iterable[tuple[str, list[bytes | None]]]:
        unique = list(set(ids))
        owners = (keys.player(id.removeprefix(GHOST_PREFIX)) for id in unique)
        found = await asyncio.gather(*(self._link.call("HMGET", key, *fields) for key in owners))
        return zip(unique, found, strict=True)

    def _name(self, id: str, chosen: bytes | None, held: bytes | None) -> str:
        if held:
            return held.decode()
        if not chosen:
            return DELETED_NAME
        return self._mask(id, chosen.decode()) or chosen.decode()

    def _mask(self, id: str, name: str) -> str | None:
        hidden = self._word_list.filter.hides(name)
        return made_up_name(id.removeprefix(GHOST_PREFIX)) if hidden else None

    async def _set(self, id: str, *fields: str) -> None:
        await self._link.call(*NOTE([keys.player(id)] * 2, *fields))
