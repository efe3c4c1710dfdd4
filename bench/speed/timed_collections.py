"""`samedeal`, with each garbage collection's milliseconds of CPU written to a file.

Usage: python timed_collections.py FILE ARGUMENT...
"""

import gc
import sys
import time
from collections.abc import Callable
from typing import TextIO

from samedeal_server.cli import main


def stopwatch(file: TextIO) -> Callable[[str, object], None]:
    began = 0.0

    def note(phase: str, _: object) -> None:
        nonlocal began
        if phase == "start":
            began = time.thread_time()
        else:
            print(1000 * (time.thread_time() - began), file=file, flush=True)

    return note


if __name__ == "__main__":
    with open(sys.argv.pop(1), "w", encoding="utf-8") as file:
        gc.callbacks.append(stopwatch(file))
        try:
            main(prog_name="samedeal")
        finally:
            gc.callbacks.pop()
