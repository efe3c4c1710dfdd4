"""Rooms and solo games: from a player's options to a race's rules and deal."""

from collections.abc import Sequence
from dataclasses import replace

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_protocol.requests import Configure, Create, RoomOptions
from samedeal_server.games import VARIANTS
from samedeal_server.race import seating
from samedeal_server.race.events import Aided, Barred, Deal, Opened, Rules, Seated, Transition
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.origins import AnyOrigin, Ghost, Match, MatchScore, Room, Round, Solo
from samedeal_server.race.race import Race
from samedeal_server.services import parsing
from samedeal_server.services.live import next_races
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.live.unfinished import MOST_LISTED
from samedeal_server.services.solving.deals import Deals
from samedeal_server.store.store import Store

_PLAIN_OPTIONS = {"seats", "time_limit_ms", "undo", "hints", "sealed", "listed"}
_INVITATION_MS = 60_000  # a seat is held this long, so that others with the link cannot take it


class Rooms:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee, deals: Deals) -> None:
        self._store, self._replicas, self._referee, self._deals = store, replicas, referee, deals

    async def create(self, player: Player, request: Create, ready: bool = False) -> str:
        game, bots, solo = parsing.variant(request.variant), request.bots or [], request.seats == 1
        limit = None if solo else game.time_limit_ms
        rules = Rules(
            variant=game.name, seats=max(2, len(bots) + 1), time_limit_ms=limit, hints=solo
        )
        opened = Opened(
            rules, Deal(0), Solo() if solo else Room(), self._store.clock.now() + KEEP_MS
        )
        if bots and request.seats and request.seats <= len(bots):
            raise Refusal("room_full", "You and the bots need {seats} seats.", seats=len(bots) + 1)
        return await self._referee.open(
            await self._with_options(player.id, opened, request, new_deal=True),
            Seated(player.id, player.name, ready=ready or solo),
            *(seating.bot(number, level) for number, level in enumerate(bots, 1)),
        )

    async def challenge(
        self, player: Player, other: str, variant: str, options: RoomOptions
    ) -> str:
        """Open a room for two, whose other seat is kept for `other`."""
        rules = Rules(variant=variant, time_limit_ms=VARIANTS[variant].time_limit_ms)
        room = Room(invited=(player.id, other), is_challenge=True)
        opened = Opened(rules, Deal(0), room, self._store.clock.now() + KEEP_MS)
        opened = await self._with_options(player.id, opened, options, new_deal=True)
        return await self._referee.open(opened, Seated(player.id, player.name))

    async def configured(self, host: Player, race: Race, request: Configure) -> Opened:
        """A lobby's rules and deal, changed as its host asks."""
        seating.require_host(race, host.id)
        rules = race.rules
        old, new = VARIANTS[rules.variant], parsing.variant(request.variant or rules.variant)
        if rules.time_limit_ms == old.time_limit_ms:
            rules = replace(rules, time_limit_ms=new.time_limit_ms)
        opened = replace(race.opened, rules=replace(rules, variant=new.name))
        return await self._with_options(host.id, opened, request, new_deal=new is not old)

    async def rematch(self, player: Player, replica: Replica) -> str:
        """The code of the room's rematch, made if need be. Two who ask at once get the same."""
        race, now = replica.race, self._store.clock.now()
        if race.phase != "finished":
            raise Refusal("not_finished", "A rematch can begin when this race is over.")
        if isinstance(race.origin, Round):
            raise Refusal("not_allowed", "A tournament's round has no rematch.")
        if race.origin.day or isinstance(race.origin, Ghost):
            raise Refusal("not_allowed", "A daily or a ghost has no rematch: ask for it again.")
        race, lobby = await next_races.latest(self._store, self._replicas, race, player.id)
        if lobby or race.phase != "finished":
            return (lobby or race).code
        if player.id in race.barred:
            raise seating.removed()
        # An existing link points to an expired lobby, or to one made just now.
        old = await self._store.races.rematch_of(race.code)
        if old and await self._is_on(old):
            return old
        invited = tuple({player.id: None} | {seat.id: None for seat in race.people})
        room = Room(invited=invited, invited_until=now + _INVITATION_MS if invited[1:] else 0)
        first_to = race.origin.score.first_to if isinstance(race.origin, Match) else 1
        origin = Solo() if race.rules.seats == 1 else _as_match(room, first_to)
        opened = Opened(race.rules, race.deal, origin, now + KEEP_MS)
        bots = [seat.bot for seat in race.seats.values() if seat.bot]
        seated = [
            Seated(player.id, player.name, ready=True),
            *(seating.bot(number, level) for number, level in enumerate(bots, 1)),
        ]
        return await self.follow(race, old, player.id, opened, seated)

    async def follow(
        self,
        race: Race,
        old: str | None,
        asker: str | None,
        opened: Opened,
        seated: Sequence[Transition],
    ) -> str:
        """Open the race after `race`, replacing the link `old`. Returns the linked code."""
        opened = await self._with_options(asker, opened, RoomOptions(seed=""), new_deal=True)
        code = await self._referee.open(opened, *seated, *map(Barred, race.barred))
        standing = await self._store.races.link_rematch(race.code, old, code)
        if standing != code:
            await self._referee.discard(code)
        return standing

    async def _with_options(
        self, asker: str | None, opened: Opened, options: RoomOptions, new_deal: bool
    ) -> Opened:
        rules = replace(
            opened.rules, **options.model_dump(include=_PLAIN_OPTIONS, exclude_none=True)
        )
        origin = opened.origin
        if first_to := options.first_to:
            if first_to > 1 and rules.seats == 1:
                raise Refusal("not_allowed", "A match needs at least two seats.")
            if isinstance(room := origin.room if isinstance(origin, Match) else origin, Room):
                origin = _as_match(room, first_to)
        opened = replace(opened, rules=rules, origin=origin)
        return replace(opened, deal=await self._deal(asker, opened, options, new_deal))

    async def _deal(
        self, asker: str | None, opened: Opened, options: RoomOptions, new_deal: bool
    ) -> Deal:
        old, variant = opened.deal, opened.rules.variant
        typed_seed = None if options.seed is None else str(options.seed).strip()
        if typed_seed or (old.seed_chosen and typed_seed is None):
            seed = parsing.seed(typed_seed) if typed_seed else old.seed
            if asker:
                await self._note_second_look(asker, variant, seed)
            return Deal(seed, seed_chosen=True)
        wanted = before = old.difficulty if old.difficulty_chosen else None
        if options.difficulty:
            wanted = None if options.difficulty == "any" else options.difficulty
        if not (new_deal or old.seed_chosen or wanted != before):
            return old
        deal = await self._deals.pick(asker, variant, wanted, not opened.origin.shows_seed)
        return replace(deal, difficulty_chosen=wanted is not None)

    async def _note_second_look(self, id: str, variant: str, seed: int) -> None:
        """Mark a solo game as aided if its player deals its seed again, to see the cards."""

        def decide(race: Race) -> list[Transition]:
            deal, seat = race.deal, race.seats.get(id)
            same = race.origin == Solo() and (race.rules.variant, deal.seed) == (variant, seed)
            is_blind = same and not deal.seed_chosen and race.phase != "finished"
            return [Aided(id)] if is_blind and seat and not seat.aided else []

        for code in await self._store.unfinished.of(id, MOST_LISTED):
            async with self._replicas.peek(code) as replica:
                if replica:
                    await replica.change(decide)

    async def _is_on(self, code: str) -> bool:
        async with self._replicas.peek(code) as replica:
            return replica is not None and replica.race.phase != "finished"


def _as_match(room: Room, first_to: int) -> AnyOrigin:
    return Match(score=MatchScore(first_to), room=room) if first_to > 1 else room
