"""What a family of games gives the terminal client."""

from dataclasses import dataclass
from typing import Any

from samedeal_client.terminal.table.board import Board
from samedeal_protocol.boards import View


@dataclass(frozen=True)
class Family:
    """It serves every size of its game, whose measures are all in the view."""

    title: str
    picture: tuple[str, str]  # for the menu: two rows of up to ten cells
    view: type[View]  # the kind that it draws, which other families may share
    board: type[Board[Any]]
    rule: str  # its guide: one line on how to play,
    keys: dict[str, str]  # and what its own keys do
    collects: bool = False  # whether "collect" is a move
