"""Puts a player's rankings and runs among people or among machines, or removes them if banned."""

from samedeal_server.games import VARIANTS
from samedeal_server.services.results import ratings
from samedeal_server.store.races.runs import StoredRun
from samedeal_server.store.results.results import StoredResult
from samedeal_server.store.store import Store


async def file_all(store: Store, id: str) -> None:
    for result in await store.results.of(id):
        await file_daily(store, id, result)
    for run in await store.runs.of(id):
        await file_run(store, run)
    for variant in VARIANTS:
        await ratings.sync_ladder(store, id, variant)


async def file_daily(store: Store, id: str, result: StoredResult) -> None:
    """Copy a daily's result to the leaderboards, and again if its player changed meanwhile."""
    if (day := result.ranked_day) is None:
        return
    machine = await _is_machine(store, id)
    while True:
        run = None if machine is None else (result.progress, result.ms)
        await store.rankings.enter(result.variant, day, id, run, bool(machine), result.undos)
        written, machine = machine, await _is_machine(store, id)
        if machine == written:
            return


async def file_run(store: Store, run: StoredRun) -> None:
    """Put a run in its pool or take it out, and again if its player changed meanwhile."""
    id = run.player
    while run.is_offered and (machine := await _is_machine(store, id)) is not None:
        await store.runs.offer(run, (await store.players.skill(id, run.variant)).rating, machine)
        if machine == await _is_machine(store, id):
            return
    await store.runs.withdraw(run)


async def _is_machine(store: Store, id: str) -> bool | None:
    """Whether the player is a machine. None if banned or deleted, and so on no leaderboard."""
    account = await store.players.get(id)
    return account.machine if account and not account.banned else None
