"""What a tournament needs only while it runs: each entrant's race, and who is connected."""

from collections.abc import Collection
from typing import NamedTuple

from samedeal_server.competition.tournament.events import RoundScore
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_ASSIGN, _REPORT = Script("tournaments/assign"), Script("tournaments/report")
_ATTEND = Script("tournaments/attend")
_ACTIVE = "active:"  # with a process: the last move of its entrants who are still playing


class Run(NamedTuple):
    """A copy of how a race stands, for the live ranking. The race's own log is the truth."""

    score: RoundScore
    seq: int = 0
    is_final: bool = False

    def stored(self) -> str:
        _, code, progress, ms = self.score
        return f"{code} {2 * self.seq + self.is_final} {progress} {ms}"


class Sighting(NamedTuple):
    """When an entrant was last known to be connected to a process."""

    id: str
    process: str
    at: int
    has_left: bool


class RoundStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def race_of(self, code: str, round: int, id: str) -> str | None:
        found = await self._link.call("HGET", keys.tournament_runs(code, round), id)
        return _run(id.encode(), found).score.code if found else None

    async def assign(self, code: str, round: int, new: RoundScore, lost: str | None) -> str | None:
        """Give an entrant a race if they lack one. Returns its code; None after the close."""
        places = [keys.tournament(code), keys.tournament_runs(code, round)]
        found = await self._link.call(
            *_ASSIGN(places, round, new.id, Run(new).stored(), lost or "")
        )
        return _run(new.id.encode(), found).score.code if found else None

    async def report(self, code: str, round: int, runs: Collection[Run]) -> None:
        if runs:
            words = (word for run in runs for word in (run.score.id, run.stored()))
            await self._link.call(*_REPORT([keys.tournament_runs(code, round)], *words))

    async def runs(self, code: str, round: int) -> dict[str, Run]:
        found = await self._pairs(keys.tournament_runs(code, round))
        return {(run := _run(id, text)).score.id: run for id, text in found}

    async def arrive(self, code: str, process: str, id: str, now: int) -> None:
        await self._attend(code, process, now, f"{process} {id}", "")

    async def depart(self, code: str, process: str, id: str, at: int) -> None:
        await self._attend(code, f"{process} {id}", at)

    async def stay(self, code: str, process: str, now: int, active_at: int) -> None:
        """Record that a process's entrants are still here, in case the process dies."""
        await self._attend(code, process, now, _ACTIVE + process, active_at)

    async def last_active(self, code: str) -> int:
        """The latest `active_at` of all processes."""
        found = await self._pairs(keys.tournament_attendance(code))
        prefix = _ACTIVE.encode()
        return max((int(at) for field, at in found if field.startswith(prefix)), default=0)

    async def sightings(self, code: str) -> list[Sighting]:
        found = dict(await self._pairs(keys.tournament_attendance(code)))
        sightings = []
        for field, left in found.items():
            process, _, id = field.partition(b" ")
            if id:
                at = int(left or found[process])
                sightings.append(Sighting(id.decode(), process.decode(), at, bool(left)))
        return sightings

    async def clear(self, code: str, round: int) -> None:
        await self._link.call(
            "UNLINK", keys.tournament_runs(code, round), keys.tournament_attendance(code)
        )

    async def _attend(self, code: str, *fields: str | int) -> None:
        places = [keys.tournament(code), keys.tournament_attendance(code)]
        await self._link.call(*_ATTEND(places, *fields))

    async def _pairs(self, key: str) -> list[tuple[bytes, bytes]]:
        found = await self._link.call("HGETALL", key)
        if isinstance(found, dict):  # as a cluster's client gives it
            return list(found.items())
        return list(zip(found[::2], found[1::2], strict=True))


def _run(id: bytes, text: bytes) -> Run:
    code, age, progress, ms = text.split()
    seq, is_final = divmod(int(age), 2)
    return Run(RoundScore(id.decode(), code.decode(), int(progress), int(ms)), seq, bool(is_final))
