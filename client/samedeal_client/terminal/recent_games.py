"""Remembers which games were chosen in the menu, the latest first."""

import contextlib
from pathlib import Path


class RecentGames:
    """A convenience, so a file that cannot be read or written is no error. With no file, it
    remembers for one run.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self.names: list[str] = []
        if path:
            with contextlib.suppress(OSError, UnicodeError):
                self.names = path.read_text(encoding="utf-8-sig").split()

    def remember(self, variant: str) -> None:
        self.names = [variant, *(name for name in self.names if name != variant)]
        if self._path:
            with contextlib.suppress(OSError):
                self._path.write_text("\n".join(self.names) + "\n", encoding="utf-8")
