"""The situations that browser tests start from."""

from samedeal_server.rules import board_from_seed
from tests.support.games import secret_seed, winning_line
from tests.web.visitor import DESKTOP


def deal(variant, seed):
    """A deal's opening board, and a line that wins it."""
    return board_from_seed(variant, int(seed)), winning_line(variant, seed)


async def secret_deal(store, player, variant="tripeaks"):
    await player.stored(0)
    return deal(variant, await secret_seed(store.url, await player.code()))


async def solo(visit, site, variant="tripeaks", seed=1, device=DESKTOP, **options):
    player = await visit(site, f"/solo/{variant}/{seed}", device, **options)
    await player.stored(0)
    return player, *deal(variant, seed)


async def room(visit, site, variant="tripeaks"):
    """A host and a friend in a lobby."""
    host = await visit(site, f"/new/friend/{variant}")
    friend = await visit(site, f"/r/{await host.code()}")
    await friend.button("I’m ready").wait_for()
    return host, friend


async def start(*players):
    for player in players:
        await player.button("I’m ready").click()
    for player in players:
        await player.stored(0)
