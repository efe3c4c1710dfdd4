"""The situations that a visit in a browser starts from."""

from collections.abc import Awaitable, Callable
from typing import Any

from harness.deals import SEED, winning_line
from harness.visitor import DESKTOP, Visitor
from samedeal_server.games import Board, board_from_seed

Visit = Callable[..., Awaitable[Visitor]]  # opens a path on a site, as a new guest


def deal(variant: str, seed: int | str) -> tuple[Board, tuple[str, ...]]:
    """A deal's opening board, and a line that wins it."""
    return board_from_seed(variant, int(seed)), winning_line(variant, seed)


async def solo(
    visit: Visit,
    site: object,
    variant: str = "tripeaks",
    seed: int = SEED,
    device: dict[str, Any] = DESKTOP,
    **options: object,
) -> tuple[Visitor, Board, tuple[str, ...]]:
    player = await visit(site, f"/solo/{variant}/{seed}", device, **options)
    await player.stored(0)
    return player, *deal(variant, seed)


async def room(visit: Visit, site: object, variant: str = "tripeaks") -> tuple[Visitor, Visitor]:
    """A host and a friend in a lobby."""
    host = await visit(site, f"/new/friend/{variant}")
    friend = await visit(site, f"/r/{await host.code()}")
    await friend.button("I’m ready").wait_for()
    return host, friend


async def start(*players: Visitor) -> None:
    for player in players:
        await player.button("I’m ready").click()
    for player in players:
        await player.stored(0)
