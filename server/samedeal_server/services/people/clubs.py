"""Clubs: making one, joining by invitation, and what its owner may do."""

import asyncio
import re
import secrets

from samedeal_protocol.api import Membership
from samedeal_protocol.codes import random_code
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Club
from samedeal_protocol.requests import ConfigureClub
from samedeal_server.config import Limits
from samedeal_server.services import parsing
from samedeal_server.services.people import names
from samedeal_server.store.people.clubs import Admission, StoredClub
from samedeal_server.store.store import Store

_ID = re.compile(r"(?:.*/clubs?/)?([a-z0-9]{12})(?:[/?#].*)?")
_INVITE = re.compile(r"(?:.*/invite/)?(([a-z0-9]{12})-[a-z0-9]{20})(?:[/?#].*)?")
_NAME_LENGTH = 40
_JOINING_MS = 60_000  # a newer entry on a player's list may be a join still in progress


class Clubs:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._clubs, self._limits = store, store.clubs, limits

    async def create(self, player: str, address: str, name: str, variant: str) -> Club:
        name, id, most = names.read_name(name, _NAME_LENGTH), random_code(12).lower(), self._limits
        names.require_showable(name, self._store.word_list.private_filter)
        if await self._store.quotas.spend("clubs", address) > most.clubs_per_address:
            raise Refusal(
                "too_many_clubs",
                "Your address can make {most} clubs an hour.",
                most=most.clubs_per_address,
            )
        await self._enlist(id, player)
        now = self._store.clock.now()
        await self._clubs.add(StoredClub(id, name, variant, player, _invitation(id), now))
        return await self._welcome(id, player)

    async def join(self, player: str, text: str) -> Club:
        (invite, id), most = _read_invitation(text), self._limits.max_club_members
        await find(self._store, id)
        await self._enlist(id, player)
        admission = await self._clubs.admit(id, player, invite, self._store.clock.now(), most)
        if admission == "joined":
            return await self._welcome(id, player)
        await self._clubs.unlist(id, player)
        raise self._turned_away(admission)

    async def invited_to(self, player: str | None, text: str) -> StoredClub:
        """The club that an invitation leads to, or the refusal that joining it would meet."""
        invite, id = _read_invitation(text)
        club, members = await find(self._store, id), await self._clubs.members(id)
        if player in members:
            return club
        if not secrets.compare_digest(invite, club.invite):
            raise self._turned_away("uninvited")
        if player and await self._clubs.has_removed(id, player):
            raise self._turned_away("removed")
        if len(members) >= self._limits.max_club_members:
            raise self._turned_away("full")
        if player and len(await of(self._store, player)) >= self._limits.clubs_per_player:
            raise self._in_too_many()
        return club

    async def require_member(self, text: str, player: str) -> StoredClub:
        club = await find(self._store, text)
        if not await self._clubs.has(club.id, player):
            raise Refusal("not_member", "You are not in that club. Ask for its invitation.")
        return club

    async def open(self, player: str, text: str) -> Club:
        """The club's details that only its members may see."""
        club = await self.require_member(text, player)
        return Club(**dict(_membership(club)), invite=club.invite)

    async def configure(self, player: str, request: ConfigureClub) -> Club:
        club = await find(self._store, request.id)
        id, values = club.id, {"owner": player}
        if request.name is not None and request.name != club.name:
            values["name"] = names.read_name(request.name, _NAME_LENGTH)
            names.require_showable(values["name"], self._store.word_list.private_filter)
        if request.variant is not None:
            values["variant"] = parsing.variant(request.variant).name
        if request.owner is not None:
            values["owner"] = parsing.player_id(request.owner)
        if request.machines is not None:
            values["machines"] = str(int(request.machines))
        if request.new_invite:
            values["invite"] = _invitation(id)
        match await self._clubs.change(id, player, values):
            case "not_owner":
                raise _not_owner()
            case "stranger":
                raise Refusal("not_member", "A club can be handed only to one of its members.")
        return await self.open(player, id)

    async def remove(self, owner: str, text: str, member: str) -> Club:
        id, member = (await find(self._store, text)).id, parsing.player_id(member)
        if member == owner:
            raise Refusal("not_allowed", "You cannot remove yourself. Leave the club instead.")
        if not await self._clubs.remove(id, member, owner):
            raise _not_owner()
        return await self.open(owner, id)

    async def leave(self, player: str, id: str) -> None:
        await self._clubs.remove(id, player, player)

    async def delete(self, owner: str, text: str) -> None:
        id = (await find(self._store, text)).id
        members = await self._clubs.members(id)
        if not await self._clubs.delete(id, owner):
            raise _not_owner()
        await asyncio.gather(*(self._clubs.unlist(id, member) for member in members))

    async def _enlist(self, id: str, player: str) -> None:
        clubs, now, most = self._clubs, self._store.clock.now(), self._limits.clubs_per_player
        for listed in await clubs.listed(player, before=now - _JOINING_MS):
            if not await clubs.has(listed, player):  # a crash left it on the list
                await clubs.unlist(listed, player)
        if not await clubs.enlist(id, player, now, most):
            raise self._in_too_many()

    def _in_too_many(self) -> Refusal:
        most = self._limits.clubs_per_player
        return Refusal("too_many_clubs", "You can be in {most} clubs. Leave one first.", most=most)

    def _turned_away(self, admission: Admission) -> Refusal:
        most = self._limits.max_club_members
        return {
            "uninvited": Refusal("bad_invite", "That invitation is out of date. Ask again."),
            "removed": Refusal("bad_invite", "The owner removed you. You need a new invitation."),
            "full": Refusal(
                "club_full", "That club is full: it can have {most} members.", most=most
            ),
        }[admission]

    async def _welcome(self, id: str, player: str) -> Club:
        if await self._store.players.get(player) is None:  # deleted on another device just then
            await self._clubs.remove(id, player, player)
        return await self.open(player, id)


async def find(store: Store, text: str) -> StoredClub:
    match = _ID.fullmatch(parsing.plain(text))
    if club := match and await store.clubs.get(match[1]):
        return club
    raise Refusal("unknown_club", "There is no such club. Its owner may have deleted it.")


async def of(store: Store, player: str) -> list[Membership]:
    ids = [id for id in await store.clubs.listed(player) if await store.clubs.has(id, player)]
    return [_membership(club) for club in await asyncio.gather(*map(store.clubs.get, ids)) if club]


async def leave_all(store: Store, player: str) -> None:
    for id in await store.clubs.listed(player):
        await store.clubs.remove(id, player, player)


def _membership(club: StoredClub) -> Membership:
    return Membership(
        id=club.id,
        name=club.name,
        variant=club.variant,
        owner=club.owner,
        machines=bool(club.machines),
    )


def _read_invitation(text: str) -> tuple[str, str]:
    """The invitation in a link or by itself, and its club's id."""
    if match := _INVITE.fullmatch(parsing.plain(text)):
        return match[1], match[2]
    raise Refusal("bad_invite", "That is not a whole invitation. Ask for the link again.")


def _invitation(id: str) -> str:
    return f"{id}-{random_code(20).lower()}"


def _not_owner() -> Refusal:
    return Refusal("not_owner", "Only the club's owner can do that.")
