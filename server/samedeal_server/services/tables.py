"""The tables that this process has open: one for each race, however many are at it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from samedeal_protocol.errors import Refusal
from samedeal_server.race.events import Transition
from samedeal_server.services.background import Background
from samedeal_server.services.table import Table
from samedeal_server.store.store import Store

PULSES_BETWEEN_ROUNDS = 5  # of all tables, which takes a while when they are thousands


@dataclass(slots=True)
class _Open:
    table: Table
    loading: asyncio.Task[None] | None
    holders: int = 0


class Tables:
    def __init__(
        self,
        store: Store,
        background: Background,
        notice: Callable[[Table, list[Transition]], None],
    ) -> None:
        self._store, self._background, self._notice = store, background, notice
        self._open: dict[str, _Open] = {}
        self.closed = 0

    def __iter__(self) -> Iterator[Table]:
        return (each.table for each in self._open.values() if each.loading is None)

    def __len__(self) -> int:
        return len(self._open)

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[Table]:
        async with self.peek(code) as table:
            if table is None:
                raise unknown(code)
            yield table

    @asynccontextmanager
    async def peek(self, code: str) -> AsyncIterator[Table | None]:
        """The race's table, if there is such a race."""
        opened = self._open.get(code)
        if opened is None or opened.table.is_lost:
            table = Table(code, self._store, self._background, self._notice)
            opened = self._open[code] = _Open(table, self._background.spawn(table.load()))
        opened.holders += 1
        try:
            if opened.loading:
                await asyncio.shield(opened.loading)
                opened.loading = None
            elif opened.table.race.phase == "finished":
                await opened.table.refresh_names()
            yield opened.table if opened.table.race.seq else None
        finally:
            self.release(opened.table)

    def hold(self, table: Table) -> None:
        """Keep a table open after the visit, until it is released."""
        if opened := self._current(table):
            opened.holders += 1

    def release(self, table: Table) -> None:
        if opened := self._current(table):
            opened.holders -= 1
            if not opened.holders:
                del self._open[table.race.code]
                self.closed += 1
                if opened.loading:
                    opened.loading.cancel()
                self._store.races.forget(table.race.code)

    async def check_the_quiet(self) -> None:
        """A lost last message leaves no gap to see, so a quiet race is read again."""
        for table in self:
            table.quiet_rounds += 1
            if table.quiet_rounds > 2:
                table.quiet_rounds = 0
                table.doubt()
                self._notice(table, [])

    def _current(self, table: Table) -> _Open | None:
        opened = self._open.get(table.race.code)
        return opened if opened and opened.table is table else None


def unknown(code: str) -> Refusal:
    return Refusal("unknown_code", f"There is no race {code}. Its link may have expired.")
