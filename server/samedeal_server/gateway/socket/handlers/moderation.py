"""Requests about reports, blocks and marked runs, and those that only a moderator may make."""

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.moderation import Blocks, Reported
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race import seating
from samedeal_server.race.events import Transition
from samedeal_server.race.race import Race
from samedeal_server.services import parsing
from samedeal_server.services.moderation import actions, queue, reporting
from samedeal_server.services.people import blocks, names, players
from samedeal_server.services.results import marks


async def report(session: Session, request: requests.MakeReport) -> None:
    store, quotas = session.services.store, session.services.quotas
    about, code = await players.find(store, request.player), _code(request.code)
    by, address = session.player.id, session.address
    waiting = await reporting.make(store, quotas, by, address, about, code, request.note)
    session.answer(Reported(waiting=waiting))


async def block(session: Session, request: requests.Block) -> None:
    store, id = session.services.store, session.player.id
    other = (await players.find(store, request.player)).id
    await blocks.add(store, id, other, session.limits.blocks_per_player)

    def show_out(race: Race) -> list[Transition]:
        is_my_guest = race.phase == "lobby" and race.host == id and race.has(other)
        return seating.remove(race, id, other, bar=False) if is_my_guest else []

    if isinstance(state := session.state, InSeat) and show_out(state.replica.race):
        await state.ask(show_out)
    await list_blocks(session, request)


async def unblock(session: Session, request: requests.Unblock) -> None:
    await session.services.store.blocks.remove(session.player.id, parsing.player_id(request.player))
    await list_blocks(session, request)


async def list_blocks(session: Session, request: requests.Request) -> None:
    blocked = await blocks.of(session.services.store, session.player.id)
    session.answer(Blocks(players=blocked))


async def list_marks(session: Session, request: requests.Request) -> None:
    session.answer(await marks.of(session.services.store, session.player.id))


async def ask_review(session: Session, request: requests.AskReview) -> None:
    code, most = parse_code(request.code), session.limits.reviews_per_player
    await marks.ask_review(session.services.store, session.player.id, code, most)
    await list_marks(session, request)


async def list_cases(session: Session, request: requests.ListCases) -> None:
    by = await _moderator(session)
    session.answer(await queue.cases(session.services.store, by, request.offset))


async def list_actions(session: Session, request: requests.ListActions) -> None:
    await _moderator(session)
    session.answer(await queue.log(session.services.store, request.offset))


async def open_dossier(session: Session, request: requests.OpenDossier) -> None:
    await _show(session, await _moderator(session), request.player)


async def moderate(session: Session, request: requests.Moderate) -> None:
    by, store = await _moderator(session), session.services.store
    name, variant = request.name, request.variant
    await actions.take(
        store,
        by,
        request.action,
        await players.find(store, request.player),
        code=_code(request.code),
        variant=None if variant is None else parsing.variant(variant).name,
        name=None if name is None else names.read_name(name, session.limits.max_name_length),
        note=reporting.read_note(request.note),
    )
    await _follow_up(session, by, request.player)


async def undo_action(session: Session, request: requests.UndoAction) -> None:
    by = await _moderator(session)
    action = await actions.undo(session.services.store, by, request.id)
    await _follow_up(session, by, action.player)


async def _moderator(session: Session) -> str:
    return (await queue.require_moderator(session.services.store, session.token)).id


async def _follow_up(session: Session, moderator: str, player: str) -> None:
    """After an action, update the player's name in their races, and send their record."""
    account = await players.find(session.services.store, player)
    await session.services.unfinished.rename(account.player, session.limits.max_changes)
    await _show(session, moderator, player)


async def _show(session: Session, moderator: str, player: str) -> None:
    store = session.services.store
    session.answer(await queue.player_record(store, moderator, await players.find(store, player)))


def _code(text: str | None) -> str | None:
    return None if text is None else parse_code(text)
