"""Times pairing a player with a waiting run, among few runs and among many."""

import random
import secrets
import time
from statistics import median

from bench.faults.games import USUAL
from bench.going_first.site import open_site, opening
from samedeal_server.pacing import in_batches
from samedeal_server.race import events, going_first
from samedeal_server.race.origins import QuickMatch
from samedeal_server.race.race import Race
from samedeal_server.services.modes.runs import quick_rules
from samedeal_server.store.people.players import Account
from samedeal_server.store.races.runs import StoredRun
from samedeal_server.store.races.tickets import Ticket
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer


async def pairing_seconds(seed: int, waiting: int, pairings: int) -> float:
    """The median time to find a run and seat its taker. Each run that is taken is replaced."""
    dice, times = random.Random(seed), []

    def rating() -> int:
        return round(dice.gauss(1500, 200))

    async with open_site() as (server, clock):
        store = server.services.store
        await in_batches(lambda _: _leave_run(store, rating()), range(waiting))
        for serial in range(pairings):
            id = await _new_player(store)
            ticket = Ticket(id, USUAL, rating(), clock.now, False, "", serial)
            began = time.perf_counter()
            code = await server.services.runs.take(ticket, {id})
            times.append(time.perf_counter() - began)
            await _leave_run(store, rating())
            assert code and await store.runs.counts([USUAL], machine=False) == {USUAL: waiting}
    return median(times)


async def _new_player(store: Store) -> str:
    return (await store.players.add(Account(secrets.token_hex(5), "Guest", "", 0))).id


async def _leave_run(store: Store, rating: int) -> None:
    """Store what going first would, without the sockets."""
    (seed, line), now = opening(USUAL), store.clock.now()
    id, race = await _new_player(store), Race(secrets.token_hex(6))
    race.rules = quick_rules(USUAL)
    log: list[events.Transition] = [
        events.Opened(race.rules, events.Deal(seed), QuickMatch(), now),
        events.Seated(id, "Guest", ready=True, skill=events.Skill(rating)),
        events.WentFirst(id),
        events.Carried(id, tuple((0, move, ()) for move in line)),
        events.Retired(id),
        events.Recorded(id),
    ]
    await store.races.append(race, log)
    await store.timers.set(Timer(race.code, "racing"), now + going_first.WAIT_MS)
    await store.runs.note(run := StoredRun(now, race.code, id, USUAL, is_offered=True))
    await store.runs.offer(run, rating, machine=False)
