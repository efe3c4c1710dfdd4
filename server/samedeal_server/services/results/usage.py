"""Counts how the site is used, day by day, and reads the counts back."""

import asyncio
from collections import defaultdict
from datetime import date, timedelta

from samedeal_protocol.api import BackupState, Usage, UsageDay
from samedeal_server.pacing import in_batches, paced
from samedeal_server.race.race import Race
from samedeal_server.runtime.tasks import Tick
from samedeal_server.services.parsing import DAY_MS, day_of
from samedeal_server.store.races.tickets import Ticket
from samedeal_server.store.store import Store

_TICKS_BETWEEN_LOOKS = 600  # at whether the day has its sample of memory
_GROWTH_DAYS = 30
_OVERDUE_MS = DAY_MS + 2 * 3_600_000  # a day between backups, and time to take one


async def count(store: Store, race: Race) -> None:
    """Count a closed race and its players. Call it before their results are recorded."""
    ids = [seat.id for seat in race.people]
    are_new = await asyncio.gather(*map(store.usage.is_new, ids))
    things = {id: ["new" if new else "returning"] for id, new in zip(ids, are_new, strict=True)}
    await store.usage.count(day_of(race.closed_at), things | {race.code: _counters(race)})


async def count_unmet(store: Store, ticket: Ticket, at: int) -> None:
    """Count a wait in the queue that ended with no rival: the player took a bot, or left."""
    if not ticket.machine:
        thing = f"queue {ticket.process} {ticket.serial}"
        await store.usage.count(day_of(at), {thing: ["quick_matches"]})


async def sample_memory(store: Store, tick: Tick) -> None:
    await tick.wait(_TICKS_BETWEEN_LOOKS)
    await store.usage.sample_memory(day_of(store.clock.now()))


async def report(store: Store, most_days: int) -> Usage:
    found, memory = await days(store, most_days), await store.usage.memory()
    return Usage(
        days=found,
        memory=memory.used,
        max_memory=memory.most,
        growth=_growth(await days(store, _GROWTH_DAYS + 1)),
        backups=await _backups(store),
    )


async def days(store: Store, most: int) -> list[UsageDay]:
    """The last days up to today, less those before the first with any record."""
    today = day_of(await store.clock.read())
    dates = [today - timedelta(ago) for ago in reversed(range(most))]
    counts = await in_batches(store.usage.of, dates)
    first = next((i for i, found in enumerate(counts) if found), most - 1)
    return [_day(dates[i], counts[i]) async for i in paced(range(first, most))]


def _counters(race: Race) -> list[str]:
    kind, is_alone = race.origin.kind, len(race.people) == 1
    has_bot = any(seat.bot for seat in race.seats.values())
    counters = [f"{race.rules.variant}:{'bot' if is_alone and has_bot else kind}"]
    if kind == "quick" and not any(seat.machine for seat in race.people):
        met = [] if is_alone else ["met_person"] if race.first else ["met_person", "met_live"]
        counters += ["quick_matches", *met] * len(race.people)  # once for each who queued
    return counters


def _day(day: date, counts: dict[str, int]) -> UsageDay:
    races: dict[str, dict[str, int]] = defaultdict(dict)
    for name, number in sorted(counts.items()):
        game, _, mode = name.partition(":")
        if mode:
            races[game][mode] = number
    new, returning = counts.get("new", 0), counts.get("returning", 0)
    return UsageDay(
        date=str(day),
        players=new + returning,
        new=new,
        returning=returning,
        races=races,
        quick_matches=counts.get("quick_matches", 0),
        met_person=counts.get("met_person", 0),
        met_live=counts.get("met_live", 0),
        memory=counts.get("memory"),
    )


def _growth(days: list[UsageDay]) -> int | None:
    samples = [(number, day.memory) for number, day in enumerate(days) if day.memory]
    if len(samples) < 2:
        return None
    (first, before), (last, after) = samples[0], samples[-1]
    return round((after - before) / (last - first))


async def _backups(store: Store) -> BackupState:
    status = await store.backups.status()
    saved, failure = status.saved, status.failure if status.is_failing else None
    return BackupState(
        saved_at=saved.at if saved else None,
        size=saved.size if saved else None,
        failed_at=failure.at if failure else None,
        cause=failure.cause if failure else None,
        is_overdue=saved is not None and store.clock.now() > saved.at + _OVERDUE_MS,
    )
