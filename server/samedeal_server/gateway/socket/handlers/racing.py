"""Requests of those who are in a race, from its lobby to its close."""

import time
from functools import partial

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_server.gateway.socket.session import Session, State
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.gateway.socket.tournament_states import Attendee
from samedeal_server.race import idling, seating


async def ready(session: Session, request: requests.Ready) -> None:
    # It may come between a match's result and the move to its next race.
    if code := await session.services.matches.next_race(InSeat.of(session).replica):
        await InSeat.enter(session, code, resume=True)
    state = InSeat.of(session)
    await state.ask(partial(seating.set_ready, id=session.player.id, ready=request.ready))


async def start(session: Session, request: requests.Start) -> None:
    await _place(session).start()


async def configure(session: Session, request: requests.Configure) -> None:
    state, host = InSeat.of(session), session.player
    if request.variant or request.difficulty or request.seed == "":
        await session.services.quotas.new_room(session.address)  # it may draw a new deal
    opened = await session.services.rooms.configured(host, state.replica.race, request)
    await state.ask(partial(seating.configure, host=host.id, opened=opened))


async def add_bot(session: Session, request: requests.AddBot) -> None:
    await InSeat.of(session).ask(
        partial(seating.add_bot, host=session.player.id, level=request.level)
    )


async def remove(session: Session, request: requests.Remove) -> None:
    await _place(session).remove(request.id)


async def move(session: Session, request: requests.Move) -> None:
    """Refuse a move from a client with no seat. The session handles seated players' moves."""
    _require_round_open(session)
    raise seating.not_seated()


async def done(session: Session, request: requests.Done) -> None:
    _require_round_open(session)
    seat = InSeat.of(session)
    if request.code is None or parse_code(request.code) == seat.code:
        await seat.ask(partial(seating.retire, id=session.player.id))


async def stay(session: Session, request: requests.Stay) -> None:
    _require_round_open(session)
    await InSeat.of(session).ask(partial(idling.stay, id=session.player.id))


async def react(session: Session, request: requests.React) -> None:
    code = InSeat.of(session).code
    if not session.reactions.take(time.monotonic()):
        raise Refusal("rate_limited", "One reaction a second is enough.")
    await session.services.store.races.signal(code, "reaction", session.player.id, request.reaction)


def _place(session: Session) -> State:
    if session.state is None:
        raise seating.not_seated()
    return session.state


def _require_round_open(session: Session) -> None:
    """Refuse as too late what an entrant sends on reconnecting after their round has closed."""
    if isinstance(session.state, Attendee) and session.state.has_missed_the_close:
        raise seating.over()
