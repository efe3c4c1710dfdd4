"""A Lua script from the `scripts` folder."""

from collections.abc import Sequence
from hashlib import sha1
from pathlib import Path
from typing import TypeAlias

Word: TypeAlias = str | bytes | int
Command: TypeAlias = tuple[Word, ...]

_FOLDER = Path(__file__).parents[1] / "scripts"
_SOURCES: dict[Word, bytes] = {}  # by SHA, to load again when the store has forgotten one


class Script:
    def __init__(self, name: str) -> None:
        source = (_FOLDER / f"{name}.lua").read_bytes()
        self._sha = sha1(source, usedforsecurity=False).hexdigest()
        _SOURCES[self._sha] = source

    def __call__(self, keys: Sequence[str], *arguments: Word) -> Command:
        return ("EVALSHA", self._sha, len(keys), *keys, *arguments)


def with_source(command: Command) -> Command:
    """The command with its script's source, for a server that has not cached the script."""
    return ("EVAL", _SOURCES[command[1]], *command[2:]) if command[0] == "EVALSHA" else command
