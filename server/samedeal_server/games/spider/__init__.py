"""Spider, in one, two or four suits."""

from samedeal_server.games.game import Scale, Variant
from samedeal_server.games.spider.game import SpiderGame

VARIANTS = (
    Variant("spider-1", "Spider 1 Suit", 15, SpiderGame("SSSSSSSS", Scale(4, 440, 545))),
    Variant("spider-2", "Spider 2 Suits", 25, SpiderGame("HSHSHSHS", Scale(3, 175, 230))),
    Variant("spider-4", "Spider 4 Suits", 40, SpiderGame("CDHSCDHS", Scale(4, 205, 230))),
)
