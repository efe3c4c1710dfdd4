"""Two players race a quick match through the Python client, and read what came of it."""

import asyncio
import json
import sys

from samedeal_client import Client


async def main(url, token, *winning_line):
    async with Client(url, token=token) as ann, Client(url, name="Bo") as bo:
        await ann.queue("tripeaks")
        await bo.queue("tripeaks")
        race, _ = await asyncio.gather(ann.started(), bo.started())
        for move in winning_line:
            await ann.move(move)
        standings, _ = await asyncio.gather(ann.finished(), bo.finished())
        profile = await bo.api.profile(ann.player.id)
        return {
            "code": race.code,
            "games": list(ann.games),
            "ratings": {each.id: each.rating.after for each in standings},
            "history": [each.code for each in profile.history],
            "rating": profile.games[0].rating.value,
            "ladder": [each.id for each in (await bo.api.ladder("tripeaks")).entries],
            "live": len((await bo.api.live()).races),
            "replayed": len((await bo.api.replay(race.code)).players),
            "frames": (await bo.api.frames(race.code)).board.kind,
            "analysed": (await ann.analyse(race.code)).winnable,
        }


print(json.dumps(asyncio.run(main(*sys.argv[1:]))))
