"""Repeats some of the WebSocket frames that a client sends."""

import json
import random
from collections import Counter
from itertools import cycle

_TEXT = 0x81
_CHANCE = 0.03
# The protocol promises that these do no harm twice. A second `create` is a second room.
_HARMLESS_TWICE = {"move", "join", "watch", "ready", "queue", "done"}


class Echo:
    """A proxy's filter. A move may come again at once, or after later moves of its race."""

    def __init__(self, dice: random.Random, injected: Counter[str]) -> None:
        self._dice, self._injected = dice, injected
        self._upgraded = False
        self._unread = b""
        self._moves: list[bytes] = []

    def __call__(self, data: bytes) -> bytes:
        if not self._upgraded:
            self._upgraded = data.endswith(b"\r\n\r\n")
            return data
        self._unread += data
        frames = []
        while found := self._take_frame():
            frame, kind = found
            self._moves = [*self._moves[-4:], frame] if kind == "move" else []
            frames.append(frame)
            if kind in _HARMLESS_TWICE and self._dice.random() < _CHANCE:
                frames.append(self._dice.choice(self._moves or [frame]))
                self._injected["frames repeated"] += 1
        return b"".join(frames)

    def _take_frame(self) -> tuple[bytes, str | None] | None:
        """The next whole frame, and the type of its message. A client's are all under 64 KiB."""
        data = self._unread
        if len(data) < 6:
            return None
        length, start = data[1] & 0x7F, 6
        if length == 126:
            length, start = int.from_bytes(data[2:4]), 8
        if len(data) < start + length:
            return None
        frame, self._unread = data[: start + length], data[start + length :]
        if frame[0] != _TEXT:
            return frame, None
        text = bytes(a ^ b for a, b in zip(frame[start:], cycle(frame[start - 4 : start])))
        return frame, json.loads(text)["type"]
