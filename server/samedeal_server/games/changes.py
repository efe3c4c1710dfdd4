"""The fields of the protocol's `Change`. Every move sends one, so no model is built."""

from typing import TypedDict

from samedeal_server.games.cards import Card


class PileChangeFields(TypedDict):
    down: int
    keep: int
    add: tuple[Card, ...]


class ChangeFields(TypedDict, total=False):
    slots: dict[int, str | None]
    waste: Card
    stock: int
    piles: dict[int, PileChangeFields]
    foundations: dict[int, Card | None]
    named: dict[str, PileChangeFields]
    redeals: int
