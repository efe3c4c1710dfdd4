"""Gets races going and plays them."""

import asyncio
from itertools import accumulate
from random import Random

from harness.deals import SEED, winning_line
from samedeal_server.games import board_from_seed
from samedeal_server.race.events import Opened
from samedeal_server.race.race import COUNTDOWN_MS
from samedeal_server.store.races.stock import Shelf
from samedeal_server.store.store import open_store


async def secret_seed(store_url, code):
    """Peek in the store, as no player can."""
    async with open_store(store_url) as store:
        log = await store.races.read(code)
    return [event.deal.seed for _, _, event in log.entries if isinstance(event, Opened)][-1]


async def stock(server, count=1, variant="tripeaks", seed=SEED):
    """Make the next deals that a server picks known ones, which also spares it the search."""
    shelf, shelves = Shelf(variant, True, "easy"), server.services.store.stock
    await asyncio.gather(*(shelves.put(shelf, seed, room=10**6) for _ in range(count)))


def line_to(progress, variant="tripeaks", seed=SEED):
    """The start of the winning line, up to the move that reaches that progress."""
    board, moves = board_from_seed(variant, int(seed)), []
    for move in winning_line(variant, seed):
        if board.progress >= progress:
            break
        board = board.play(move)
        moves.append(move)
    return moves


async def gather(host, *guests, variant="tripeaks", **options):
    """Seat everyone in a new room. Pass `seed=""` to let the server pick."""
    options = {"seats": 1 + len(guests) + len(options.get("bots", ())), "seed": str(SEED)} | options
    await host.enter("create", variant=variant, **options)
    for guest in guests:
        await guest.enter("join", code=host.code)
    return host.code


async def begin(clock, *players):
    """Sit out the countdown: at once with a set clock, in real time with None."""
    for player in players:
        if player.snapshot["phase"] == "lobby":
            await player.expect("snapshot", phase="countdown")
    if clock:
        await clock.advance(COUNTDOWN_MS)
    for player in players:
        await player.expect("snapshot", phase="racing")


async def start_race(clock, *players, **options):
    code = await gather(*players, **options)
    if players[0].snapshot["phase"] == "lobby":
        for player in players:
            await player.send("ready")
        await begin(clock, *players)
    return code


async def finish(*players):
    """Everyone says done. Returns the result, which must be the same for all."""
    for player in players:
        await player.send("done")
    results = [await player.expect("finished") for player in players]
    assert all(result == results[0] for result in results)
    return results[0]


async def play_daily(clock, player, progress, ms, **fields):
    """A whole attempt at a daily whose deal is the known one."""
    await player.enter("daily", variant="tripeaks", **fields)
    async for move in paced(clock, line_to(progress), ms):
        await player.play(move)
    return await finish(player)


async def paced(clock, moves, ms):
    """Yield each move at its time, as unevenly as a hand would, the last exactly `ms` from now."""
    uneven, start = Random(1), clock.now
    shares = [*accumulate(uneven.randint(100, 400) for _ in moves)]
    for move, share in zip(moves, shares, strict=True):
        await clock.set(start + ms * share // shares[-1])
        yield move
    if not moves:
        await clock.advance(ms)


async def quick_match(clock, *players, variant="tripeaks", wait_ms=0):
    for player in players:
        await player.ask("queued", "queue", variant=variant)
    if wait_ms:
        await clock.advance(wait_ms)
    for player in players:
        await player.expect("snapshot")
    # A pair that was matched early may have sat out its countdown during the wait.
    await begin(clock, *(each for each in players if each.snapshot["phase"] != "racing"))
    return players[0].code


async def win_at(clock, player, ms):
    """Play the known deal's winning line, at least so long a move. Gives the result."""
    uneven = Random(1)  # as a hand is
    for move in winning_line("tripeaks"):
        if ms:
            await clock.advance(uneven.randint(ms, 4 * ms))
        await player.play(move)
    return await player.expect("finished")
