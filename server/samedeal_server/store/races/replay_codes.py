"""Replay codes: a second code for a finished race, which opens its replay and not its room."""

from samedeal_protocol.codes import random_code
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_NAME, _RESERVE = Script("races/replay_code"), Script("reserve_code")
_MARK = b"replay of "
# No rematch follows a daily, a round or a ghost, and only its players can join a quick match's.
_KINDS_WITH_A_ROOM = ("room", "solo", "practice")


class ReplayCodeStore:
    """Hands out replay codes, from the same set of codes as races and tournaments."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def of(self, code: str, kind: str) -> str:
        """The code under which a finished race is shared. It is chosen when first asked for."""
        if kind not in _KINDS_WITH_A_ROOM:
            return code
        taken = ""
        while True:
            new = random_code()
            named = await self._link.call(*_NAME([keys.race(code)], taken, new))
            if named is None:
                return code  # there is no such race, so it leads nowhere
            replay: str = named.decode()
            # Reserved second, and every time, so that a crash between the two steps does no harm.
            mark = _MARK + code.encode()
            is_new = await self._link.call(*_RESERVE([keys.race(replay)], mark))
            if is_new or await self.race_of(replay) == code:
                return replay
            taken = replay

    async def race_of(self, code: str) -> str:
        """The race that a replay code stands for. Any other code stands for itself."""
        mark: bytes = await self._link.call("HGET", keys.race(code), "revision") or b""
        return mark.removeprefix(_MARK).decode() if mark.startswith(_MARK) else code
