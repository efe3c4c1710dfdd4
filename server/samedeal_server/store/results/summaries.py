"""A long history's summary: named pages, and a stamp that says which results they were made of."""

from collections.abc import Collection, Iterable
from itertools import chain
from typing import NamedTuple, TypeAlias

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script, Word

_LOOK, _WRITE = Script("results/summary_look"), Script("results/summary_write")

Pages: TypeAlias = dict[str, bytes]


class Stamp(NamedTuple):
    """Identifies a state of a history by two counts: of results, and of strikes."""

    results: int
    strikes: int
    version: str

    @property
    def before_last(self) -> "Stamp":
        return self._replace(results=self.results - 1)

    def __str__(self) -> str:
        return f"{self.results} {self.strikes} {self.version}"


class SummaryStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def look(self, id: str, version: str, *names: str) -> tuple[Stamp, Stamp | None, Pages]:
        """The stamp of the results as they are, that of the summary, and those of its pages."""
        results, strikes, (stamp, *found) = await self._link.call(*_LOOK(_keys(id), *names))
        made = None
        if stamp:
            words = stamp.decode().split(" ")
            made = Stamp(int(words[0]), int(words[1]), words[2])
        return Stamp(results, strikes, version), made, _pages(names, found)

    async def read(self, id: str, names: Collection[str]) -> Pages:
        found = await self._link.call("HMGET", keys.summary(id), *names) if names else []
        return _pages(names, found)

    async def write(self, id: str, stamp: Stamp, pages: Pages, onto: Stamp | None = None) -> None:
        """Replace the summary, or change the one stamped `onto`, if `stamp` still holds."""
        arguments = stamp.results, stamp.strikes, str(stamp), str(onto or "")
        words: Iterable[Word] = chain.from_iterable(pages.items())
        await self._link.call(*_WRITE(_keys(id), *arguments, *words))


def _keys(id: str) -> list[str]:
    return [keys.player(id), keys.results(id), keys.summary(id)]


def _pages(names: Iterable[str], found: list[bytes | None]) -> Pages:
    return {name: page for name, page in zip(names, found, strict=True) if page}
