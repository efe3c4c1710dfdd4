"""`samedeal`, with each stop of its event loop written to a file, in milliseconds of CPU.

Usage: python timed_loop.py FILE ARGUMENT...

A timer asks to run every millisecond, and a stop is the CPU that the process uses between two of
its runs. Other threads count too, since they may hold the interpreter.
"""

import sys
import time
from functools import partial
from typing import TextIO

import uvloop

from samedeal_server.cli import main

_TICK_SECONDS = 0.001


def timed_loop(file: TextIO) -> uvloop.Loop:
    loop, longest_unwritten = uvloop.Loop(), 2 * _TICK_SECONDS

    def tick(before: float) -> None:
        if (now := time.process_time()) - before > longest_unwritten:
            print(1000 * (now - before), file=file, flush=True)
        loop.call_later(_TICK_SECONDS, tick, now)

    loop.call_soon(tick, time.process_time())
    return loop


if __name__ == "__main__":
    with open(sys.argv.pop(1), "a", encoding="utf-8") as file:
        uvloop.new_event_loop = partial(timed_loop, file)
        main(prog_name="samedeal")
