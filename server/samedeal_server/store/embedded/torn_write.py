"""Cuts off the rubbish that a power cut can leave at the end of the append-only file.

The engine copes by itself with a file that merely stops short, but not with one that ends in
zeros or stale blocks. Such a write was never synced, so nobody was told that it had been made.
"""

import os
import re
from pathlib import Path

_COMMAND = re.compile(rb"\*(\d{1,9})\r\n")
_ARGUMENT = re.compile(rb"\$(\d{1,12})\r\n")


def cut_torn_write(directory: Path) -> int:
    """Move a torn ending to `torn-write.bin` and return its size; 0 if there is none.

    Damage with a whole command after it is no torn write, and is left for a person to judge.
    """
    logs = directory.glob("appendonlydir/*.incr.aof")
    newest = max(logs, key=lambda path: int(path.name.split(".")[-3]), default=None)
    if newest is None:
        return 0
    data = newest.read_bytes()
    sound = 0
    while (end := _end_of_command(data, sound)) is not None:
        sound = end
    if sound == len(data):
        return 0
    if any(_end_of_command(data, later.start()) for later in _COMMAND.finditer(data, sound)):
        return 0
    (directory / "torn-write.bin").write_bytes(data[sound:])
    os.truncate(newest, sound)
    return len(data) - sound


def _end_of_command(data: bytes, start: int) -> int | None:
    if (command := _COMMAND.match(data, start)) is None:
        return None
    position = command.end()
    for _ in range(int(command[1])):
        if (argument := _ARGUMENT.match(data, position)) is None:
            return None
        position = argument.end() + int(argument[1]) + 2
        if data[position - 2 : position] != b"\r\n":
            return None
    return position
