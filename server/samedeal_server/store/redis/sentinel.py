"""Finds the primary through Sentinel: redis+sentinel://[USER:PASSWORD@]HOST[:PORT],…/NAME[/DB]."""

from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import Redis
from redis.asyncio.connection import parse_url
from redis.asyncio.sentinel import Sentinel

_PORT = 26379
_PATIENCE_SECONDS = 1  # for each sentinel, before the next is asked


def names_sentinels(url: str) -> bool:
    return urlsplit(url).scheme in ("redis+sentinel", "rediss+sentinel")


def connect(url: str) -> tuple[Redis, list[Redis]]:
    """A client of whichever server is the primary, and the sentinels' own clients."""
    parts = urlsplit(url)
    login, _, hosts = parts.netloc.rpartition("@")
    name, _, db = parts.path.strip("/").partition("/")
    if not name:
        raise ValueError("the primary's name is missing")
    settings: dict[str, Any] = dict(parse_url(f"redis://{login}@/{db}?{parts.query}"))
    if parts.scheme.startswith("rediss"):
        settings["ssl"] = True
    own = {key: value for key, value in settings.items() if key.startswith("ssl")}
    own |= {
        "password": settings.pop("sentinel_password", None),
        "socket_timeout": _PATIENCE_SECONDS,
        "socket_connect_timeout": _PATIENCE_SECONDS,
        "protocol": 2,
    }
    addresses = (urlsplit(f"//{host}") for host in hosts.split(","))
    watchers = Sentinel(
        [(each.hostname or "", each.port or _PORT) for each in addresses], sentinel_kwargs=own
    )
    return watchers.master_for(name, protocol=2, **settings), watchers.sentinels
