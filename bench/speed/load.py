"""Open-loop load: moves go out on a schedule, however far behind the server is."""

import asyncio
import gc
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from bench.speed.systems.system import Player, System
from bench.speed.usage import Cpu
from bench.speed.wire import PATIENCE_SECONDS, Failure, framed, together

_BURST = 50  # moves sent in one go, before answers get a turn


@dataclass(frozen=True)
class Window:
    """From the first move's sending until the last is answered and seen. Times are seconds."""

    seconds: float
    scheduled_seconds: float
    cpu: Cpu
    bytes_sent: int  # by the server, WebSocket headers included
    # For each move, from when it was due to be sent:
    answered: list[float]
    seen: list[float]
    sent: list[float]
    load_cpu: float

    @property
    def moves(self) -> int:
        return len(self.answered)

    @property
    def micros_per_move(self) -> float:
        return 1e6 * self.cpu.total / self.moves

    @property
    def fell_behind(self) -> bool:
        """If so, the cost is not that of the rate that was asked for."""
        return self.seconds > 1.1 * self.scheduled_seconds + 0.1

    @property
    def load_share(self) -> float:
        """Of one core. Near 1, the figures are those of the load and not of the server."""
        return self.load_cpu / self.seconds


def p99_ms(seconds: Sequence[float]) -> float:
    return 1000 * sorted(seconds)[len(seconds) * 99 // 100]


async def play(
    system: System, players: Sequence[Player], rate: float, moves: int | None = None
) -> Window:
    """Each player makes that many moves, or all but the winning one, at `rate` a second in all."""
    counts = [moves or player.game.depth - player.n for player in players]
    turns, due = _schedule(counts, rate)
    frames = []
    for turn in turns:
        player = players[turn]
        player.n += 1
        frames.append((player.socket.transport, framed(player.message(player.n))))
    sockets = {each.socket for player in players for each in (player, player.rival)}
    bytes_before = sum(socket.bytes_received for socket in sockets)

    gc.disable()  # its pauses would be charged to the server
    try:
        cpu_before, load_before, start = system.cpu(), time.process_time(), time.perf_counter()
        sent = await _send(frames, [start + each for each in due])
        await _all_heard(system, players, counts)
        seconds, load_cpu = time.perf_counter() - start, time.process_time() - load_before
        cpu = system.cpu().since(cpu_before)
    finally:
        gc.enable()

    answered, seen = [], []
    heard = [iter(_checked(system, *each)) for each in zip(players, counts, strict=True)]
    for turn, when in zip(turns, due, strict=True):
        answer, sighting = next(heard[turn])
        answered.append(answer - start - when)
        seen.append(sighting - start - when)
    bytes_sent = sum(socket.bytes_received for socket in sockets) - bytes_before
    return Window(seconds, due[-1], cpu, bytes_sent, answered, seen, sent, load_cpu)


async def win(system: System, players: Sequence[Player], rate: float) -> None:
    """Each host makes the last move. Everyone hears the result, and hangs up."""
    hosts = players[::2]
    for host in hosts:
        host.game = host.game.turning_at(len(host.game.line))
    await play(system, hosts, rate)
    await system.finished(players)
    await together(player.socket.close() for player in players)


def _schedule(counts: Sequence[int], rate: float) -> tuple[list[int], list[float]]:
    """Whose move goes when: random arrivals, with each player's spread over the whole window."""
    chance = random.Random(0)
    phases = [chance.random() for _ in counts]
    order = sorted(
        ((move + phases[turn]) / count, turn)
        for turn, count in enumerate(counts)
        for move in range(count)
    )
    return [turn for _, turn in order], [*accumulate(chance.expovariate(rate) for _ in order)]


async def _send(frames: list[tuple[asyncio.Transport, bytes]], due: list[float]) -> list[float]:
    """Returns how late each frame went out."""
    late = []
    for count, ((transport, frame), when) in enumerate(zip(frames, due, strict=True)):
        while (wait := when - time.perf_counter()) > 0:
            await asyncio.sleep(max(wait, 0.001))  # the loop's timers are no finer
        if transport.is_closing():
            raise Failure("the server closed a connection")
        transport.write(frame)
        late.append(-wait)
        if count % _BURST == 0:
            await asyncio.sleep(0)
    return late


async def _all_heard(system: System, players: Sequence[Player], counts: Sequence[int]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    for player, count in zip(players, counts, strict=True):
        while min(len(player.answers), len(player.rival.sightings)) < count:
            refused = player.answers and b'"error"' in player.answers[-1][1]
            if refused or player.socket.transport.is_closing() or time.monotonic() > deadline:
                raise Failure(
                    f"of a player's {count} moves {system.name} answered {len(player.answers)} "
                    f"and showed {len(player.rival.sightings)}; last answer: {player.answers[-1:]}"
                )
            await asyncio.sleep(0.002)


def _checked(system: System, player: Player, count: int) -> list[tuple[float, float]]:
    """When each move was answered, and when seen. Both must say what the rules say."""
    answers, sightings = player.answers, player.rival.sightings
    player.answers, player.rival.sightings = [], []
    if not len(answers) == len(sightings) == count:
        raise Failure(f"{system.name} told of a move twice")
    times = []
    for n, (answer, sighting) in enumerate(
        zip(answers, sightings, strict=True), player.n - count + 1
    ):
        if not player.confirms(n, answer[1], sighting[1]):
            raise Failure(f"{system.name} got move {n} wrong: {answer[1]!r}, {sighting[1]!r}")
        times.append((answer[0], sighting[0]))
    return times
