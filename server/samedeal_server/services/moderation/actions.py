"""What a moderator or the operator does to a player. Each action is logged, and can be undone.

An action sets one thing from `before` to `after`, and closes the cases that it answers. Undoing
it sets that thing back, and opens those cases again.
"""

from typing import cast

from samedeal_protocol.errors import Refusal
from samedeal_protocol.fair_play import MarkState
from samedeal_protocol.moderation import ActionKind
from samedeal_server.services.moderation import penalties, reviews
from samedeal_server.services.results import marks
from samedeal_server.store.moderation.actions import StoredAction
from samedeal_server.store.moderation.reports import NAME
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.people.players import Account
from samedeal_server.store.store import Store

OPERATOR = ""
_YES = "yes"
# Actions of these kinds set the same thing as their opposites do.
_OPPOSITES = {"free_name": "rename", "lift_ban": "ban", "clear": "mark", "retire": "appoint"}

_BANS = ("ban", "lift_ban")


async def take(
    store: Store,
    by: str,
    kind: ActionKind,
    account: Account,
    *,
    code: str | None = None,
    variant: str | None = None,
    name: str | None = None,
    note: str = "",
) -> StoredAction | None:
    """Apply and log an action. None if it changes nothing, as on a double tap."""
    _require_allowed(by, kind, account, account.moderator and kind in _BANS)
    action = StoredAction(
        id=0,
        kind=kind,
        player=account.id,
        by=by,
        at=store.clock.now(),
        code=code if kind in ("strike", "mark", "clear", "dismiss") else None,
        variant=variant if kind == "dismiss" and not code else None,
        note=note,
        was_held=account.name_held,
    )
    action.before, action.after = await _change(store, action, account, name)
    await _find_cases(store, action)
    held = kind == "rename"
    changes = action.before != action.after or (_is_about_name(action) and held != action.was_held)
    if not (changes or action.reports or action.scouting):
        return None
    action.id = await store.actions.next_id()
    await _log_and_apply(store, action)
    return action


async def undo(store: Store, by: str, id: int) -> StoredAction:
    action = await store.actions.get(id)
    account = await store.players.get(action.player) if action else None
    if action is None or account is None:
        raise Refusal("not_found", "The log has no action {id}.", id=str(id))
    bans_moderator = account.moderator and action.kind in _BANS
    _require_allowed(by, action.kind, account, bans_moderator)
    if action.undone_by is not None:
        return action
    if later := await _overruled_by(store, action):
        raise Refusal(
            "not_allowed", "Action {id} came after it: undo that first.", id=str(later.id)
        )
    action.undone_by, action.undone_at = by, store.clock.now()
    await _log_and_apply(store, action)
    return action


async def resume(store: Store, number: str) -> None:
    """Finish an action, or its undoing, that a crash interrupted."""
    action = await store.actions.get(int(number))
    if action and not await _overruled_by(store, action):
        await _apply(store, action)


async def _log_and_apply(store: Store, action: StoredAction) -> None:
    async with store.timers.job("moderate", str(action.id)):
        await store.actions.put(action)  # first, so that no action goes unlogged
        await _apply(store, action)


async def _apply(store: Store, action: StoredAction) -> None:
    """Make the player and their cases agree with the log's entry."""
    id, is_undone = action.player, action.undone_by is not None
    if is_undone:
        await _set(store, action, action.before, action.was_held)
    else:
        await _set(store, action, action.after, held=action.kind == "rename")
    for subject, since in action.reports.items():
        if is_undone:
            await store.reports.enqueue(id, subject, since)
        else:
            await store.reports.dequeue(id, subject)
    for game in action.scouting:
        await reviews.set_open(store, id, game, is_undone)
    if action.kind != "dismiss":  # which would tell the player that they were reported
        await store.inboxes.post(id, _item(action))


def _item(action: StoredAction) -> Item:
    return Item(
        kind="moderation",
        subject=str(action.id),
        code=action.code,
        name=action.after if action.kind == "rename" else None,
        decision=action.kind,
        undone=action.undone_by is not None,
    )


async def _overruled_by(store: Store, action: StoredAction) -> StoredAction | None:
    """A later action on the same thing that has not been undone, if any."""
    for later in await store.actions.about(action.player):
        if later.id > action.id and later.undone_by is None and _matter(later) == _matter(action):
            return later
    return None


def _require_allowed(by: str, kind: str, account: Account, bans_moderator: bool) -> None:
    if by == OPERATOR:
        return
    if by == account.id:
        raise Refusal("not_allowed", "Another moderator must deal with you.")
    if kind in ("appoint", "retire") or bans_moderator:
        raise Refusal("not_allowed", "Only the operator can make, retire or ban a moderator.")


async def _change(
    store: Store, action: StoredAction, account: Account, name: str | None
) -> tuple[str, str]:
    """The value that the action sets, before and after."""
    id, kind, code = account.id, action.kind, action.code
    match kind:
        case "rename" if name:
            return account.name, name
        case "free_name":
            return account.name, account.name
        case "ban" | "lift_ban":
            return _YES * account.banned, _YES * (kind == "ban")
        case "appoint" | "retire":
            return _YES * account.moderator, _YES * (kind == "appoint")
        case "strike" if code:
            if await store.results.get(id, code) is None:
                raise _no_result(code)
            return "", _YES
        case "mark" | "clear" if code:
            mark = await store.fair_play.mark(id, code)
            if mark is None and kind == "clear":
                raise Refusal(
                    "not_found", "That player has no marked run in race {race}.", race=code
                )
            if mark is None and await store.results.get(id, code) is None:
                raise _no_result(code)
            return mark.state if mark else "cleared", "upheld" if kind == "mark" else "cleared"
        case "clear":
            return _YES * account.declared, ""
        case "dismiss":
            return "", ""
    raise Refusal("bad_message", f"To {kind}, give a {'name' if kind == 'rename' else 'code'}.")


async def _find_cases(store: Store, action: StoredAction) -> None:
    kind, waiting = action.kind, await store.reports.waiting(action.player)
    about_name = kind == "rename" or (kind == "dismiss" and not action.variant)
    answered = action.code or (NAME if about_name else None)
    action.reports = {s: since for s, since in waiting.items() if kind == "ban" or s == answered}
    action.scouting = [
        game
        for game, record in (await store.fair_play.scouting(action.player)).items()
        if record.open and (kind == "ban" or game == action.variant)
    ]


async def _set(store: Store, action: StoredAction, value: str, held: bool) -> None:
    id, code = action.player, action.code
    match _matter(action)[0]:
        case "rename":
            await store.players.give_name(id, value, held)
        case "ban":
            await penalties.set_banned(store, id, bool(value))
        case "appoint":
            await store.players.set_moderator(id, bool(value))
        case "strike" if code:
            await penalties.set_struck(store, id, code, bool(value))
        case "mark" if code:
            await marks.decide(store, id, code, cast(MarkState, value))
        case "mark":
            await marks.declare(store, id, bool(value))
    await store.player_news.announce(id)


def _matter(action: StoredAction) -> tuple[str, str | None, str | None]:
    return _OPPOSITES.get(action.kind, action.kind), action.code, action.variant


def _is_about_name(action: StoredAction) -> bool:
    return _matter(action)[0] == "rename"


def _no_result(code: str) -> Refusal:
    return Refusal("not_found", "That player has no result in race {race}.", race=code)
