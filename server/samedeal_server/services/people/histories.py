"""A player's totals and a page of their results, at one cost however much they have played.

A short history is added up when it is read. A long one has a stored summary, which each new result
is added to. If the results change in any other way, another process makes the summary again.
"""

from functools import partial
from typing import NamedTuple

from samedeal_server.services.cache import Cache
from samedeal_server.services.people import summary
from samedeal_server.services.people.summary import Viewer
from samedeal_server.services.people.totals import Totals, added, tallied
from samedeal_server.services.solving.pool import Solving
from samedeal_server.services.solving.turns import Claim
from samedeal_server.services.tasks import Tasks
from samedeal_server.store.results import StoredResult, in_order
from samedeal_server.store.store import Store
from samedeal_server.store.summaries import Sheets, Stamp

LONG = 100  # results
_KEPT_SECONDS = 60
_KEPT_BYTES = 16 << 20


class History(NamedTuple):
    totals: Totals
    page: list[StoredResult]  # newest first


class Whole(NamedTuple):
    """Every result, rival and point of a chart. As models, so many would stop the event loop."""

    totals: Totals  # without the rivals
    rivals: list[tuple[str, int, int, int, int]]  # an id, then a tally
    rows: list[bytes]  # newest first


class Histories:
    def __init__(self, store: Store, tasks: Tasks, solving: Solving) -> None:
        self._store, self._tasks, self._solving = store, tasks, solving
        # For while a summary cannot be stored, as an older release would not delete it.
        self._made: Cache[Sheets] = Cache(tasks, _KEPT_SECONDS, _KEPT_BYTES, _size)

    async def of(self, id: str, viewer: Viewer, offset: int = 0, limit: int = 0) -> History:
        results, summaries = self._store.results, self._store.summaries
        now, made, sheets = await summaries.look(id, summary.EDITION, summary.totals_sheet(viewer))
        if now.results <= LONG:
            found = summary.shown(await results.of(id), viewer)
            return History(added(Totals(), found, tallied({}, found)), found[::-1][offset:][:limit])
        if made != now:
            sheets = await self._make(id, now)
        totals = summary.totals_in(sheets, viewer)
        numbers = range(totals.played)[::-1][offset:][:limit]
        if made == now:
            sheets = await summaries.read(id, {summary.codes_sheet(viewer, n) for n in numbers})
        return History(totals, await results.some(id, summary.codes_in(sheets, viewer, numbers)))

    async def whole(self, id: str) -> Whole:
        rows = await self._store.results.rows(id)
        if len(rows) <= LONG:
            return _whole(rows)
        return await self._solving.slow.run(partial(_whole, rows), Claim("profiles"))

    async def note(self, id: str, code: str) -> None:
        """The player has been given that race's result. Twice does no harm."""
        store, first = self._store, (summary.LAST, *map(summary.totals_sheet, summary.VIEWERS))
        now, made, sheets = await store.summaries.look(id, summary.EDITION, *first)
        if now.results <= LONG or made == now or not store.format.is_current:
            return
        result = await store.results.get(id, code)
        if result and made == now.before_last and summary.is_next(sheets, result):
            sheets |= await store.summaries.read(id, summary.needed(sheets, result))
            await store.summaries.write(id, now, summary.written(sheets, [result]), onto=made)
        else:
            self._tasks.spawn(self._make(id, now))

    async def _make(self, id: str, stamp: Stamp) -> Sheets:
        async def make() -> Sheets:
            job = partial(_summarised, await self._store.results.rows(id))
            sheets = await self._solving.slow.run(job, Claim("profiles"))
            if self._store.format.is_current:
                await self._store.summaries.write(id, stamp, sheets)
            return sheets

        return await self._made.get((id, stamp), make)


def _size(sheets: Sheets) -> int:
    return sum(map(len, sheets.values()))


def _summarised(rows: list[bytes]) -> Sheets:
    return summary.written({}, in_order(StoredResult.read_all(rows)))


def _whole(rows: list[bytes]) -> Whole:
    results = summary.shown(in_order(StoredResult.read_all(rows)), "owner")
    totals = added(Totals(), results, tallied({}, results), whole=True)
    rivals, totals.rivals = [(id, *tally) for id, tally in totals.rivals.items()], {}
    return Whole(totals, rivals, [each.stored() for each in reversed(results)])
