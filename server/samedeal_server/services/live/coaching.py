"""What the solver tells a player: a hint, and whether a seed can be won."""

from functools import partial

from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Assessed, Hinted
from samedeal_server import solver
from samedeal_server.games import commitment
from samedeal_server.race import seating
from samedeal_server.race.events import Aided, Transition
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.solving.pool import Solving


async def hint(solving: Solving, replica: Replica, seat: Seat) -> Hinted:
    race, n = replica.race, seat.run.n
    seating.require_playing(race, seat)
    if not race.rules.hints or race.is_secret(replica.store.clock.now()):
        raise Refusal("not_allowed", "Hints are off in this race.")

    def mark(race: Race) -> list[Transition]:
        seating.require_playing(race, seat)
        return [] if seat.aided or move is None else [Aided(seat.id)]

    job = partial(solver.hint, race.variant, race.deal.seed, seat.steps)
    move = await solving.ask(solving.quick, seat.id, race.rules.variant, job)
    await replica.change(mark)  # first, so that no hint is ever given without its mark
    return Hinted(n=n, move=move)


async def assess(solving: Solving, race: Race, asker: str) -> Assessed:
    variant, seed = race.rules.variant, race.deal.seed
    winnable: bool | None = True  # as is every deal that the server picks
    difficulty = race.deal.difficulty
    if race.deal.seed_chosen:
        job = partial(solver.assess, race.variant, seed)
        found = await solving.ask(solving.slow, asker, variant, job)
        winnable, difficulty = found.winnable, found.difficulty
    return Assessed(commitment=commitment(variant, seed), winnable=winnable, difficulty=difficulty)
