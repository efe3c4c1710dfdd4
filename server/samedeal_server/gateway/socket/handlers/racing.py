"""Requests of those who are playing."""

import time
from functools import partial

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.gateway.socket.tournament_states import Attendee
from samedeal_server.race import idling, seating


async def move(session: Session, request: requests.Move) -> None:
    """The session plays a seated player's moves itself, so this one came with no seat."""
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


def _require_round_open(session: Session) -> None:
    """An entrant who comes back after the close has no seat, and may still send what it held."""
    if isinstance(session.state, Attendee) and session.state.has_missed_the_close:
        raise seating.over()
