"""The longest garbage collection in a full server whose players come and go."""

import sys
import tempfile
from pathlib import Path

from bench.speed.figures import Figure, Findings, headline
from bench.speed.load import play
from bench.speed.plan import Plan, tell
from bench.speed.systems.samedeal import Samedeal
from bench.speed.systems.system import Player
from bench.speed.usage import resident_bytes
from bench.speed.wire import together

_LAUNCHER = Path(__file__).parents[1] / "timed_collections.py"
_WAVES = 4


async def measure(plan: Plan) -> Findings:
    """One round: the longest of thousands of collections needs no median."""
    many, rate = plan.size(10_000, 16), plan.size(2000, 40)
    wave = many // _WAVES
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as times:
        async with Samedeal(command=[sys.executable, "-P", str(_LAUNCHER), times.name]) as system:
            process = system.processes()[:1]  # without the store, which keeps every result
            times.read()  # those before it was ready
            players = await system.races(many // 2)
            tell(f"{many:,} players", await play(system, players, rate, 1))
            full = resident_bytes(process)
            for first in range(0, many, wave):
                await _leave(system, players[first : first + wave])
                newcomers = await system.races(wave // 2)
                tell(f"{wave:,} newcomers", await play(system, newcomers, rate, 1))
            growth = resident_bytes(process) / full
            longest = max(map(float, times.read().split()), default=0)
    label = f"the longest garbage collection, as {many:,} players come and go"
    return Findings(
        [
            headline(Figure(label, "ms", [longest], 100)),
            Figure("memory when all have been replaced, to memory before", "×", [growth]),
        ]
    )


async def _leave(system: Samedeal, players: list[Player]) -> None:
    for player in players:
        player.socket.say("done")
    await system.finished(players)
    await together(player.socket.close() for player in players)
