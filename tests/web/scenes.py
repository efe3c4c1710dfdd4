"""Scenes that need the tests' own view of the store."""

from harness.scenes import deal
from tests.support.games import secret_seed

# In this FreeCell deal, the fourth card in a cell leaves no move. Three leave a win.
BLUNDER_SEED, BLUNDER = 1, ["t0-c", "t1-c", "t2-c", "t3-c"]


async def secret_deal(store, player, variant="tripeaks"):
    await player.stored(0)
    return deal(variant, await secret_seed(store.url, await player.code()))
