"""Results as a CSV file that a spreadsheet opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeAlias

from samedeal_server.gateway.http.body import Body

Cell: TypeAlias = str | int | float | date | None

# Where the list separator is a semicolon, Excel starts a cell after one, even inside quotes.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-=+@\uff0d\uff1d\uff0b\uff20])")
_NUMBER = re.compile(r"[$(.]*\d[\d\s.,:/%)eE+-]*|true|false", re.IGNORECASE)


def csv_file(name: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Body:
    """Numbers stay numbers and text stays text. `name` is the file's, in ASCII."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    # Without the byte order mark, Excel reads the file in the system's old code page.
    data = text.getvalue().encode("utf-8-sig")
    return Body(data, "text/csv; charset=utf-8", saved_as=f"{name}.csv")


def _as_text(text: str) -> str:
    """An apostrophe stops "=1+1" from being worked out, and "007" from becoming 7."""
    return f"'{text}" if _NUMBER.fullmatch(text) else _FORMULA.sub("'", text)
