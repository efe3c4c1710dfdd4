"""Rooms and solo games: from a player's options to a race's terms."""

from collections.abc import Sequence
from dataclasses import replace

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_protocol.requests import Configure, Create, RoomOptions
from samedeal_server.games import VARIANTS
from samedeal_server.race import seating
from samedeal_server.race.events import Aided, Barred, Score, Seated, Terms, Transition
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.race import Race
from samedeal_server.services import parsing
from samedeal_server.services.live import succession
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.people.unfinished import MOST_LISTED
from samedeal_server.services.solving.deals import Deals
from samedeal_server.store.store import Store

_PLAIN_OPTIONS = {"seats", "time_limit_ms", "undo", "hints", "sealed", "listed"}
_INVITATION_MS = 60_000  # whoever has the room's link must not beat a player to the seat


class Rooms:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee, deals: Deals) -> None:
        self._store, self._replicas, self._referee, self._deals = store, replicas, referee, deals

    async def create(self, player: Player, request: Create, ready: bool = False) -> str:
        game, bots, solo = parsing.variant(request.variant), request.bots or [], request.seats == 1
        terms = Terms(
            kind="solo" if solo else "room",
            variant=game.name,
            seed=0,
            expires=self._store.clock.now() + KEEP_MS,
            seats=max(2, len(bots) + 1),
            time_limit_ms=None if solo else game.time_limit_ms,
            hints=solo,
            hosted=not solo,
            seed_shown=solo,
        )
        if bots and request.seats and request.seats <= len(bots):
            raise Refusal("room_full", "You and the bots need {seats} seats.", seats=len(bots) + 1)
        return await self._referee.open(
            await self._with_options(player.id, terms, request, new_deal=True),
            Seated(player.id, player.name, ready=ready or solo),
            *(seating.bot(number, level) for number, level in enumerate(bots, 1)),
        )

    async def terms_for(self, host: Player, race: Race, request: Configure) -> Terms:
        """A lobby's terms, changed as its host asks."""
        seating.require_host(race, host.id)
        terms = race.terms
        old, new = VARIANTS[terms.variant], parsing.variant(request.variant or terms.variant)
        if terms.time_limit_ms == old.time_limit_ms:
            terms = replace(terms, time_limit_ms=new.time_limit_ms)
        terms = replace(terms, variant=new.name)
        return await self._with_options(host.id, terms, request, new_deal=new is not old)

    async def rematch(self, player: Player, replica: Replica) -> str:
        """The race that follows the room's last. If two ask at once, both get the same."""
        race, now = replica.race, self._store.clock.now()
        if race.phase != "finished":
            raise Refusal("not_finished", "A rematch can begin when this race is over.")
        if race.terms.tournament:
            raise Refusal("not_allowed", "A tournament's round has no rematch.")
        if race.terms.date or race.terms.ghost_of:
            raise Refusal("not_allowed", "A daily or a ghost has no rematch: ask for it again.")
        race, lobby = await succession.latest(self._store, self._replicas, race, player.id)
        if lobby or race.phase != "finished":
            return (lobby or race).code
        if player.id in race.barred:
            raise seating.removed()
        # A link that is there leads to a lobby that has expired, or one made just now.
        old = await self._store.races.rematch_of(race.code)
        if old and await self._is_on(old):
            return old
        solo, score = race.terms.seats == 1, race.terms.score
        terms = replace(
            race.terms,
            kind="solo" if solo else "room",
            expires=now + KEEP_MS,
            rated=False,
            invited=tuple({player.id: None} | {seat.id: None for seat in race.people}),
            invited_until=now + _INVITATION_MS,
            hosted=not solo,
            carries_on=None,
            opens=None,
            shared_by=0,
            score=score and Score(score.first_to),
            previous=None,
            starts_by=None,
        )
        bots = [seat.bot for seat in race.seats.values() if seat.bot]
        seated = [
            Seated(player.id, player.name, ready=True),
            *(seating.bot(number, level) for number, level in enumerate(bots, 1)),
        ]
        return await self.follow(race, old, player.id, terms, seated)

    async def follow(
        self,
        race: Race,
        old: str | None,
        asker: str | None,
        terms: Terms,
        seated: Sequence[Transition],
    ) -> str:
        """Open a fresh deal after `race`, in place of `old`. Gives the code that stands."""
        terms = await self._with_options(asker, terms, RoomOptions(seed=""), new_deal=True)
        code = await self._referee.open(terms, *seated, *map(Barred, race.barred))
        standing = await self._store.races.link_rematch(race.code, old, code)
        if standing != code:
            await self._referee.discard(code)
        return standing

    async def _with_options(
        self, asker: str | None, terms: Terms, options: RoomOptions, new_deal: bool
    ) -> Terms:
        terms = replace(terms, **options.model_dump(include=_PLAIN_OPTIONS, exclude_none=True))
        if first_to := options.first_to:
            if first_to > 1 and terms.seats == 1:
                raise Refusal("not_allowed", "A match needs at least two seats.")
            terms = replace(terms, score=Score(first_to) if first_to > 1 else None)
        typed_seed = None if options.seed is None else str(options.seed).strip()
        if typed_seed or (terms.seed_chosen and typed_seed is None):
            seed = parsing.seed(typed_seed) if typed_seed else terms.seed
            if asker:
                await self._note_second_look(asker, terms.variant, seed)
            return replace(
                terms, seed=seed, seed_chosen=True, difficulty=None, difficulty_chosen=False
            )
        wanted = before = terms.difficulty if terms.difficulty_chosen else None
        if options.difficulty:
            wanted = None if options.difficulty == "any" else options.difficulty
        if not (new_deal or terms.seed_chosen or wanted != before):
            return terms
        deal = await self._deals.pick(asker, terms.variant, wanted, not terms.seed_shown)
        return replace(
            terms,
            seed=deal.seed,
            seed_chosen=False,
            difficulty=deal.difficulty,
            difficulty_chosen=wanted is not None,
        )

    async def _note_second_look(self, id: str, variant: str, seed: int) -> None:
        """A solo game shows its seed. Dealing that again shows its cards, which is an aid."""

        def decide(race: Race) -> list[Transition]:
            terms, seat = race.terms, race.seats.get(id)
            same = terms.kind == "solo" and (terms.variant, terms.seed) == (variant, seed)
            is_blind = same and not terms.seed_chosen and race.phase != "finished"
            return [Aided(id)] if is_blind and seat and not seat.aided else []

        for code in await self._store.unfinished.of(id, MOST_LISTED):
            async with self._replicas.peek(code) as replica:
                if replica:
                    await replica.change(decide)

    async def _is_on(self, code: str) -> bool:
        async with self._replicas.peek(code) as replica:
            return replica is not None and replica.race.phase != "finished"
