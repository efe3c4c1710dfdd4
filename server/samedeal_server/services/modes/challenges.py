"""Challenges and rematch offers: lobbies whose seats are kept for players who are told of them."""

from functools import partial

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_protocol.requests import Challenge, Configure
from samedeal_server.config import Limits
from samedeal_server.race import seating
from samedeal_server.race.race import Race
from samedeal_server.runtime.quotas import Quotas
from samedeal_server.services import parsing
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.modes.rooms import Rooms
from samedeal_server.services.people import friends, players
from samedeal_server.store.people.inboxes import Item, item_id
from samedeal_server.store.store import Store


class Challenges:
    def __init__(
        self,
        store: Store,
        replicas: Replicas,
        referee: Referee,
        rooms: Rooms,
        quotas: Quotas,
        limits: Limits,
    ) -> None:
        self._store, self._replicas, self._referee, self._rooms = store, replicas, referee, rooms
        self._quotas, self._most = quotas, limits.open_challenges

    async def refusal(self, id: str, other: str) -> Refusal | None:
        """Why the player cannot challenge `other`. Being blocked by them must not show here."""
        store = self._store
        if refusal := await players.refusal_to_reach(store, id, other):
            return refusal
        is_choosy = await store.challenges.challengers(other) == "friends"
        if is_choosy and await friends.between(store, id, other) != "friends":
            return Refusal("friends_only", "This player takes challenges only from friends.")
        return None

    async def make(self, player: Player, request: Challenge) -> str:
        """Open the lobby and tell the other player. An unanswered one for that game is reused."""
        store, id = self._store, player.id
        other = (await players.find(store, request.player)).id
        variant = parsing.variant(request.variant).name
        if request.seats not in (None, 2):
            raise seating.only_two()
        if refusal := await self.refusal(id, other):
            raise refusal
        unanswered = await self._unanswered(id)
        for race in unanswered:
            if (race.origin.challenged, race.rules.variant) == (other, variant):
                await self._reconfigure(player, race.code, request)
                return race.code
        if len(unanswered) >= self._most:
            raise self._too_many()
        await self._quotas.new_challenge(id)
        code = await self._rooms.challenge(player, other, variant, request)
        if not await store.challenges.add(id, code, other, store.clock.now(), self._most):
            await self._referee.discard(code)  # another device took the last place meanwhile
            raise self._too_many()
        await self._offer(other, Item(kind="challenge", subject=code, code=code, player=id))
        return code

    async def offer_rematch(self, id: str, lobby: Race) -> None:
        item = Item(kind="rematch", subject=lobby.code, code=lobby.code, player=id)
        if lobby.phase == "lobby" and lobby.host == id and not lobby.origin.challenged:
            for other in lobby.origin.invitees:
                if not lobby.has(other) and other not in lobby.barred:
                    await self._offer(other, item)

    async def decline(self, id: str, code: str) -> None:
        """Say no. A lobby for two is called off, and a larger one goes on without the player."""
        async with self._replicas.peek(code) as replica:
            race = replica.race if replica else None
            if not (replica and race and seating.is_invited(race, id)):
                raise Refusal("not_found", "That invitation is no longer open.")
            host = race.seats.get(race.host or "")
            await replica.change(partial(seating.decline, id=id))
            await self._referee.tend(replica)
            await self._referee.schedule(replica)
        await self._store.inboxes.remove(id, item_id("challenge", code), item_id("rematch", code))
        if race.cancelled and race.origin.challenged and host and not host.connected:
            item = Item(
                kind="challenge",
                subject=code,
                stage="declined",
                player=id,
                variant=race.rules.variant,
            )
            await self._store.inboxes.post(host.id, item)

    async def decline_all(self, id: str) -> None:
        """Call off the challenges to a player who is being deleted."""
        for *_, item in await self._store.inboxes.of(id):
            if item.kind == "challenge" and item.code:
                async with self._replicas.peek(item.code) as replica:
                    if replica and await replica.change(partial(seating.decline, id=id)):
                        await self._referee.tend(replica)
                        await self._referee.schedule(replica)

    async def _offer(self, to: str, item: Item) -> None:
        if item.player and not await self._store.blocks.between(to, item.player):
            await self._store.inboxes.post(to, item.model_copy(update={"stage": "offered"}))

    async def _unanswered(self, id: str) -> list[Race]:
        """The player's open challenges. The rest are dropped from their list."""
        found, now = [], self._store.clock.now()
        for code, other in (await self._store.challenges.of(id)).items():
            async with self._replicas.peek(code) as replica:
                race = replica.race if replica else None
            if race and race.phase == "lobby" and now < race.expires:
                found.append(race)
            else:
                await self._store.challenges.remove(id, code, other)
        return found

    async def _reconfigure(self, host: Player, code: str, request: Challenge) -> None:
        options = Configure(**request.model_dump(exclude={"type", "player", "variant"}))
        async with self._replicas.visit(code) as replica:
            opened = await self._rooms.configured(host, replica.race, options)
            await replica.change(partial(seating.configure, host=host.id, opened=opened))

    def _too_many(self) -> Refusal:
        return Refusal(
            "too_many_challenges",
            "You can have {most} open challenges. Withdraw one first.",
            most=self._most,
        )
