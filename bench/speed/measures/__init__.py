"""The measures, by the names that `--only` takes."""

from collections.abc import Callable, Coroutine

from bench.speed.figures import Findings
from bench.speed.measures import (
    disk,
    followers,
    latency,
    leaderboard,
    long_game,
    moves,
    players,
    reconnect,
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
    "long-game": long_game.measure,
    "latency": latency.measure,
    "disk": disk.measure,
    "shard": shard.measure,
    "players": players.measure,
    "spectators": spectators.measure,
    "reconnect": reconnect.measure,
    "solver": solver.measure,
    "leaderboard": leaderboard.measure,
    "followers": followers.measure,
    "tournament": tournament.measure,
    "storage": storage.measure,
    "startup": startup.measure,
}
