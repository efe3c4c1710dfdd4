"""Spider, in one, two or four suits."""

from samedeal_server.games.game import Scale, Variant
from samedeal_server.games.spider.game import SpiderGame

VARIANTS = (
    Variant("spider-1", "Spider 1 Suit", 15, SpiderGame("SSSSSSSS", Scale(4, 400, 592))),
    Variant("spider-2", "Spider 2 Suits", 25, SpiderGame("HSHSHSHS", Scale(3, 250, 350))),
    Variant("spider-4", "Spider 4 Suits", 40, SpiderGame("CDHSCDHS", Scale(3, 150, 200))),
)
