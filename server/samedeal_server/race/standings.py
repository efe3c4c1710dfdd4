"""Who won: the highest progress ever reached, then the earliest time at which it was reached."""

from collections.abc import Collection

from samedeal_protocol.races import RatingChange, Standing
from samedeal_server.race.seat import Seat


def standings(seats: Collection[Seat]) -> list[Standing]:
    return [
        Standing(
            id=seat.id,
            name=seat.name,
            place=1 + sum(_order(other) < _order(seat) for other in seats),
            progress=seat.best,
            ms=seat.best_ms,
            won=seat.status == "won",
            moves=seat.run.n,
            undos=seat.run.undos,
            aided=seat.aided,
            bot=seat.bot,
            ghost=seat.ghost,
            rating=_rating_change(seat),
            machine=seat.machine,
            marked=seat.marked,
        )
        for seat in sorted(seats, key=_order)
    ]


def _order(seat: Seat) -> tuple[int, int]:
    return -seat.best, seat.best_ms


def _rating_change(seat: Seat) -> RatingChange | None:
    if moved := seat.rebased:
        return RatingChange(before=moved.before, after=moved.after, provisional=moved.provisional)
    if seat.skill is None or seat.new_skill is None:
        return None
    after = seat.new_skill.shown
    return RatingChange(before=seat.skill.rating, after=after.value, provisional=after.provisional)
