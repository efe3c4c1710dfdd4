"""Scenes that need the tests' own view of the store."""

from harness.scenes import deal
from tests.support.games import secret_seed


async def secret_deal(store, player, variant="tripeaks"):
    await player.stored(0)
    return deal(variant, await secret_seed(store.url, await player.code()))
