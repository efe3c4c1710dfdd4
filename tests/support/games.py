"""Gets races going, and knows how to win them."""

from functools import cache

from samedeal_server.race.events import Opened
from samedeal_server.race.race import COUNTDOWN_MS
from samedeal_server.rules import board_from_seed
from samedeal_server.solver import solve
from samedeal_server.store.store import open_store

SEED = 1  # winnable in TriPeaks and in Triple Yukon


async def secret_seed(store_url, code):
    """Peek in the store, as no player can."""
    async with open_store(store_url) as store:
        log = await store.races.read(code)
    return [event.terms.seed for _, _, event in log.entries if isinstance(event, Opened)][-1]


@cache
def winning_line(variant, seed=SEED):
    solution = solve(board_from_seed(variant, int(seed)))
    assert solution.winnable
    return tuple(solution.moves)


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


async def quick_match(clock, *players, variant="tripeaks"):
    for player in players:
        await player.ask("queued", "queue", variant=variant)
    for player in players:
        await player.expect("snapshot")
    await begin(clock, *players)
    return players[0].code
