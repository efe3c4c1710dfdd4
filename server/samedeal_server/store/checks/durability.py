"""Finds the settings by which a Redis could lose what it has acknowledged, and their remedies."""

import asyncio
import shlex

from redis.exceptions import AuthenticationError, NoPermissionError, ResponseError

from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.batcher import cause
from samedeal_server.store.redis.topology import FAILURES, Address, Topology

_SAFE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


async def risks(topology: Topology) -> list[str]:
    """For each primary, and each replica that may become one: what is wrong and how to mend it."""
    try:
        primaries, replicas = await topology.servers()
        found = await asyncio.gather(
            *(_risk(topology, address) for address in primaries),
            *(_risk_if_alive(topology, address) for address in replicas),
        )
    except FAILURES as error:
        raise StoreUnavailable(f"Cannot reach Redis: {cause(error)}") from error
    return [risk for risk in found if risk]


async def _risk_if_alive(topology: Topology, replica: Address) -> str | None:
    """A replica's risk, if any. None if it is down, which must not stop a server starting."""
    try:
        return await _risk(topology, replica, "The replica")
    except FAILURES:
        return None


async def _risk(topology: Topology, address: Address | None, role: str = "Redis") -> str | None:
    settings = topology.settings | (address._asdict() if address else {})
    if "path" in settings:
        where, cli = settings["path"], ["redis-cli", "-s", settings["path"]]
    else:
        host, port = settings.get("host", "localhost"), settings.get("port", 6379)
        where, cli = f"{host}:{port}", ["redis-cli", "-h", host, "-p", str(port)]

    def command(*words: str) -> str:
        return f"\n  {shlex.join([*cli, *words])}"

    unreadable = f"{role} at {where} does not let its settings be read"
    try:
        async with topology.client(address) as client:
            actual = await client.config_get(*_SAFE)
    except NoPermissionError:
        user = settings.get("username", "default")
        return f"{unreadable}. Allow it:{command('ACL', 'SETUSER', user, '+config|get')}"
    except (ResponseError, AuthenticationError) as error:  # hosted stores often remove CONFIG
        return f"{unreadable}: {cause(error)}"
    if not (wrong := [name for name, safe in _SAFE.items() if actual.get(name) != safe]):
        return None
    has = ", ".join(f"{name} {actual.get(name, 'hidden')}" for name in wrong)
    remedy = command("CONFIG", "SET", *(word for name in wrong for word in (name, _SAFE[name])))
    return f"{role} at {where} has {has}. Mend it:{remedy}{command('CONFIG', 'REWRITE')}"
