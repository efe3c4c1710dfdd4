"""Findings as a table for the terminal, and as rows of a page of the docs."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

import psutil

from bench.speed.figures import Figure
from samedeal_server.store.embedded import find_engine

_HEADINGS = ["figure", "median", "range", "target", "verdict"]
_RESULTS = re.compile(r"(?<=<!-- results -->\n).*?(?=<!-- /results -->)", re.DOTALL)


def table(figures: Iterable[Figure]) -> str:
    rows = [_HEADINGS, *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    return (
        f"{os.cpu_count()} cores of {model[1] if model else platform.machine()}, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}, websockets {version('websockets')}, "
        f"{find_engine().release}"
    )


def rewritten(
    page: str, measures: Sequence[str], measure: str, figures: Iterable[Figure], machine: str
) -> str:
    """The page with one measure's rows replaced, and all rows in the order of `measures`."""
    results = _RESULTS.search(page)
    if results is None:
        raise ValueError("the page has no <!-- results --> and <!-- /results --> lines")
    lines = [f"Measured on {machine}.", "", _row(["measure", *_HEADINGS]), "|---" * 6 + "|"]
    for name in measures:
        if name == measure:
            lines += [_row([f"`{name}`", *figure.cells()]) for figure in figures]
        else:
            lines += [row for row in results[0].splitlines() if row.startswith(f"| `{name}` |")]
    return page[: results.start()] + "\n".join(["", *lines, "", ""]) + page[results.end() :]


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
