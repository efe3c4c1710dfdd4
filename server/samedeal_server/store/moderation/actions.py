"""The log of what moderators and the operator did. Each entry is kept with its player."""

import asyncio

from pydantic import Field

from samedeal_protocol.moderation import Action
from samedeal_server.store import keys
from samedeal_server.store.people.players import NOTE
from samedeal_server.store.redis.link import Link


class StoredAction(Action):
    """A logged action, with what is needed to undo it."""

    was_held: bool = False  # whether a moderator had set the previous name
    reports: dict[str, int] = Field(default_factory=dict)  # cases that it closed, and their age
    scouting: list[str] = Field(default_factory=list)  # games whose records it closed

    @property
    def shown(self) -> Action:
        return Action(**dict(self))

    @property
    def anonymous(self) -> Action:
        """The action as its player may see it, without who took it."""
        return self.shown.model_copy(update={"by": "", "note": "", "undone_by": None})


class ActionStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def next_id(self) -> int:
        return int(await self._link.call("INCR", keys.ACTION_COUNT))

    async def put(self, action: StoredAction) -> None:
        player = action.player
        places = [keys.player(player), keys.actions(player)]
        if await self._link.call(*NOTE(places, action.id, action.encode())):
            await self._link.call("ZADD", keys.ACTIONS, action.id, f"{player} {action.id}")

    async def about(self, player: str) -> list[StoredAction]:
        """The actions taken on a player, newest first."""
        found = await self._link.call("HVALS", keys.actions(player))
        return sorted(map(StoredAction.model_validate_json, found), key=lambda each: -each.id)

    async def latest(self, offset: int, limit: int) -> list[StoredAction]:
        members = await self._link.call("ZRANGE", keys.ACTIONS, offset, offset + limit - 1, "REV")
        return await self._read(members)

    async def get(self, id: int) -> StoredAction | None:
        members = await self._link.call("ZRANGE", keys.ACTIONS, id, id, "BYSCORE")
        return next(iter(await self._read(members)), None)

    async def forget(self, player: str) -> None:
        if members := [f"{player} {action.id}" for action in await self.about(player)]:
            await self._link.call("ZREM", keys.ACTIONS, *members)

    async def _read(self, members: list[bytes]) -> list[StoredAction]:
        places = (member.decode().split(" ") for member in members)
        found = await asyncio.gather(
            *(self._link.call("HGET", keys.actions(player), id) for player, id in places)
        )
        return [StoredAction.model_validate_json(text) for text in found if text]
