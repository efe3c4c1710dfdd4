"""Races against a recorded run."""

from samedeal_protocol.api import GhostRun
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.games import VARIANTS
from samedeal_server.race.events import GHOST_PREFIX, Aided, Deal, Opened, Rules, Seated
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.origins import Ghost
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replays import run_in
from samedeal_server.services.results.ghost_tries import tries
from samedeal_server.store.results.results import StoredTry
from samedeal_server.store.store import Store


async def challenge(
    store: Store, referee: Referee, player: Player, source: Race, whose: str | None
) -> str:
    run, old = _run(source, whose), source.rules
    rules = Rules(variant=old.variant, time_limit_ms=old.time_limit_ms, undo=old.undo)
    deal = Deal(source.deal.seed, source.deal.difficulty)
    ghost = GHOST_PREFIX + run.id
    code = await referee.open(
        Opened(rules, deal, Ghost(source=source.code), store.clock.now() + KEEP_MS),
        Seated(player.id, player.name, ready=True),
        Seated(ghost, run.name, ready=True, machine=run.machine),
        *([Aided(ghost)] if run.aided else []),
    )
    # Store the try now, since an abandoned race may never close. The result replaces it.
    begun = StoredTry(
        code=code,
        ghost_code=source.code,
        variant=rules.variant,
        at=store.clock.now(),
        player=player.id,
        progress=0,
        ms=0,
        beat=False,
        finished=False,
    )
    await store.results.add_try(run.id, begun)
    return code


async def describe(store: Store, source: Race, whose: str | None) -> GhostRun:
    run, code = _run(source, whose), await store.replay_codes.of(source.code, source.origin.kind)
    tried = await tries(store, run.id, source.code)
    return GhostRun(
        code=code,
        variant=source.rules.variant,
        goal=VARIANTS[source.rules.variant].goal,
        player=Player(id=run.id, name=run.name, machine=run.machine),
        progress=run.best,
        ms=run.best_ms,
        aided=run.aided,
        tries=[each.model_copy(update={"ghost_code": code}) for each in tried],
    )


def _run(source: Race, whose: str | None) -> Seat:
    run = run_in(source, whose)
    if not run.person:
        raise Refusal("not_allowed", "Only a person's run can be raced as a ghost.")
    return run
