"""Notifications by Web Push, which reach a browser whose player is not looking at the site."""

from typing import Literal

from samedeal_protocol.base import Model


class PushKey(Model):
    type: Literal["push_key"] = "push_key"
    key: str  # the `applicationServerKey` to subscribe with, in base64url


class NotifiedDevice(Model):
    """A device that gets notifications, as its player's export shows it."""

    name: str
    endpoint: str
    language: str
    time_zone: str
    hour: int | None  # of the streak's reminder
