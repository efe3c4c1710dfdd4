"""Reminds a player, at the hour that they picked, of a daily that would keep their streak."""

import asyncio
from datetime import timedelta
from functools import partial

from samedeal_server.games import VARIANTS
from samedeal_server.services import parsing
from samedeal_server.services.notifications import subscriptions, wording
from samedeal_server.services.notifications.notifier import Notifier
from samedeal_server.services.people import tokens
from samedeal_server.services.results import streaks
from samedeal_server.services.results.histories import Histories
from samedeal_server.store.people.credentials import StoredCredentials, Subscription
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer

_LATEST_MS = 60 * 60 * 1000  # after an outage, nobody is woken at an hour that they did not pick


async def on_timer(store: Store, histories: Histories, notifier: Notifier, timer: Timer) -> bool:
    id, now = timer.subject, await store.clock.read()
    if _soonest(await store.credentials.get(id)) is None:
        return True
    variant = await _game_at_stake(store, histories, id, now)
    due, soonest = await tokens.change(store, id, None, partial(_take_due, now))
    if due and variant:
        midnight = parsing.end_of(parsing.day_of(now))
        notifier.notify(id, due, partial(wording.of_streak, variant), midnight)
    if soonest:
        await store.timers.set(timer, soonest)
    return soonest is None


async def forget(store: Store, id: str) -> None:
    await store.timers.remove(id, "streak")


def _take_due(now: int, holder: tokens.Holder) -> tuple[list[Subscription], int | None]:
    """Move due reminders on by a day. If two servers fire one timer, only one finds them due."""
    due = []
    for each in subscriptions.of(holder.credentials):
        if each.remind_at and each.remind_at <= now:
            if now - each.remind_at < _LATEST_MS:
                due.append(each)
            each.remind_at = subscriptions.next_reminder(each, now)
    return due, _soonest(holder.credentials)


def _soonest(stored: StoredCredentials) -> int | None:
    return min(
        (each.remind_at for each in subscriptions.of(stored) if each.remind_at), default=None
    )


async def _game_at_stake(store: Store, histories: Histories, id: str, now: int) -> str | None:
    """The game of the player's longest streak, if they have begun no daily today."""
    today = parsing.day_of(now)
    totals = (await histories.of(id, "owner")).totals
    totals = await streaks.with_running_attempts(store, id, totals)
    if today - timedelta(1) not in totals.streak.latest:
        return None
    if any(await asyncio.gather(*(store.dailies.attempts(name, today, [id]) for name in VARIANTS))):
        return None
    return max(totals.games, key=lambda name: totals.games[name].streak.on(today), default=None)
