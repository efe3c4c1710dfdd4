"""Models kept as JSON arrays, which take half the room of objects."""

from collections.abc import Iterable
from typing import Any, ClassVar, Self

from pydantic import model_validator
from pydantic_core import to_json

from samedeal_protocol.base import Model
from samedeal_server.store.decoding import read_json


class Row(Model):
    """Add a column only at the end, with a default. Columns from a later release are skipped."""

    columns: ClassVar[tuple[str, ...]]

    @model_validator(mode="before")
    @classmethod
    def _by_name(cls, row: Any) -> Any:
        return dict(zip(cls.columns, row, strict=False)) if isinstance(row, list) else row

    @classmethod
    def read_all(cls, texts: Iterable[bytes]) -> list[Self]:
        return [cls.model_validate(read_json(text)) for text in texts if text]

    def stored(self) -> bytes:
        return to_json(_plain(self))


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [*map(_plain, value)]
    if not isinstance(value, Row):
        return value
    columns, fields = [*value.columns], type(value).model_fields
    # So an older release can read the row, for as long as its new columns are not used.
    while getattr(value, columns[-1]) == fields[columns[-1]].default:
        columns.pop()
    return [_plain(getattr(value, column)) for column in columns]
