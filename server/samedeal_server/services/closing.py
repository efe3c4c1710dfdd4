"""The steps that follow the end of a race, in order. Each is safe to repeat."""

import asyncio

from samedeal_server.race.origins import Match, Retry
from samedeal_server.runtime.timers import TimerService
from samedeal_server.services.live import highlights
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.results import (
    mistakes,
    ratings,
    recording,
    result_news,
    run_pools,
    usage,
)
from samedeal_server.services.results.histories import Histories
from samedeal_server.services.results.judging import Judging
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer


async def after_close(
    store: Store, timers: TimerService, judging: Judging, histories: Histories, replica: Replica
) -> None:
    race = replica.race
    await store.shared_deals.note_over(race.code, race.opened)
    await run_pools.update(store, judging, replica)
    if race.cancelled:
        return
    await usage.count(store, race)  # before the results, by which it knows who is new
    if isinstance(race.origin, Retry):  # it began midway, so it leaves no result
        await mistakes.note_retry(store, race, race.origin.n)
        return
    await judging.mark_runs(replica)  # first, since a race with a machine rates no person
    await ratings.reassess(store, replica)
    await replica.change(ratings.rate)
    await recording.record(store, race)
    await recording.rebase(store, replica)
    await asyncio.gather(*(histories.note(seat.id, race.code) for seat in race.people))
    await result_news.post(store, race)
    await highlights.note(store, race)
    judging.look_for_scouts(race)
    if isinstance(race.origin, Match):
        await store.timers.ensure(Timer(race.code, "next_race"), race.closed_at)
        timers.wake()
