"""How long it takes everyone to get their seat back after a restart."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import cast

import click

from bench.speed.figures import Figure, Findings, ratio
from bench.speed.load import play
from bench.speed.plan import Plan
from bench.speed.systems.samedeal import Samedeal, SamedealPlayer
from bench.speed.systems.system import Player
from bench.speed.wire import Failure, together

_MOVES = 4


async def measure(plan: Plan) -> Findings:
    few, many = sizes = plan.size((1000, 5000), (2, 10))
    rate = plan.size(4000, 40)
    seconds = defaultdict(list)
    for _ in range(plan.rounds):
        async with plan.samedeal() as system:
            players: list[Player] = []
            for size in sizes:
                newcomers = await system.races((size - len(players)) // 2)
                await play(system, newcomers, rate, _MOVES)
                players += newcomers
                seconds[size].append(await _restart(system, players))
                click.echo(f"  {size:,} players back in {seconds[size][-1]:.2f} s", err=True)
            await play(system, players, rate, 1)  # the seats must work, too

    small, large = (Figure(f"{size:,} players all resume in", "s", seconds[size]) for size in sizes)
    return Findings([small, large, ratio(f"{many:,} to {few:,}", large, small, many / few)])


async def _restart(system: Samedeal, players: Sequence[Player]) -> float:
    """Nobody tries twice: one player turned away fails the measure."""

    async def resume(player: SamedealPlayer) -> None:
        player.socket.transport.abort()
        player.socket, _ = await system.greet(system.port, player.token)
        player.socket.say("join", code=player.code, resume=True)
        snapshot = await player.socket.expect("snapshot", phase="racing")
        if snapshot["you"]["n"] != player.n:
            raise Failure(f"a player came back to move {snapshot['you']['n']}, not {player.n}")
        player.socket.listener = player.hear

    await system.restart()
    start = time.perf_counter()
    await together(resume(cast(SamedealPlayer, player)) for player in players)
    return time.perf_counter() - start
