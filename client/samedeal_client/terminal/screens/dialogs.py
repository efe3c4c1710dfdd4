"""Small windows over a screen: a question, a line to type, a list, the keys."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label, OptionList, Static
from textual.widgets.option_list import Option

from samedeal_client.terminal import palette
from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.words import printable

T = TypeVar("T")

_COMMON_KEYS = {
    "arrows, Enter": "point at a card, and play it",
    "Tab": "go to the next card that can move",
    "U, R, H": "undo, redo, hint",
    "S, G": "alone: start the deal over, or choose one by its number",
    "E": "end your game, keeping your best progress",
    "Esc, Ctrl+Q": "menu, quit; your seat is kept",
}


class Dialog(ModalScreen[T | None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss", "Close")]

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.dismiss(self.answer() if event.button.id == "yes" else None)

    def answer(self) -> T | None:
        return None

    def buttons(self, yes: str, no: str = "") -> Horizontal:
        others = [Button(no, id="no", compact=True)] if no else []
        return Horizontal(Button(yes, "primary", id="yes", compact=True), *others)


class Question(Dialog[bool]):
    def __init__(self, question: str, yes: str, no: str = "Keep playing") -> None:
        super().__init__()
        self._question, self._yes, self._no = question, yes, no

    def compose(self) -> ComposeResult:
        yield Vertical(Label(Text(self._question)), self.buttons(self._yes, self._no))

    def answer(self) -> bool:
        return True


class Prompt(Dialog[str]):
    def __init__(self, label: str, value: str = "") -> None:
        super().__init__()
        self._label, self._input = label, Input(printable(value))

    def compose(self) -> ComposeResult:
        yield Vertical(Label(self._label), self._input, self.buttons("OK", "Cancel"))

    def on_input_submitted(self) -> None:
        self.dismiss(self.answer())

    def answer(self) -> str:
        return self._input.value


class Pick(Dialog[str]):
    """Gives the id of the option that is chosen."""

    def __init__(self, title: str | Text, options: Iterable[Option]) -> None:
        super().__init__()
        self._title, self._options = title, OptionList(*options)

    def compose(self) -> ComposeResult:
        yield Vertical(Label(self._title), self._options, self.buttons("Close"))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss(event.option_id)


class Keys(Dialog[None]):
    """The guide to the game in hand."""

    def __init__(self, family: Family | None) -> None:
        super().__init__()
        self._family = family

    def compose(self) -> ComposeResult:
        family = self._family
        guides = [(family.title, family.rule, family.keys)] if family else []
        guides.append(("Every game", "A click does what the arrows and Enter do.", _COMMON_KEYS))
        grid = Table.grid(padding=(0, 2))
        for title, rule, keys in guides:
            if grid.rows:
                grid.add_row()
            grid.add_row(Text(title, "bold"), Text(rule))
            for key, meaning in keys.items():
                grid.add_row(Text(key, palette.GOLD), Text(meaning))
        yield Vertical(Static(grid), self.buttons("Close"))
