"""Which server processes are alive."""

import secrets

from samedeal_server.store import keys
from samedeal_server.store.format import VERSION
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_BEAT = Script("beat")
SILENCE_MS = 5000  # after which a process is taken for dead


def new_process() -> str:
    """A new process id, which begins with the store format that this code uses."""
    return f"{VERSION}-{secrets.token_hex(4)}"


def format_of(process: str) -> int:
    format, dash, _ = process.partition("-")
    return int(format) if dash else 1


class ProcessStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def beat(self, process: str, silence_ms: int) -> set[str]:
        """Record that this process is alive, and return all that are. It also tests the store."""
        living = await self._link.call(*_BEAT([keys.PROCESSES], process, silence_ms))
        return {each.decode() for each in living}

    async def living(self) -> set[str]:
        """The living processes, without joining them: for a command that is not a server."""
        return await self.beat("", SILENCE_MS)
