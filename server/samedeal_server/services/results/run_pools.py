"""Keeps the store's lists of waiting runs in step with their races."""

from samedeal_server.race import going_first
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.results import filing
from samedeal_server.services.results.judging import Judging
from samedeal_server.store.races.runs import StoredRun
from samedeal_server.store.store import Store


async def update(store: Store, judging: Judging, replica: Replica) -> None:
    """Offer the race's first run to the queue, or take it back. Safe to repeat."""
    race = replica.race
    if (first := race.first) is None:
        return
    is_offered = going_first.is_waiting(race) and not race.origin.is_hosted
    run = StoredRun(race.went_first_at, race.code, first.id, race.rules.variant, is_offered)
    if is_offered:
        await judging.mark_run(race, first)  # first, so that no person is paired with a machine
    if race.phase == "finished":
        await store.runs.remove(run)
    else:
        await store.runs.note(run)
    await filing.file_run(store, run)
