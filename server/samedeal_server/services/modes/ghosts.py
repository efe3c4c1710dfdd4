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


async def describe(store: Store, source: Race, whose: str | None) -> GhostRun:
    run, code = _run(source, whose), await store.replay_codes.of(source.code, source.terms.kind)
    tried = await tries(store, run.id, source.code)
    return GhostRun(
        code=code,
        variant=source.terms.variant,
        goal=VARIANTS[source.terms.variant].goal,
        player=Player(id=run.id, name=run.name, machine=run.machine),
        progress=run.best,
        ms=run.best_ms,
        aided=run.aided,
        tries=[each.model_copy(update={"ghost_code": code}) for each in tried],
    )


async def tries(
    store: Store, owner: str, code: str | None = None, most: int = _TRIES_SHOWN
) -> list[GhostTry]:
    """Who has raced the owner's runs, or the one in race `code`, newest first."""
    found = await store.results.tries_against(owner, code, 0, most)
    banned = await store.players.banned(each.player for each in found)
    return await _described(store, owner, [each for each in found if each.player not in banned])


async def all_tries(store: Store, owner: str, offset: int, limit: int) -> list[GhostTry]:
    """A part of the tries for the owner's export, which leaves nobody out."""
    found = await store.results.tries_against(owner, None, offset, limit)
    return await _described(store, owner, found)


async def _described(store: Store, owner: str, found: list[StoredTry]) -> list[GhostTry]:
    players = await store.players.shown(each.player for each in found)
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
