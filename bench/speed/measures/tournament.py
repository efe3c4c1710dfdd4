"""A large tournament on one process: how soon everyone is told, and what each entrant costs."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from bench.speed.figures import Figure, Findings, cost, headline, ratio
from bench.speed.games import Game, game
from bench.speed.load import Window, play
from bench.speed.plan import Plan, tell
from bench.speed.systems.floor import FloorPlayer
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import PATIENCE_SECONDS, Failure, Socket, together
from samedeal_server.store.races.stock import Shelf
from samedeal_server.store.store import open_store

_BREAK_MS = 5000
_IS_STANDINGS = b'"type":"tournament"'


class Round(NamedTuple):
    window: Window
    # In seconds, and each for the entrant who waited longest:
    cards: float
    place: float
    table: float


class Lap(NamedTuple):
    rounds: list[Round]
    entrant_cpu: float  # from connecting to hanging up


class Entrant(FloorPlayer):
    """Notes when each frame came, and reads it only when nothing is being timed."""

    def __init__(self, socket: Socket, game: Game) -> None:
        super().__init__(socket, game, "")
        self.rival = self  # nobody is shown an entrant's moves
        self.dealt = self.tabled = 0.0
        self.moved: list[float] = []
        self.placed: list[tuple[float, bytes]] = []
        socket.listener = self.hear

    def hear(self, frame: bytes) -> None:
        now = time.time()
        if (own := frame.rfind(_IS_STANDINGS)) > 0:
            if b'"phase":"round"' in frame:
                self.placed.append((now, frame[own:]))
            elif self.dealt:
                self.tabled = self.tabled or now
        elif self.is_answer(frame):
            self.moved.append(now)
            self.answers.append(answer := (time.perf_counter(), frame))
            self.sightings.append(answer)
        elif b'"phase":"racing"' in frame:
            self.dealt = self.dealt or now

    def confirms(self, n: int, answer: bytes, sighting: bytes) -> bool:
        moved = json.loads(answer)
        return (moved["n"], moved.get("progress")) == (n, self.game.progress_after(n))

    def place_age(self) -> float:
        """The longest time from a move's acknowledgement to a place that counts it."""
        runs = [(at, json.loads(b"{" + text)["you"]["run"]) for at, text in self.placed]
        ages = [0.0]
        for n, moved in enumerate(self.moved, 1):
            if (progress := self.game.progress_after(n)) > self.game.progress_after(n - 1):
                told = (at for at, run in runs if run["progress"] >= progress and run["place"])
                ages.append(next(told, self.tabled) - moved)
        return max(ages)

    def start_afresh(self) -> None:
        self.n, self.dealt, self.tabled, self.moved, self.placed = 0, 0, 0, [], []


async def measure(plan: Plan) -> Findings:
    many, moves, rounds = plan.size(2000, 20), plan.size(10, 2), plan.size(2, 1)
    few, rooms, laps = many // 10, [], defaultdict(list)
    for size in plan.turns([many, few]):
        async with Samedeal(flags=("--deal-stock", 0)) as system:
            laps[size].append(await run_lap(system, size, moves, rounds))
            if size == many:
                players = await system.races(many // 2)
                rooms.append(tell(f"{many:,} in rooms", await play(system, players, many, moves)))

    def worst(label: str, field: str, most: float) -> Figure:
        values = [max(getattr(each, field) for each in lap.rounds) for lap in laps[many]]
        return Figure(label, "s", values, most)

    in_room = cost(f"CPU per move: {many:,} players in rooms", rooms)
    in_round = cost(
        f"CPU per move: {many:,} entrants", [lap.rounds[-1].window for lap in laps[many]]
    )
    small, large = (
        Figure(f"CPU for each of {n:,} entrants", "ms", [1000 * lap.entrant_cpu for lap in laps[n]])
        for n in (few, many)
    )
    return Findings(
        [
            headline(worst(f"all {many:,} have their cards after the start in", "cards", 2)),
            worst("the oldest that anyone's place gets", "place", 2),
            worst("all have the table after the close in", "table", 3),
            in_room,
            in_round,
            ratio("a tournament's move to a room's", in_round, in_room, 1.3),
            small,
            large,
            ratio(f"{many:,} to {few:,}", large, small, 1.2),
        ]
    )


async def run_lap(system: Samedeal, size: int, moves: int, rounds: int) -> Lap:
    deal = game("tripeaks", 0)
    async with open_store(system.store_url) as store:
        for _ in range(rounds):
            await store.stock.put(Shelf(deal.variant, True, "easy"), deal.seed, rounds)
    before = system.cpu()
    host, _ = await system.greet(system.port)
    terms = {"variants": [deal.variant], "rounds": rounds, "break_ms": _BREAK_MS}
    host.say("create_tournament", name="Benchmark", **terms)
    code = (await host.expect("tournament"))["code"]

    async def enter() -> Entrant:
        async with system.door:
            socket, _ = await system.greet(system.port)
            socket.say("enter", code=code)
            await socket.expect("tournament")
        return Entrant(socket, deal)

    entrants = await together(enter() for _ in range(size))
    await asyncio.sleep(_BREAK_MS / 1000)
    host.say("start")
    played = [await _round(system, host, entrants, n, moves) for n in range(1, rounds + 1)]
    await together(socket.close() for socket in (host, *(each.socket for each in entrants)))
    return Lap(played, system.cpu().since(before).total / size)


async def _round(
    system: Samedeal, host: Socket, entrants: Sequence[Entrant], number: int, moves: int
) -> Round:
    """Nobody is through, so at the close the server has every race still to end."""
    began = (await host.expect("tournament", phase="round", round=number))["current"]
    cards = await _last(entrants, "dealt") - began["start"] / 1000
    window = tell(f"{len(entrants):,} entrants", await play(system, entrants, len(entrants), moves))
    host.say("end_round")
    result: dict[str, Any] = {"phase": "round"}
    while result["phase"] == "round":
        result = await host.expect("tournament")
    table = await _last(entrants, "tabled") - result["current"]["deadline"] / 1000
    if (field := result["current"]["field"]) != len(entrants):
        raise Failure(f"the field has {field} of {len(entrants)} entrants")
    place = max(each.place_age() for each in entrants)
    for each in entrants:
        each.start_afresh()
    return Round(window, cards, place, table)


async def _last(entrants: Sequence[Entrant], moment: str) -> float:
    """When the last of them had that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    for each in entrants:
        while not getattr(each, moment):
            if time.monotonic() > deadline:
                raise Failure(f"an entrant was never {moment}")
            await asyncio.sleep(0.02)
    return float(max(getattr(each, moment) for each in entrants))
