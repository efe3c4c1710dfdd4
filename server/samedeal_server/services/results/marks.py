"""What makes a player a machine: saying so, or a marked run. Every step here can be reversed."""

from samedeal_protocol.errors import Refusal
from samedeal_protocol.fair_play import Mark, MarkState
from samedeal_protocol.replies import Marks
from samedeal_server.services.results import filing
from samedeal_server.store.moderation.fair_play import Case, stands
from samedeal_server.store.store import Store

_SHOWN = 100


async def declare(store: Store, id: str, declared: bool = True) -> None:
    async with store.timers.job("rank_player", id):
        await store.players.set_declared(id, declared)
        await refile(store, id)


async def add(store: Store, id: str, mark: Mark) -> None:
    """Store the judge's mark, unless a moderator has already decided on that run."""
    await store.fair_play.change_mark(id, mark.code, lambda old: old or mark)
    await refile(store, id)


async def decide(store: Store, id: str, code: str, state: MarkState) -> MarkState:
    """Uphold or clear a run's mark, as a moderator. Returns the state that would undo that."""
    result, case = await store.results.get(id, code), Case(id, "mark", code)

    def decided(old: Mark | None) -> Mark:
        if old:
            return old.model_copy(update={"state": state})
        if result is None:
            raise Refusal("not_found", "That player has no result in race {race}.", race=code)
        return Mark(code=code, variant=result.variant, at=result.at, state=state)

    if state == "asked":
        await store.fair_play.enqueue(case, store.clock.now())
    old = await store.fair_play.change_mark(id, code, decided)
    if state != "asked":
        await store.fair_play.dequeue(case)
    await refile(store, id)
    return old.state if old else "cleared"


async def ask_review(store: Store, id: str, code: str, most: int) -> None:
    """Queue a mark for review: once for each mark, and at `most` so many for a player."""
    marks = await store.fair_play.marks(id)
    mark = next((each for each in marks if each.code == code), None)
    if mark is None:
        raise Refusal("not_found", "You have no marked run in race {race}.", race=code)
    if mark.state == "upheld":
        raise Refusal("not_allowed", "A moderator has already reviewed that run.")
    if mark.state != "marked":
        return
    if sum(each.state == "asked" for each in marks) >= most:
        raise Refusal(
            "too_many_reviews", "You can have {most} runs waiting for a review.", most=most
        )
    asked = mark.model_copy(update={"state": "asked"})
    await store.fair_play.enqueue(Case(id, "mark", code), store.clock.now())
    await store.fair_play.change_mark(id, code, lambda old: old if old and old != mark else asked)


async def of(store: Store, id: str) -> Marks:
    account, marks = await store.players.get(id), await store.fair_play.marks(id)
    standing_first = sorted(marks, key=lambda mark: not stands(mark))
    return Marks(declared=bool(account and account.declared), marks=standing_first[:_SHOWN])


async def refile(store: Store, id: str) -> None:
    """Move the player's rows to their field, if that has changed or an earlier move broke off."""
    while account := await store.players.get(id):
        if await store.fair_play.is_filed(id, account.machine):
            return
        await store.fair_play.set_filed(id, "moving")
        await filing.file_all(store, id)
        await store.player_news.announce(id)
        await store.fair_play.set_filed(id, "machines" if account.machine else "people")
