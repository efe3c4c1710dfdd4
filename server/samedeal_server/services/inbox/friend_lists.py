"""A player's list of friends with what each is doing, and what they may do about anyone else."""

import asyncio
from collections import defaultdict
from functools import partial
from typing import Any

from samedeal_protocol.errors import Refusal
from samedeal_protocol.inbox import Friend, FriendDaily, Friends, Relation
from samedeal_protocol.races import Player
from samedeal_server.config import Limits
from samedeal_server.games import VARIANTS
from samedeal_server.pacing import in_batches
from samedeal_server.runtime.quotas import Quotas
from samedeal_server.services import parsing
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.live.unfinished import MOST_LISTED
from samedeal_server.services.modes.challenges import Challenges
from samedeal_server.services.people import friends, players
from samedeal_server.services.results.histories import Histories
from samedeal_server.services.results.totals import Tally
from samedeal_server.store.store import Store

_ORDER = "online", "racing", "offline"
_LATEST_RACES = 2  # the race that someone is in is among the last that they sat down in


class FriendLists:
    def __init__(
        self,
        store: Store,
        replicas: Replicas,
        histories: Histories,
        challenges: Challenges,
        quotas: Quotas,
        limits: Limits,
    ) -> None:
        self._store, self._replicas, self._histories = store, replicas, histories
        self._challenges, self._quotas, self._most = challenges, quotas, limits.friends_per_player

    async def of(self, id: str) -> Friends:
        mutual, asked = await self.players(id)
        ids = [each.id for each in mutual]
        tallies, dailies = await self._histories.tallies(id, ids), await self._dailies(ids)

        async def described(player: Player) -> Friend:
            _, wins, draws, losses = tallies.get(player.id, Tally(0))
            doing = await self._doing(player.id, {id, *ids}, id)
            score: dict[str, Any] = {"wins": wins, "draws": draws, "losses": losses}
            return Friend(**dict(player), **doing, **score, dailies=dailies[player.id])

        found = await in_batches(described, mutual)
        found.sort(key=lambda each: (_ORDER.index(each.presence), each.name.casefold(), each.id))
        challengers = await self._store.challenges.challengers(id)
        return Friends(friends=found, asked=asked, challengers=challengers)

    async def players(self, id: str) -> tuple[list[Player], list[Player]]:
        """The player's friends, and those whom they have asked. Deleted ones are dropped."""
        store, mutual, asked = self._store, list[Player](), list[Player]()
        ids = await store.friends.of(id)
        accounts = await store.players.accounts(ids)
        answers = await in_batches(partial(store.friends.has, other=id), ids)
        for other, is_mutual in zip(ids, answers, strict=True):
            if other in accounts:
                (mutual if is_mutual else asked).append(accounts[other].player)
            else:
                await store.friends.remove(id, other)
        return mutual, asked

    async def relation(self, id: str, other: Player) -> Relation:
        friendship = await friends.between(self._store, id, other.id)
        is_open = friendship in ("none", "asking")
        return Relation(
            player=other,
            friendship=friendship,
            may_add=is_open and not await self._refusal(id, other.id),
            may_challenge=not await self._challenges.refusal(id, other.id),
        )

    async def add(self, id: str, other: str) -> None:
        if await self._store.friends.has(id, other):
            return
        if refusal := await self._refusal(id, other):
            raise refusal
        await self._quotas.new_friend(id)
        await friends.add(self._store, id, other, self._most)

    async def _refusal(self, id: str, other: str) -> Refusal | None:
        if refusal := await players.refusal_to_reach(self._store, id, other):
            return refusal
        if await friends.between(self._store, id, other) == "asking" or await self._met(id, other):
            return None
        return Refusal("not_met", "You can add a player once you have raced them, or share a club.")

    async def _met(self, id: str, other: str) -> bool:
        """Whether the two have raced, are in a room now, or share a club or a tournament."""
        store = self._store

        async def places(who: str) -> set[str]:
            clubs = [c for c in await store.clubs.listed(who) if await store.clubs.has(c, who)]
            tournaments = (each.code for each in await store.tournament_lists.records(who))
            return {*clubs, *tournaments, *await store.unfinished.of(who, MOST_LISTED)}

        has_raced = other in await self._histories.tallies(id, [other])
        return has_raced or bool(await places(id) & await places(other))

    async def _doing(self, id: str, circle: set[str], viewer: str) -> dict[str, Any]:
        """A friend's presence. A private race is shown only to a friend of all who are in it."""
        store = self._store
        if not await store.inboxes.is_online(id):
            return {"presence": "offline"}
        for code in await store.unfinished.of(id, _LATEST_RACES):
            async with self._replicas.peek(code) as replica:
                race = replica.race if replica else None
            seat = race.seats.get(id) if race and race.phase in ("countdown", "racing") else None
            if race and seat and seat.connected and seat.status == "playing":
                is_open = race.rules.listed or all(each.id in circle for each in race.people)
                may_watch = is_open and not (race.is_secret(store.clock.now()) or race.has(viewer))
                watch = code if may_watch else None
                return {"presence": "racing", "variant": race.rules.variant, "watch": watch}
        return {"presence": "online"}

    async def _dailies(self, ids: list[str]) -> dict[str, list[FriendDaily]]:
        store, found = self._store, defaultdict[str, list[FriendDaily]](list)
        today = parsing.day_of(store.clock.now())
        attempts = await asyncio.gather(*(store.dailies.attempts(v, today, ids) for v in VARIANTS))
        runs = [run for each in attempts for run in each.items()]
        results = await in_batches(lambda run: store.results.get(*run), runs)
        for (id, _), result in zip(runs, results, strict=True):
            if result:
                found[id].append(FriendDaily.model_validate(dict(result)))
        return found
