"""Chooses a game in two steps: a family, by its picture, and then a size."""

from collections.abc import Iterable, Mapping

from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget

from samedeal_client.terminal import palette
from samedeal_client.terminal.games import FAMILIES
from samedeal_client.terminal.recent_games import RecentGames
from samedeal_client.terminal.words import printable
from samedeal_protocol.races import Game

_TILE = 12
_CHOSEN = f"bold {palette.NIGHT} on {palette.GOLD}"


class GameChooser(Widget):
    ALLOW_SELECT = False

    class Changed(Message):
        """Another game is chosen."""

    def __init__(self, games: Iterable[Game], recent: RecentGames, variant: str | None) -> None:
        super().__init__()
        self._recent = recent
        self._families: dict[str, list[Game]] = {}
        for game in games:
            self._families.setdefault(game.family, []).append(game)
        everything = [game for sizes in self._families.values() for game in sizes]
        self.game = next((g for g in everything if g.name == variant), self._latest(everything))
        self._waiting: Mapping[str, int] = {}
        self._targets: dict[Region, Game] = {}

    def show_waiting(self, waiting: Mapping[str, int]) -> None:
        """How many people and runs wait for a rival in each game."""
        self._waiting = waiting
        self.refresh()

    def choose_named(self, variant: str) -> None:
        for sizes in self._families.values():
            for game in sizes:
                if game.name == variant:
                    self._choose(game)

    def step_family(self, step: int) -> None:
        names = list(self._families)
        name = names[(names.index(self.game.family) + step) % len(names)]
        self._choose(self._latest(self._families[name]))

    def step_size(self, step: int) -> None:
        self._choose(self._sizes[(self._sizes.index(self.game) + step) % len(self._sizes)])

    def on_click(self, event: events.Click) -> None:
        for region, game in self._targets.items():
            if region.contains(*event.offset):
                self._choose(game)
                return

    def render(self) -> Text:
        self._targets = {}
        return Text("\n", no_wrap=True).join([*self._family_rows(), Text(), self._size_row()])

    @property
    def _sizes(self) -> list[Game]:
        return self._families[self.game.family]

    def _latest(self, games: list[Game]) -> Game:
        by_name = {game.name: game for game in games}
        return next((by_name[name] for name in self._recent.names if name in by_name), games[0])

    def _choose(self, game: Game) -> None:
        self.game = game
        self._recent.remember(game.name)
        self.post_message(self.Changed())
        self.refresh()

    def _family_rows(self) -> list[Text]:
        width = min(_TILE, self.size.width // len(self._families))
        left = (self.size.width - width * len(self._families)) // 2
        rows = [Text(" " * left) for _ in range(3)]
        for name, sizes in self._families.items():
            family, chosen = FAMILIES.get(name), self.game in sizes
            self._targets[Region(rows[0].cell_len, 0, width, 3)] = self._latest(sizes)
            for row, line in zip(rows, family.picture if family else ("", "?"), strict=False):
                row.append(line.center(width)[:width], palette.GOLD if chosen else palette.QUIET)
            title = family.title if family else printable(sizes[0].title)
            title += " •" * any(self._waiting.get(game.name) for game in sizes)
            rows[2].append(title.center(width)[:width], _CHOSEN if chosen else "")
        return rows

    def _size_row(self) -> Text:
        labels = [(game, Text(f" {self._label(game)} ")) for game in self._sizes]
        row = Text(" " * ((self.size.width - sum(label.cell_len for _, label in labels)) // 2))
        for game, label in labels:
            self._targets[Region(row.cell_len, 4, label.cell_len, 1)] = game
            row.append(label.plain, _CHOSEN if game == self.game and len(labels) > 1 else "")
        return row

    def _label(self, game: Game) -> str:
        waiting = self._waiting.get(game.name)
        return printable(game.title) + (f" • {waiting} waiting" if waiting else "")
