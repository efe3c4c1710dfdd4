"""A player reports another's name, or one of their runs."""

import unicodedata

from samedeal_protocol.errors import Refusal
from samedeal_protocol.moderation import Report
from samedeal_server.runtime.quotas import Quotas
from samedeal_server.store.moderation.reports import NAME
from samedeal_server.store.people.players import Account
from samedeal_server.store.store import Store


async def make(
    store: Store, quotas: Quotas, by: str, address: str, about: Account, code: str | None, note: str
) -> bool:
    """Store a report. True if it awaits a moderator; a repeat cannot reopen a closed case."""
    if about.id == by:
        raise Refusal("not_allowed", "You cannot report yourself.")
    if code and await store.results.get(about.id, code) is None:
        raise Refusal("not_found", "That player has no finished run in race {race}.", race=code)
    subject, note = code or NAME, read_note(note)
    old = await store.reports.get(about.id, subject, by)
    if old and (code or old.name == about.name):
        is_waiting = subject in await store.reports.waiting(about.id)
        if not is_waiting or note in ("", old.note):
            return is_waiting
    await quotas.new_report(by, address)
    now = store.clock.now()
    async with store.timers.job("report", f"{about.id}:{subject}:{by}"):
        await store.reports.add(
            Report(player=about.id, code=code, name=about.name, by=by, at=now, note=note)
        )
    return True


async def resume(store: Store, job: str) -> None:
    """Queue a report that a crash left stored, but off the moderators' queue."""
    player, subject, by = job.split(":")
    if report := await store.reports.get(player, subject, by):
        await store.reports.enqueue(player, subject, report.at)


async def made_by(store: Store, id: str) -> list[Report]:
    """The reports that a player made, with names as strangers see them."""
    reports = await store.reports.made_by(id)
    names = await store.players.names(report.player for report in reports)
    return [report.model_copy(update={"name": names[report.player]}) for report in reports]


def read_note(text: str) -> str:
    """A note cleaned to one line, without terminal controls or changes of text direction."""
    line = " ".join(text.split())
    return "".join(char for char in line if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
