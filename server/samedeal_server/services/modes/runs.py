"""Going first, from the queue or a room: making a run, and finding one to race."""

from functools import partial

from samedeal_protocol.api import WaitingRun
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import MAX_WAITING_RUNS, Player
from samedeal_protocol.replies import RunOffered
from samedeal_server.games import VARIANTS
from samedeal_server.race import going_first, seating
from samedeal_server.race.events import Connected, Opened, Rules, Seated, Transition, Unseated
from samedeal_server.race.origins import QuickMatch
from samedeal_server.race.race import Race
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.services.people import blocks, players
from samedeal_server.services.results import filing
from samedeal_server.services.solving.deals import Deals
from samedeal_server.store.people.players import Account
from samedeal_server.store.races.runs import StoredRun
from samedeal_server.store.races.tickets import Ticket
from samedeal_server.store.store import Store

_NEAR = 100  # ratings within so many points are equally near
# How many runs to read on each side of a rating. More are read only if none of them will do.
_READS = (4, 64, 1024)
_BEGIN_MS = 30_000  # a run that was noted this long ago has begun, unless its server died


class Runs:
    def __init__(self, store: Store, replicas: Replicas, referee: Referee, deals: Deals) -> None:
        self._store, self._replicas, self._referee, self._deals = store, replicas, referee, deals

    async def begin(self, replica: Replica, id: str) -> bool:
        """Start the player alone in their lobby. False if they have gone first in it already."""
        race, runs = replica.race, self._store.runs
        if not going_first.begin(race, id):
            return False
        await self.require_room(id, race.rules.variant)
        run = StoredRun(self._store.clock.now(), race.code, id, race.rules.variant)
        if not await runs.note(run):
            raise _too_many()
        await self._referee.expect_step(race.code, "racing")
        try:
            await replica.change(partial(going_first.begin, id=id))
        except Refusal:  # the rival came at the last moment
            await runs.remove(run)
            raise
        await self._referee.schedule(replica)
        return True

    async def begin_quick_match(self, player: Player, variant: str) -> str:
        store = self._store
        if not await store.players.is_ranked(player.id):
            raise players.banned()
        deal, skill = (
            await self._deals.pick(None, variant),
            await store.players.skill(player.id, variant),
        )
        opened = Opened(quick_rules(variant), deal, QuickMatch(), store.clock.now() + _BEGIN_MS)
        seated = Seated(player.id, player.name, ready=True, skill=skill, machine=player.machine)
        code = await self._referee.open(opened, seated)
        await store.players.set_playing(player.id, code)
        async with self._replicas.visit(code) as replica:
            await self.begin(replica, player.id)
        return code

    async def has_room(self, id: str, variant: str) -> bool:
        """Whether the player may leave another run in this game."""

        async def count() -> int:
            return sum(run.variant == variant for run in await self._store.runs.of(id))

        if await count() >= MAX_WAITING_RUNS:
            await self._races_of(id)  # which drops the notes that a crash left behind
        return await count() < MAX_WAITING_RUNS

    async def require_room(self, id: str, variant: str) -> None:
        if not await self.has_room(id, variant):
            raise _too_many()

    async def offer(self, race: Race, player: Player) -> RunOffered:
        """Describe a run to a friend who has its link, if they could take its free seat."""
        first, now = race.first, self._store.clock.now()
        assert first
        await blocks.require_welcome(self._store, first.id, player.id)
        seating.sit(race, player, Connected(player.id), now, resume=False, ready=False)
        return RunOffered(
            code=race.code,
            variant=race.rules.variant,
            player=(await self._store.players.shown([first.id]))[first.id],
            recorded_at=race.went_first_at,
            time_limit_ms=race.own_limit_ms,
            undo=race.rules.undo,
            seed_chosen=race.deal.seed_chosen,
        )

    async def take(self, ticket: Ticket, passed: set[str]) -> str | None:
        """Seat the player against the best waiting run, and return its race's code.

        `passed` gathers the players whom they must not meet, so that each is asked about once.
        """
        taker = await self._store.players.get(ticket.player)  # who may be marked or banned by now
        if taker is None or taker.banned:
            return None
        for most in _READS:
            found = await self._store.runs.nearest(
                ticket.variant, taker.machine, ticket.rating, most
            )
            for _, run in sorted(
                (abs(r - ticket.rating) // _NEAR, run) for run, r in found.items()
            ):
                if run.player not in passed and await self._take(run, taker, passed):
                    return run.code
            if len(found) < most:
                break
        return None

    async def give_back(self, code: str, id: str) -> None:
        """Free a run whose taker left the queue before they heard of it."""

        def decide(race: Race) -> list[Transition]:
            return [Unseated(id)] if race.has(id) and not race.seats[id].start else []

        async with self._replicas.peek(code) as replica:
            if replica and await replica.change(decide):
                await self._referee.schedule(replica)

    async def of(self, id: str) -> list[WaitingRun]:
        """The player's runs that are over, in races that are not. Oldest first."""
        return [
            WaitingRun(
                code=race.code,
                variant=race.rules.variant,
                kind=race.origin.kind,
                progress=race.seats[id].best,
                ms=race.seats[id].best_ms,
                at=race.went_first_at,
                expires=going_first.expires(race),
            )
            for race in await self._races_of(id)
            if going_first.is_pending(race, race.seats[id])
        ]

    async def withdraw_all(self, id: str) -> None:
        """Call off the runs of a player who is being deleted."""
        for run in await self._store.runs.of(id):
            async with self._replicas.peek(run.code) as replica:
                if replica:
                    await self._referee.expect_step(run.code, "racing")
                    await replica.change(partial(going_first.withdraw, id=id))
                    await self._referee.schedule(replica)

    async def _races_of(self, id: str) -> list[Race]:
        races = []
        for run in await self._store.runs.of(id):
            async with self._replicas.peek(run.code) as replica:
                race = replica.race if replica else None
                if race and race.first and race.first.id == id and race.phase == "racing":
                    races.append(race)
                elif self._store.clock.now() >= run.at + _BEGIN_MS:
                    await self._store.runs.remove(run)
        return races

    async def _take(self, run: StoredRun, taker: Account, passed: set[str]) -> bool:
        store, id = self._store, taker.id
        if await store.blocks.between(id, run.player):
            passed.add(run.player)
            return False
        owner = await store.players.get(run.player)
        if owner is None or owner.banned or owner.machine != taker.machine:
            await filing.file_run(store, run)  # a change to the account may not have moved it yet
            return False
        skill = await store.players.skill(id, run.variant)
        seated = Seated(id, taker.player.name, ready=True, skill=skill, machine=taker.machine)

        def decide(race: Race) -> list[Transition]:
            is_free = going_first.is_waiting(race) and store.clock.now() < going_first.expires(race)
            return [*seating.rename(race, owner.player), seated] if is_free else []

        async with self._replicas.peek(run.code) as replica:
            if replica is None or replica.race.phase == "finished":
                await store.runs.withdraw(run)
                return False
            await self._referee.expect_step(run.code, "racing")
            is_taken = bool(await replica.change(decide))
            await self._referee.schedule(replica)
            return is_taken


def quick_rules(variant: str) -> Rules:
    limit = VARIANTS[variant].time_limit_ms
    return Rules(variant=variant, time_limit_ms=limit, sealed=True, listed=True)


def _too_many() -> Refusal:
    return Refusal(
        "too_many_runs", "You can have {most} runs waiting in each game.", most=MAX_WAITING_RUNS
    )
