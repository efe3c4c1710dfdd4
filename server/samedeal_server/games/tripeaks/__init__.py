"""TriPeaks, which has one size."""

from samedeal_server.games.game import Scale, Variant
from samedeal_server.games.tripeaks.game import TriPeaksGame

VARIANTS = (Variant("tripeaks", "TriPeaks", 5, TriPeaksGame(Scale(20, medium=6, easy=16))),)
