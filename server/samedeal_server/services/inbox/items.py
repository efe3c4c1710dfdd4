"""Reads an inbox. Each item is checked against its race, tournament or sender, and dropped if it
can no longer be acted on. So an inbox is right even if a server died before it could tidy up.
"""

import asyncio
from typing import Any, Literal, TypeAlias

from samedeal_protocol.inbox import Inbox, InboxItem
from samedeal_server.race import going_first
from samedeal_server.race.origins import Match
from samedeal_server.services.live.heartbeat import Heartbeat
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.modes.tournaments import calls
from samedeal_server.services.modes.tournaments.replicas import TournamentReplicas
from samedeal_server.store.people.inboxes import Item, Posted
from samedeal_server.store.store import Store

# The fields to add to an item, or why it is not shown: for good, or while its sender is away.
Finding: TypeAlias = dict[str, Any] | Literal["stale", "paused"]


class Items:
    def __init__(
        self,
        store: Store,
        replicas: Replicas,
        tournaments: TournamentReplicas,
        heartbeat: Heartbeat,
    ) -> None:
        self._store, self._replicas = store, replicas
        self._tournaments, self._heartbeat = tournaments, heartbeat

    async def of(self, id: str) -> Inbox:
        items = await self.shown(id, await self._store.inboxes.of(id))
        return Inbox(items=items, unread=sum(not each.read for each in items))

    async def shown(self, id: str, posted: list[Posted]) -> list[InboxItem]:
        """Those of the player's items that still stand, with all that is needed to word them."""
        findings = await asyncio.gather(*(self._check(id, each.item) for each in posted))
        checked = [*zip(posted, findings, strict=True)]
        await self._store.inboxes.drop(id, *(p for p, f in checked if f == "stale"))
        players = await self._store.players.shown(p.item.player for p in posted if p.item.player)
        return [
            InboxItem.model_validate(
                dict(item)
                | {"id": item.id, "at": at, "read": read, "player": players.get(item.player or "")}
                | found
            )
            for (_, at, read, item), found in checked
            if isinstance(found, dict)
        ]

    async def _check(self, id: str, item: Item) -> Finding:
        store, sender = self._store, item.player
        if item.kind == "tournament":
            return await self._tournament(id, item.subject)
        if item.kind == "result" or sender is None:
            return {}
        if await store.blocks.between(id, sender) or not await store.players.get(sender):
            return "stale"
        if item.kind == "friend":
            return {} if await store.friends.has(sender, id) else "stale"
        if item.kind == "ghost":
            return {} if await store.players.is_ranked(sender) else "stale"
        return {} if item.stage == "declined" else await self._lobby(id, item)

    async def _lobby(self, id: str, item: Item) -> Finding:
        async with self._replicas.peek(item.subject) as replica:
            if replica is None:
                return "stale"
            await replica.catch_up()
        race = replica.race
        if going_first.has_free_seat(race) and not race.has(id):
            expires = going_first.expires(race)
            return {"variant": race.rules.variant, "expires": expires, "recorded": True}
        own, others = race.seats.get(id), [seat for seat in race.people if seat.id != id]
        is_answered = own is not None and (item.stage == "offered" or own.connected)
        is_open = race.phase == "lobby" and self._store.clock.now() < race.expires
        has_room = own is not None or len(race.seats) < race.rules.seats
        if is_answered or id in race.barred or not (is_open and others and has_room):
            return "stale"
        processes = {seat.process for seat in others if seat.connected}
        is_awaited = bool(processes - await self._heartbeat.gone(processes))
        if item.kind == "rematch" and not is_awaited:
            return "paused"
        return {
            "urgent": is_awaited,
            "variant": race.rules.variant,
            "first_to": race.origin.score.first_to if isinstance(race.origin, Match) else None,
            "expires": race.expires,
        }

    async def _tournament(self, id: str, code: str) -> Finding:
        replica = await self._tournaments.peek(code)
        tournament = replica.tournament
        call = replica.exists and calls.call_for(tournament, id, self._store.clock.now())
        if not call:
            return "stale"
        return {
            "urgent": True,
            "stage": call.stage,
            "round": call.round,
            "name": tournament.name,
            "variant": tournament.variant(tournament.round or 1).name,
            "starts_at": tournament.next_at,
        }
