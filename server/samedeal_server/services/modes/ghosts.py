"""Races against a recorded run."""

import asyncio

from samedeal_protocol.api import GhostRun, GhostTry
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.games import VARIANTS
from samedeal_server.race.events import GHOST_PREFIX, Aided, Seated, Terms
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.services.dialect import Dialect
from samedeal_server.services.live.referee import Referee
from samedeal_server.services.live.replays import run_in
from samedeal_server.store.results import StoredTry
from samedeal_server.store.store import Store

_TRIES_SHOWN = 100


async def challenge(
    store: Store, referee: Referee, player: Player, source: Race, whose: str | None
) -> str:
    run, terms = _run(source, whose), source.terms
    ghost = GHOST_PREFIX + run.id
    code = await referee.open(
        Terms(
            kind="ghost",
            variant=terms.variant,
            seed=terms.seed,
            expires=store.clock.now() + KEEP_MS,
            time_limit_ms=terms.time_limit_ms,
            undo=terms.undo,
            difficulty=terms.difficulty,
            play_out=True,
            ghost_of=source.code,
        ),
        Seated(player.id, player.name, ready=True),
        Seated(ghost, run.name, ready=True, machine=run.machine),
        *([Aided(ghost)] if run.aided else []),
    )
    # Noted now, as a race that is walked away from may never close. Its result replaces this.
    if store.format.is_current:
        begun = StoredTry(
            code=code,
            ghost_code=source.code,
            variant=terms.variant,
            at=store.clock.now(),
            player=player.id,
            progress=0,
            ms=0,
            beat=False,
            finished=False,
        )
        await store.results.add_try(run.id, begun)
    return code


async def describe(store: Store, dialect: Dialect, source: Race, whose: str | None) -> GhostRun:
    run = _run(source, whose)
    return GhostRun(
        code=source.code,
        variant=source.terms.variant,
        goal=VARIANTS[source.terms.variant].goal,
        player=Player(id=run.id, name=run.name, machine=run.machine),
        progress=run.best,
        ms=run.best_ms,
        aided=run.aided,
        tries=await tries(store, dialect, run.id, source.code),
    )


async def tries(
    store: Store,
    dialect: Dialect,
    owner: str,
    code: str | None = None,
    most: int | None = _TRIES_SHOWN,
) -> list[GhostTry]:
    """Who has raced the owner's runs, or the one in race `code`, newest first."""
    found = await store.results.tries_against(owner)
    found = [each for each in found if code in (None, each.ghost_code)]
    # A protocol 1 client would say of an unfinished try that it fell short.
    found = [each for each in found if each.finished or not dialect.is_first]
    found = [each for each in found if dialect.shows(each.variant)][:most]
    players = await store.players.shown(each.player for each in found)
    if most:  # without a limit it is an export, which leaves nothing out
        banned = await store.players.banned(players)
        found = [each for each in found if each.player not in banned]
    sources = {each.ghost_code for each in found}
    results = await asyncio.gather(*(store.results.get(owner, source) for source in sources))
    runs = {(run.code, run.progress, run.ms) for run in results if run}

    def shown(each: StoredTry) -> GhostTry:
        tied = each.finished and (each.ghost_code, each.progress, each.ms) in runs
        return GhostTry.model_validate(dict(each) | {"player": players[each.player], "tied": tied})

    return [*map(shown, found)]


def _run(source: Race, whose: str | None) -> Seat:
    run = run_in(source, whose)
    if not run.person:
        raise Refusal("not_allowed", "Only a person's run can be raced as a ghost.")
    return run
