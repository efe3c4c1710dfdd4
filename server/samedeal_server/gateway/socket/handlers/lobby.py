"""Requests of those who are waiting for a race to start."""

from functools import partial

from samedeal_protocol import requests
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race import seating


async def ready(session: Session, request: requests.Ready) -> None:
    # It may come between a match's result and the move to its next race.
    if code := await session.services.matches.next_race(InSeat.of(session).replica):
        await InSeat.enter(session, code, resume=True)
    state = InSeat.of(session)
    await state.ask(partial(seating.set_ready, id=session.player.id, ready=request.ready))


async def start(session: Session, request: requests.Start) -> None:
    await InSeat.of(session).ask(partial(seating.start_now, host=session.player.id))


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
    await InSeat.of(session).ask(
        partial(seating.remove, host=session.player.id, id=request.id, bar=True)
    )
