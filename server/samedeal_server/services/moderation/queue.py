"""What only a moderator may read: the queue, a player's record, the log, and sealed replays."""

import asyncio
from collections.abc import Iterable

from samedeal_protocol.errors import Refusal
from samedeal_protocol.fair_play import Mark
from samedeal_protocol.moderation import Action, Actions, Case, Cases, Dossier, Person
from samedeal_server.services.moderation import reviews
from samedeal_server.services.people import tokens
from samedeal_server.store.moderation.reports import NAME
from samedeal_server.store.people.players import Account
from samedeal_server.store.store import Store

_CASES = 30
_REPORTS_IN_CASE = 5
_IN_RECORD = 100  # of each kind of thing
_ACTIONS = 50


async def require_moderator(store: Store, token: str) -> Account:
    """The token's moderator, or a refusal. Never cached, so retiring one works at once."""
    holder, _ = await tokens.authenticate(store, token)
    if not holder.account.may_moderate:
        raise Refusal("not_moderator", "Only a moderator can do that.")
    return holder.account


async def cases(store: Store, moderator: str, offset: int) -> Cases:
    """A page of the queue, without the moderator's own cases, which name their reporters."""
    found: dict[tuple[str, str], Case] = {}
    enough = offset + 2 * _CASES
    reported, asked = await store.reports.queue(enough), await reviews.waiting(store, 0, enough)
    accounts = await store.players.accounts(each[0] for each in (*reported, *asked))
    ids = {id for id, _, _ in reported}
    about = dict(zip(ids, await asyncio.gather(*map(store.reports.about, ids)), strict=True))
    for id, subject, since in reported:
        code = None if subject == NAME else subject
        reports = [each for each in about[id] if each.code == code]
        if not reports or id not in accounts:  # they have expired
            await store.reports.dequeue(id, subject)
            continue
        found[id, subject] = Case(
            player=_person(accounts[id]),
            since=since,
            code=code,
            reported=len(reports),
            reports=reports[:_REPORTS_IN_CASE],
            mark=await store.fair_play.mark(id, code) if code else None,
        )
    for id, since, record in (review for review in asked if review.player in accounts):
        case = Case(player=_person(accounts[id]), since=since)
        if isinstance(record, Mark):
            case.code, case.mark = record.code, record
        else:
            case.scouting = record
        found.setdefault((id, record.code if isinstance(record, Mark) else record.variant), case)
    others = (case for case in found.values() if case.player.id != moderator)
    waiting = sorted(others, key=lambda case: case.since)[offset:]
    page = waiting[:_CASES]
    names = await store.players.names(report.by for case in page for report in case.reports)
    return Cases(cases=page, more=len(waiting) > _CASES, names=names)


async def player_record(store: Store, moderator: str, account: Account) -> Dossier:
    id = account.id
    reports = [] if id == moderator else (await store.reports.about(id))[:_IN_RECORD]
    actions = [each.shown for each in (await store.actions.about(id))[:_IN_RECORD]]
    return Dossier(
        player=_person(account),
        reports=reports,
        marks=(await store.fair_play.marks(id))[:_IN_RECORD],
        scouting=[*(await store.fair_play.scouting(id)).values()],
        actions=actions,
        names=await _names(store, actions, (report.by for report in reports)),
    )


async def log(store: Store, offset: int) -> Actions:
    found = [each.shown for each in await store.actions.latest(offset, _ACTIONS + 1)]
    page = found[:_ACTIONS]
    return Actions(actions=page, more=len(found) > _ACTIONS, names=await _names(store, page))


def _person(account: Account) -> Person:
    return Person(
        **dict(account.own),
        shown_as=account.shown_as,
        name_held=account.name_held,
        declared=account.declared,
        banned=account.banned,
        moderator=account.moderator,
        since=account.since,
    )


async def _names(store: Store, actions: list[Action], more: Iterable[str] = ()) -> dict[str, str]:
    named = (id for each in actions for id in (each.player, each.by, each.undone_by) if id)
    return await store.players.names([*named, *more])
