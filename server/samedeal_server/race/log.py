"""A log is a numbered list of timed events. Races and tournaments are what theirs add up to."""

from typing import Generic, NamedTuple, TypeVar

E = TypeVar("E", covariant=True)


class LogEntry(NamedTuple, Generic[E]):
    seq: int
    at: int
    event: E
