"""A crowd opens the replay of the longest game that there can be."""

import psutil

from bench.speed.figures import Figure
from bench.speed.loads.archive import long_game
from bench.speed.loads.stage import Stage, Strike
from bench.speed.plan import Plan
from bench.speed.wire import Failure, together
from samedeal_server.config import Limits

_CODE = "RRRRRR"


async def prepare(stage: Stage, plan: Plan) -> Strike:
    size, moves, office = plan.size(100, 3), plan.size(Limits().max_moves, 600), stage.office()
    long_game(stage, _CODE, (await office.guest())[1], moves)
    server = psutil.Process(stage.servers[0].pid)
    paths = [f"/api/replays/{_CODE}", f"/api/replays/{_CODE}/frames"] * size

    async def strike() -> list[Figure]:
        before = server.memory_info().rss
        replies = await together(map(office.get, paths))
        growth = (server.memory_info().rss - before) / 2**20
        for path, steps in zip(paths, ("moves", "steps"), strict=False):
            while (reply := await office.get(path)).status == 503:  # it is still being built
                pass
            if len(reply.json()["players"][0][steps]) != moves:
                raise Failure(f"{path} is not whole")
        statuses = [each.status for each in replies]
        return [
            Figure(f"of {len(paths)} requests, with no status", "", [statuses.count(None)], 0),
            Figure("of those, not served", "", [len(paths) - statuses.count(200)]),
            Figure("growth of the server's memory", "MiB", [growth], 64),
        ]

    return strike
