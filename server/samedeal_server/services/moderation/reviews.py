"""What waits for a moderator: marks whose players have asked, and scouting records."""

from typing import NamedTuple

from samedeal_protocol.errors import Refusal
from samedeal_protocol.fair_play import Mark, Scouting
from samedeal_server.store.moderation.fair_play import Case
from samedeal_server.store.store import Store

_ASKING_MS = 60_000  # a newer entry on the queue may belong to a case still being written


class Review(NamedTuple):
    player: str
    since: int
    about: Mark | Scouting


async def waiting(store: Store, offset: int, limit: int) -> list[Review]:
    """A page of the cases that await review, oldest first."""
    reviews = []
    for case, since in await store.fair_play.queue(offset, limit):
        if about := await _if_waiting(store, case):
            reviews.append(Review(case.player, since, about))
        elif store.clock.now() > since + _ASKING_MS:  # a crash left it there
            await store.fair_play.dequeue(case)
    return reviews


async def set_open(store: Store, id: str, variant: str, open: bool) -> None:
    """Close a scouting record, or open it again. Only later dailies can bring a new one."""

    def changed(old: Scouting | None) -> Scouting:
        if old is None:
            raise Refusal("not_found", "That player has no scouting record in that game.")
        return old.model_copy(update={"open": open})

    case = Case(id, "scouting", variant)
    if open:
        await store.fair_play.enqueue(case, store.clock.now())
    await store.fair_play.change_scouting(id, variant, changed)
    if not open:
        await store.fair_play.dequeue(case)


async def _if_waiting(store: Store, case: Case) -> Mark | Scouting | None:
    if case.kind == "mark":
        mark = await store.fair_play.mark(case.player, case.subject)
        return mark if mark and mark.state == "asked" else None
    record = (await store.fair_play.scouting(case.player)).get(case.subject)
    return record if record and record.open else None
