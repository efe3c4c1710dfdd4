"""Clubs in the store. A club's own keys say who is in it; a player's list only says where to look.

On a cluster the two lie apart. So a club goes on a player's list before they join, and comes off
it after they have left.
"""

import sys
from dataclasses import asdict, dataclass, fields
from itertools import chain
from typing import Literal, TypeAlias, cast

from samedeal_protocol.races import PlayerField
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word

_JOIN, _LEAVE = Script("people/club_join"), Script("people/club_leave")
_CHANGE, _ENLIST = Script("people/club_change"), Script("people/club_enlist")

Admission: TypeAlias = Literal["joined", "uninvited", "removed", "full"]
Change: TypeAlias = Literal["changed", "not_owner", "stranger"]


@dataclass(frozen=True)
class StoredClub:
    id: str
    name: str
    variant: str
    owner: str
    invite: str
    since: int
    version: int = 0  # goes up whenever someone joins or leaves
    machines: int = 1  # 0 leaves them out of its tables

    def field(self, asked: PlayerField) -> PlayerField:
        return asked if self.machines else "people"


class ClubStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def get(self, id: str) -> StoredClub | None:
        names = (field.name for field in fields(StoredClub))
        found = await self._link.call("HMGET", keys.club(id), *names)
        if found[0] is None:
            return None
        id, name, variant, owner, invite = (each.decode() for each in found[:5])
        return StoredClub(id, name, variant, owner, invite, *map(int, filter(None, found[5:])))

    async def members(self, id: str) -> list[str]:
        """The members' ids, in the order in which they joined."""
        return await self._list(keys.club_members(id), 0, -1)

    async def has(self, id: str, player: str) -> bool:
        return await self._link.call("ZSCORE", keys.club_members(id), player) is not None

    async def has_removed(self, id: str, player: str) -> bool:
        """Whether the player was removed since the club's invitation was last replaced."""
        return bool(await self._link.call("SISMEMBER", keys.club_removed(id), player))

    async def add(self, club: StoredClub) -> None:
        values = chain(*asdict(club).items())
        await self._link.call(
            *_JOIN(_keys(club.id), club.owner, club.since, club.invite, 1, *values)
        )

    async def admit(self, id: str, player: str, invite: str, now: int, most: int) -> Admission:
        answer = await self._link.call(*_JOIN(_keys(id), player, now, invite, most))
        return cast(Admission, answer.decode())

    async def remove(self, id: str, player: str, asker: str) -> bool:
        """Remove a member. False if the asker is neither that player nor the owner."""
        if done := bool(await self._link.call(*_LEAVE(_keys(id), player, asker))):
            await self.unlist(id, player)
        return done

    async def change(self, id: str, asker: str, values: dict[str, str]) -> Change:
        assert values
        answer = await self._link.call(*_CHANGE(_keys(id), asker, *chain(*values.items())))
        return cast(Change, answer.decode())

    async def delete(self, id: str, asker: str) -> bool:
        """Delete the club. False if the asker is not the owner."""
        return bool(await self._link.call(*_CHANGE(_keys(id), asker)) == b"changed")

    async def listed(self, player: str, before: int = sys.maxsize) -> list[str]:
        """The clubs that the player may be in, oldest first."""
        return await self._list(keys.player_clubs(player), 0, before, "BYSCORE")

    async def enlist(self, id: str, player: str, now: int, most: int) -> bool:
        """Add the club to the player's list. False if that is full, or the player is gone."""
        places = [keys.player(player), keys.player_clubs(player)]
        return bool(await self._link.call(*_ENLIST(places, id, now, most)))

    async def unlist(self, id: str, player: str) -> None:
        await self._link.call("ZREM", keys.player_clubs(player), id)

    async def _list(self, key: str, *span: Word) -> list[str]:
        return [each.decode() for each in await self._link.call("ZRANGE", key, *span)]


def _keys(id: str) -> list[str]:
    return [keys.club(id), keys.club_members(id), keys.club_removed(id), keys.tournament_list(id)]
