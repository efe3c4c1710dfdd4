"""A bot for any game: it prefers moves that clear a card, and never repeats itself.

    python examples/bot.py http://127.0.0.1:8000/r/K7QXM2

It takes a seat in the room of that link, races, and prints the standings.
"""

import asyncio
import sys
from contextlib import suppress

from samedeal_client import Client, Refusal


async def main(link: str) -> None:
    async with Client(link, name="Example bot", machine=True) as client:
        race = await client.join(link)
        await client.ready()
        await client.started()
        tried = set()
        while race.playing and race.n < 300:
            # The server lists the legal moves, so a bot needs no rules, only a taste.
            fresh = [move for move in race.legal if (str(race.board), move) not in tried]
            if not fresh:
                break
            move = max(fresh, key=lambda move: (move.endswith("-f"), move[0] not in "df"))
            tried.add((str(race.board), move))
            with suppress(Refusal):  # the race may close while a move is on its way
                await client.move(move)
        with suppress(Refusal):  # a winner is already through
            await client.done()
        for standing in await client.finished():
            print(f"{standing.place}. {standing.name}: {standing.progress} of {race.goal}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
