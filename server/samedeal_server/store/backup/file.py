"""The backup file: JSON Lines, with a header, a line for each key, and a checksum of them all.

Bytes are written as text where they are UTF-8, and as `{"base64": ...}` where they are not.
"""

import base64
import codecs
import hashlib
from collections.abc import Iterable, Iterator
from typing import IO, Annotated, Literal, Self

from pydantic import BaseModel, PlainSerializer, PlainValidator, ValidationError, model_validator

FILE_VERSION = 1
PREFIX = "sd:"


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


Data = Annotated[bytes, PlainValidator(_decode), PlainSerializer(_encode)]


class Header(BaseModel):
    samedeal_backup: int
    store_format: int = 0
    taken: str = ""


class Record(BaseModel):
    """One key. `items` is flat, in the order that the type's writing command takes."""

    key: str
    type: Literal["string", "list", "set", "hash", "zset"]
    expires_at: int | None = None
    items: list[Data]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        count = len(self.items)
        fits = {"string": count == 1, "hash": count % 2 == 0, "zset": count % 2 == 0}
        if not (self.key.startswith(PREFIX) and count and fits.get(self.type, True)):
            raise ValueError("not a key of the store")
        return self


class _Ending(BaseModel):
    sha256: str


class Writer:
    def __init__(self, file: IO[bytes], header: Header) -> None:
        self._file = file
        self._digest = hashlib.sha256()
        self.add(header)

    def add(self, entry: BaseModel) -> None:
        line = entry.model_dump_json(exclude_none=True).encode()
        self._digest.update(line)
        self._file.write(line + b"\n")

    def finish(self) -> None:
        self.add(_Ending(sha256=self._digest.hexdigest()))


def read(file: Iterable[bytes]) -> tuple[Header, Iterator[Record]]:
    """The header and the records. A file is known to be sound only once those have run out."""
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
            record = Record.model_validate_json(line)
        except ValidationError:
            cause = "damaged" if next(lines, None) else "cut off"
            raise BackupError(f"The file is {cause} at line {number}.") from None
        digest.update(line)
        yield record
    else:
        raise BackupError("The file is cut off: its closing checksum is missing.")
    if ending.sha256 != digest.hexdigest():
        raise BackupError("The file is damaged or edited: its checksum does not match.")
    if extra := next(lines, None):
        raise BackupError(f"The file goes on after its closing checksum, at line {extra[0]}.")
