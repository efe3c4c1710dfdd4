"""Turns a device's notifications on and off."""

from datetime import datetime, time, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from samedeal_protocol.errors import Refusal
from samedeal_protocol.push import NotifiedDevice
from samedeal_protocol.requests import SubscribePush
from samedeal_server.services.notifications.sender import Sender
from samedeal_server.services.people import tokens
from samedeal_server.services.people.tokens import Holder
from samedeal_server.store.people.credentials import StoredCredentials, Subscription
from samedeal_server.store.store import Store
from samedeal_server.store.timers import Timer


async def subscribe(
    store: Store, sender: Sender, token: str, origin: str, request: SubscribePush
) -> None:
    subscription = await _read(sender, origin, request)
    subscription.remind_at = next_reminder(subscription, store.clock.now())
    holder, _ = await tokens.authenticate(store, token)
    if (device := holder.device(token)) is None:
        raise Refusal("bad_subscription", "Name your device in hello before you subscribe.")

    def keep(holder: Holder) -> None:
        _drop(holder, subscription.endpoint)  # the browser may have been another device before
        if device := holder.device(token):
            device.subscription = subscription

    if device.subscription != subscription:  # a page says it again each time it loads
        await tokens.change(store, holder.account.id, token, keep)
    if subscription.remind_at:
        await store.timers.by(Timer(holder.account.id, "streak"), subscription.remind_at)


async def unsubscribe(store: Store, id: str, token: str) -> None:
    def edit(holder: Holder) -> None:
        if device := holder.device(token):
            device.subscription = None

    await tokens.change(store, id, token, edit)


async def drop(store: Store, id: str, endpoint: str) -> None:
    await tokens.change(store, id, None, lambda holder: _drop(holder, endpoint))


def of(stored: StoredCredentials) -> list[Subscription]:
    return [device.subscription for device in stored.devices if device.subscription]


async def exported(store: Store, id: str) -> list[NotifiedDevice]:
    return [
        NotifiedDevice(name=device.name, **dict(device.subscription))
        for device in (await store.credentials.get(id)).devices
        if device.subscription
    ]


def next_reminder(subscription: Subscription, after: int) -> int | None:
    """When the device's clock next shows its hour, or skips it as summer time begins."""
    if subscription.hour is None:
        return None
    zone, hour = ZoneInfo(subscription.time_zone), time(subscription.hour)
    today = datetime.fromtimestamp(after / 1000, zone).date()
    times = (datetime.combine(today + timedelta(days), hour, zone) for days in (0, 1))
    return next(ms for each in times if (ms := int(each.timestamp()) * 1000) > after)


async def _read(sender: Sender, origin: str, request: SubscribePush) -> Subscription:
    if not sender.allows(request.endpoint):
        raise Refusal(
            "bad_subscription", "This server does not post to this browser’s push service."
        )
    try:
        ZoneInfo(request.time_zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal("bad_subscription", "This server does not know your time zone.") from None
    try:
        await sender.check_device_key(request.p256dh)
    except ValueError:
        raise Refusal("bad_subscription", "This browser’s key is not valid.") from None
    return Subscription(site=urlsplit(origin).hostname or "localhost", **dict(request))


def _drop(holder: Holder, endpoint: str) -> None:
    for device in holder.credentials.devices:
        if device.subscription and device.subscription.endpoint == endpoint:
            device.subscription = None
