"""Klondike, drawing one card or three."""

from samedeal_server.games.game import Scale, Variant
from samedeal_server.games.klondike.game import KlondikeGame

VARIANTS = (
    Variant("klondike", "Klondike", 10, KlondikeGame(1, Scale(6, 280, 438))),
    Variant("klondike-3", "Klondike Draw 3", 10, KlondikeGame(3, Scale(6, 110, 220))),
)
