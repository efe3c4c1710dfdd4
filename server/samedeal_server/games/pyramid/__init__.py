"""Pyramid, which has one size."""

from samedeal_server.games.game import Scale, Variant
from samedeal_server.games.pyramid.game import PyramidGame

VARIANTS = (Variant("pyramid", "Pyramid", 5, PyramidGame(Scale(8, 177, 203))),)
