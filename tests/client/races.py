"""Steps that many tests of the clients share."""

import asyncio

from samedeal_server.games import board_from_seed
from samedeal_server.race.views import view
from tests.support import games

SEED = 2  # the solver wins it in every game


def line(variant="tripeaks", seed=SEED):
    return list(games.winning_line(variant, seed))


def line_to(progress):
    return games.line_to(progress, seed=SEED)


async def stock(server, count=1):
    await games.stock(server, count, seed=SEED)


def board_after(moves, variant="tripeaks", seed=SEED):
    board = board_from_seed(variant, seed)
    for move in moves:
        board = board.play(move)
    return view(board)


async def play(client, moves):
    return await asyncio.gather(*map(client.move, moves))


async def play_over(clock, client, moves, ms=60_000):
    """At a person's pace, as a ranked game needs."""
    async for move in games.paced(clock, moves, ms):
        await client.move(move)


async def count_down(clock, *clients):
    """Run out the countdown, at once if the store's clock is the test's."""
    for client in clients:
        await client.until(lambda c=client: not c.queued and c.race.phase != "lobby")
    if clock:
        await clock.advance(3000)
    return [await client.started() for client in clients]


async def start_race(clock, host, guest, variant="tripeaks", **options):
    room = await host.create(variant, **{"seed": SEED} | options)
    await guest.join(room.code)
    await host.ready()
    await guest.ready()
    return await count_down(clock, host, guest)


async def start_match(server, clock, host, guest):
    """First to two, in which `line()` wins every deal."""
    await stock(server, 5)
    return await start_race(clock, host, guest, seed=None, first_to=2)


async def make_tournament(server, host, *entrants, rounds=2, **options):
    """`line()` wins every round."""
    await stock(server, rounds + 3)
    code = (await host.create_tournament("Friday", "tripeaks", rounds, **options)).code
    for entrant in entrants:
        await entrant.enter(code)
    return code


async def stop_at(client, progress, clock=None):
    """More than four cards at once would be marked in a ranked game, so give a clock for those."""
    await client.started()
    if clock:
        await play_over(clock, client, line_to(progress), 1000 * progress)
    else:
        await play(client, line_to(progress))
    await client.done()
