"""A backup being written, in which a key's later copy replaces its earlier one."""

from collections.abc import Iterator
from typing import IO

from samedeal_server.store.backup.file import Record, key_of


class Draft:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._count = 0
        self._valid_from: dict[bytes, int] = {}  # a line's number, for each key that was dropped

    def add(self, record: Record) -> None:
        self._scratch.write(record.line() + b"\n")
        self._count += 1

    def drop(self, key: str) -> None:
        """Forget what has been added of this key so far."""
        self._valid_from[key_of(Record(key=key, type="string", items=[b""]).line())] = self._count

    def lines(self) -> Iterator[bytes]:
        self._scratch.seek(0)
        for number, line in enumerate(self._scratch):
            if number >= self._valid_from.get(key_of(line), 0):
                yield line[:-1]
