"""Waits for the scheduled backups' status."""

from samedeal_server.services.backups import TIMER
from samedeal_server.store import keys
from tests.support.sockets import poll


async def status(server, holds):
    """The status once it holds, and nobody is at work on a backup."""

    async def read():
        backups = server.services.store.backups
        found = await backups.status()
        if holds(found) and await backups.lock("test"):
            await backups.unlock("test")
            return found
        return None

    return await poll(read)


async def saved_at(server, at):
    return await status(server, lambda found: found.saved and found.saved.at == at)


def timer(store):
    return store.command("ZSCORE", keys.TIMERS, " ".join(TIMER))
