"""Models kept as JSON arrays, which take half the room of objects."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar, Self

from pydantic import model_validator
from pydantic_core import from_json, to_json

from samedeal_protocol.base import Model

# Most values are ids and codes, which would fill pydantic's cache of strings to no purpose.
read_json = partial(from_json, cache_strings="keys")


class Row(Model):
    """A model stored as an array. Add a column only at the end, with a default."""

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
    # Columns at the end that hold their default take no room.
    while getattr(value, columns[-1]) == fields[columns[-1]].default:
        columns.pop()
    return [_plain(getattr(value, column)) for column in columns]
