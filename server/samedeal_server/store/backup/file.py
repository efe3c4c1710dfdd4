"""The backup file: JSON Lines, with a header, records, and a checksum of them all.

A small key is one record, and a large key is several.
Bytes are written as text where they are UTF-8, and as `{"base64": ...}` where they are not.
"""

import base64
import codecs
import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import IO, Annotated, Literal, Self

from pydantic import BaseModel, Field, PlainValidator, ValidationError, model_validator
from pydantic_core import PydanticSerializationError, to_json

FILE_VERSION = 1
PREFIX = "sd:"

_LONG_LINE = 1 << 20
_ITEMS = b'"items":['
# An even number, to keep pairs together.
_SOME_ITEMS = re.compile(rb'(?:(?:"(?:[^"\\]++|\\.)*+"|\{"base64":"[^"]*+"\}),?){1,2000}+')


class BackupError(Exception):
    """A backup cannot be taken or restored. The message is one line, fit to show an operator."""


def _encode(data: bytes) -> str | dict[str, str]:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(data).decode()}


def _decode(value: object) -> bytes:
    match value:
        case bytes():
            return value
        case str():
            return value.encode()
        case {"base64": str(text)}:
            return base64.b64decode(text, validate=True)
    raise ValueError("neither text nor base64")


_Data = Annotated[bytes, PlainValidator(_decode)]


class Header(BaseModel):
    samedeal_backup: int
    store_format: int = 0
    taken: str = ""


class Record(BaseModel):
    """A key, or a part of one. `items` is flat, as the type's writing command takes them."""

    key: str
    type: Literal["string", "list", "set", "hash", "zset"]
    expires_at: int | None = None
    # Plain text is tried first, which spares most records a call for each item.
    items: list[bytes] | list[_Data] = Field(union_mode="left_to_right")

    def line(self) -> bytes:
        fields = {name: value for name, value in vars(self).items() if value is not None}
        try:
            return to_json(fields)
        except PydanticSerializationError:  # an item is not UTF-8
            return to_json(fields | {"items": [*map(_encode, self.items)]})

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        count = len(self.items)
        fits = {"string": count == 1, "hash": count % 2 == 0, "zset": count % 2 == 0}
        if not (self.key.startswith(PREFIX) and count and fits.get(self.type, True)):
            raise ValueError("not a key of the store")
        return self


class _Ending(BaseModel):
    sha256: str


def key_of(line: bytes) -> bytes:
    """The start of a record's line, which is the same for all the records of one key."""
    return line[: line.index(b',"type":')]


class Draft:
    """A backup being written, in which a key's later copy replaces its earlier one."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._count = 0
        self._valid_from: dict[bytes, int] = {}  # a line's number, for each key that was dropped

    def add(self, record: Record) -> None:
        self._scratch.write(record.line() + b"\n")
        self._count += 1

    def drop(self, key: str) -> None:
        """Forget what has been added of this key so far."""
        self._valid_from[key_of(Record(key=key, type="string", items=[b""]).line())] = self._count

    def lines(self) -> Iterator[bytes]:
        self._scratch.seek(0)
        for number, line in enumerate(self._scratch):
            if number >= self._valid_from.get(key_of(line), 0):
                yield line[:-1]


def write(file: IO[bytes], header: Header, records: Iterable[bytes]) -> int:
    """Write a whole file, given each record's line. Returns the number of keys."""
    first = header.model_dump_json().encode()
    file.write(first + b"\n")
    digest, count = hashlib.sha256(first), 0
    for _, lines in groupby(records, key_of):
        count += 1
        for line in lines:
            digest.update(line)
            file.write(line + b"\n")
    file.write(_Ending(sha256=digest.hexdigest()).model_dump_json().encode() + b"\n")
    return count


def read(file: Iterable[bytes]) -> tuple[Header, Iterator[Record]]:
    """Read the header and the records. The checksum is verified only after the last record."""
    # Line endings, blank lines and a byte-order mark are what git or an editor may add in passing.
    stripped = (line.removeprefix(codecs.BOM_UTF8).strip() for line in file)
    lines = ((number, line) for number, line in enumerate(stripped, 1) if line)
    _, first = next(lines, (0, b""))
    header = _header(first)
    return header, _records(first, lines)


def _header(line: bytes) -> Header:
    if not line:
        raise BackupError("The file is empty.")
    if line.startswith((b"\x1f\x8b", b"PK", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ", b"BZh")):
        raise BackupError("The file is compressed: unpack it first.")
    if b"\0" in line[:4]:
        raise BackupError("The file is not UTF-8 text, as `samedeal backup` writes it.")
    try:
        header = Header.model_validate_json(line)
    except ValidationError:
        raise BackupError("The file does not begin as one from `samedeal backup` does.") from None
    if header.samedeal_backup > FILE_VERSION:
        raise BackupError("The file was written by a newer Samedeal: upgrade to restore it.")
    return header


def _records(first: bytes, lines: Iterator[tuple[int, bytes]]) -> Iterator[Record]:
    digest = hashlib.sha256(first)
    for number, line in lines:
        try:
            if line.startswith(b'{"sha256"'):
                ending = _Ending.model_validate_json(line)
                break
            yield from map(Record.model_validate_json, _in_parts(line))
        except ValueError:
            cause = "damaged" if next(lines, None) else "cut off"
            raise BackupError(f"The file is {cause} at line {number}.") from None
        digest.update(line)
    else:
        raise BackupError("The file is cut off: its closing checksum is missing.")
    if ending.sha256 != digest.hexdigest():
        raise BackupError("The file is damaged or edited: its checksum does not match.")
    if extra := next(lines, None):
        raise BackupError(f"The file goes on after its closing checksum, at line {extra[0]}.")


def _in_parts(line: bytes) -> Iterator[bytes]:
    """Split a long record. Earlier releases wrote each key on one line, however large."""
    if len(line) < _LONG_LINE:
        yield line
        return
    at = line.index(_ITEMS) + len(_ITEMS)
    start = line[:at]
    while part := _SOME_ITEMS.match(line, at):
        yield start + part[0].removesuffix(b",") + b"]}"
        at = part.end()
    if line[at:] != b"]}":
        raise ValueError("not a list of items")
