"""How players are named, so that no two can be taken for each other."""

from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from samedeal_client.terminal.words import printable
from samedeal_protocol.namesakes import look_of, tag_of


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class Names:
    """The players who are shown together. Those whose names look alike get a tag from their ids."""

    def __init__(self, players: Iterable[Named]) -> None:
        self._looks = Counter(look for look, _ in {(_look(each), each.id) for each in players})

    def __call__(self, player: Named) -> str:
        return printable(player.name) + self.suffix(player)

    def suffix(self, player: Named) -> str:
        if self._looks[_look(player)] < 2:
            return _label(player)
        return printable(f" {tag_of(player.id)}") + _label(player)


def _label(player: Named) -> str:
    """Bots, ghosts and machines are always labelled."""
    if getattr(player, "ghost", False):
        return " (ghost)"
    if getattr(player, "bot", None):
        return " (bot)"
    return " (machine)" if getattr(player, "machine", False) else ""


def _look(player: Named) -> tuple[str, str]:
    return look_of(player.name), _label(player)
