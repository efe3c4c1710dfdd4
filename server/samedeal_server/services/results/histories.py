"""A player's totals and a page of their results, at one cost however much they have played.

A short history is added up when it is read. A long one has a stored summary, which each new result
is added to. If the results change in any other way, another process makes the summary again.
"""

from collections.abc import AsyncIterator
from functools import partial
from itertools import count
from typing import NamedTuple

from samedeal_server.pacing import BATCH
from samedeal_server.runtime.cache import Builds
from samedeal_server.runtime.tasks import Tasks
from samedeal_server.services.results import summary
from samedeal_server.services.results.summary import Viewer
from samedeal_server.services.results.totals import Tally, Totals, added, tallied
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim
from samedeal_server.store.results.results import StoredResult, in_order
from samedeal_server.store.results.summaries import Pages, Stamp
from samedeal_server.store.store import Store

LONG = 100  # results


class History(NamedTuple):
    totals: Totals
    page: list[StoredResult]  # newest first
    variant: str | None = None  # the one game that the page is of


class Whole(NamedTuple):
    """A full history for export, as raw rows: so many models would block the event loop."""

    totals: Totals  # without the rivals
    rivals: list[tuple[str, int, int, int, int]]  # an id, then a tally
    rows: list[bytes]  # newest first


class Histories:
    def __init__(self, store: Store, tasks: Tasks, solving: Solving) -> None:
        self._store, self._tasks, self._solving = store, tasks, solving
        self._made: Builds[Pages] = Builds(tasks)

    async def of(
        self, id: str, viewer: Viewer, offset: int = 0, limit: int = 0, variant: str | None = None
    ) -> History:
        """With a `variant`, the page has only that game's results."""
        results, summaries = self._store.results, self._store.summaries
        now, made, pages = await summaries.look(id, summary.VERSION, summary.totals_page(viewer))
        if now.results <= LONG:
            found = summary.shown(await results.of(id), viewer)
            page = [each for each in reversed(found) if variant in (None, each.variant)]
            return History(
                added(Totals(), found, tallied({}, found)), page[offset:][:limit], variant
            )
        if made != now:
            pages = await self._make(id, now)
        totals = summary.totals_in(pages, viewer)
        numbers = range(summary.played(totals, variant))[::-1][offset:][:limit]
        if made == now:
            pages = await summaries.read(
                id, {summary.codes_page(viewer, variant, n) for n in numbers}
            )
        codes = summary.codes_in(pages, viewer, variant, numbers)
        return History(totals, await results.some(id, codes), variant)

    async def results(
        self, id: str, viewer: Viewer, variant: str | None
    ) -> AsyncIterator[StoredResult]:
        """Every result, newest first, read a page at a time."""
        last = None
        for offset in count(0, BATCH):
            if not (page := (await self.of(id, viewer, offset, BATCH, variant)).page):
                return
            for result in page:
                if last is None or result.order < last:  # a new result moves the pages along
                    last = result.order
                    yield result

    async def tallies(self, id: str, rivals: list[str]) -> dict[str, Tally]:
        """The player's record against at least those of the `rivals` whom they have raced."""
        if not (names := summary.rivals_pages(rivals)):
            return {}
        now, made, pages = await self._store.summaries.look(id, summary.VERSION, *names)
        if now.results <= LONG:
            return tallied({}, await self._store.results.of(id))
        return summary.tallies_in(pages if made == now else await self._make(id, now), names)

    async def whole(self, id: str) -> Whole:
        rows = await self._store.results.rows(id)
        if len(rows) <= LONG:
            return _whole(rows)
        return await self._solving.slow.run(partial(_whole, rows), Claim("profiles"))

    async def note(self, id: str, code: str) -> None:
        """Add a race's result to the player's summary. Safe to repeat."""
        store, first = self._store, (summary.LAST, *map(summary.totals_page, summary.VIEWERS))
        now, made, pages = await store.summaries.look(id, summary.VERSION, *first)
        if now.results <= LONG or made == now:
            return
        result = await store.results.get(id, code)
        if result and made == now.before_last and summary.is_next(pages, result):
            pages |= await store.summaries.read(id, summary.needed(pages, result))
            await store.summaries.write(id, now, summary.written(pages, [result]), onto=made)
        else:
            self._tasks.spawn(self._make(id, now))

    async def _make(self, id: str, stamp: Stamp) -> Pages:
        async def make() -> Pages:
            job = partial(_summarised, await self._store.results.rows(id))
            pages = await self._solving.slow.run(job, Claim("profiles"))
            await self._store.summaries.write(id, stamp, pages)
            return pages

        return await self._made.get((id, stamp), make)


def _summarised(rows: list[bytes]) -> Pages:
    return summary.written({}, in_order(StoredResult.read_all(rows)))


def _whole(rows: list[bytes]) -> Whole:
    results = summary.shown(in_order(StoredResult.read_all(rows)), "owner")
    totals = added(Totals(), results, tallied({}, results), whole=True)
    rivals, totals.rivals = [(id, *tally) for id, tally in totals.rivals.items()], {}
    return Whole(totals, rivals, [each.stored() for each in reversed(results)])
