"""The measures, by the names that `--only` takes."""

from collections.abc import Callable, Coroutine

from bench.speed.figures import Findings
from bench.speed.loads import LOADS
from bench.speed.measures import (
    backup,
    collection,
    disk,
    first_load,
    followers,
    games,
    latency,
    leaderboard,
    long_game,
    moves,
    players,
    reconnect,
    replica,
    shard,
    solver,
    spectators,
    startup,
    storage,
    tournament,
)
from bench.speed.plan import Plan

MEASURES: dict[str, Callable[[Plan], Coroutine[None, None, Findings]]] = {
    "moves": moves.measure,
    "games": games.measure,
    "long-game": long_game.measure,
    "latency": latency.measure,
    "disk": disk.measure,
    "shard": shard.measure,
    "replica": replica.measure,
    "players": players.measure,
    "collection": collection.measure,
    "spectators": spectators.measure,
    "reconnect": reconnect.measure,
    "solver": solver.measure,
    "leaderboard": leaderboard.measure,
    "followers": followers.measure,
    **LOADS,
    "tournament": tournament.measure,
    "storage": storage.measure,
    "backup": backup.measure,
    "startup": startup.measure,
    "first-load": first_load.measure,
}
