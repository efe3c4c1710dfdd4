"""What the rules refuse."""


class IllegalMove(ValueError):
    """The move is not legal on this board. The message never depends on a hidden card."""

    def __init__(self, move: str, reason: str = "is not legal here") -> None:
        super().__init__(move, reason)

    def __str__(self) -> str:
        return f"{self.args[0]!r} {self.args[1]}"


class BadDeal(ValueError):
    """The cards are not a deal of their game."""


class BadSeed(ValueError):
    """The text is not a seed."""


class UnknownVariant(ValueError):
    """No game has that name."""
