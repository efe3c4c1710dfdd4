"""FreeCell, which has one size."""

from samedeal_server.games.freecell.game import FreeCellGame
from samedeal_server.games.game import Scale, Variant

VARIANTS = (Variant("freecell", "FreeCell", 10, FreeCellGame(Scale(16, 200, 380))),)
