"""Which server processes are alive."""

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_BEAT = Script("beat")


class ProcessStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def beat(self, process: str, silence_ms: int) -> set[str]:
        """Report for duty, and learn who else has. It writes, so it also tests the store."""
        living = await self._link.call(*_BEAT([keys.PROCESSES], process, silence_ms))
        return {each.decode() for each in living}
