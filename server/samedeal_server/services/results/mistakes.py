"""A player's proven mistakes, kept as positions to solve."""

from hashlib import sha256

from pydantic_core import to_json

from samedeal_server.race.race import Race
from samedeal_server.race.run import REDO, UNDO
from samedeal_server.race.seat import Seat
from samedeal_server.solver import Analysis
from samedeal_server.store.results.mistakes import StoredMistake
from samedeal_server.store.store import Store


async def note(store: Store, race: Race, seat: Seat, analysis: Analysis) -> None:
    """Keep the losing move of a run, unless it was bad luck."""
    if analysis.foreseeable and (n := analysis.last_winnable) is not None:
        mistake = StoredMistake(
            code=race.code, variant=race.rules.variant, n=n, at=race.closed_at, solved=False
        )
        await store.mistakes.add(seat.id, _position(race, seat, n), mistake)


async def note_retry(store: Store, race: Race, n: int) -> None:
    """Tick the mistake after move `n` if the retry won from there, and not from further back."""
    for seat in race.people:
        if seat.status == "won" and _still_stands(seat, n):
            await store.mistakes.solve(seat.id, _position(race, seat, n))


def _still_stands(seat: Seat, n: int) -> bool:
    """Whether the position after move `n` was never undone, or was redone before the next move."""
    ahead = 0
    for _, move, _ in seat.moves[n:]:
        if ahead < 0 and move not in (UNDO, REDO):
            return False
        ahead += -1 if move == UNDO else 1
    return True


def _position(race: Race, seat: Seat, n: int) -> str:
    """A name that is the same in the run and in every game that carries on from it."""
    game = race.rules.variant, str(race.deal.seed), seat.steps[:n]
    return sha256(to_json(game)).hexdigest()[:16]
