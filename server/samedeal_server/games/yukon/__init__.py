"""The Yukon family: a row for each size.

Blind play wins big games more often, so each size has its own scale. Bigger games are played
fewer times, to take about as long.
"""

from samedeal_server.games.game import Scale, Variant
from samedeal_server.games.yukon.game import YukonGame

VARIANTS = (
    Variant("yukon", "Yukon", 15, YukonGame(1, (*range(7),), (1, *[5] * 6), Scale(16, 4, 9))),
    Variant(
        "double-yukon", "Double Yukon", 25, YukonGame(2, (*range(9), 8), (6,) * 10, Scale(10, 7, 9))
    ),
    Variant(
        "triple-yukon", "Triple Yukon", 40, YukonGame(3, (*range(13),), (6,) * 13, Scale(8, 6, 8))
    ),
    Variant(
        "quadruple-yukon",
        "Quadruple Yukon",
        60,
        YukonGame(4, (*range(16),), (1, *[6] * 12, 5, 5, 5), Scale(6, 4, 6)),
    ),
)
