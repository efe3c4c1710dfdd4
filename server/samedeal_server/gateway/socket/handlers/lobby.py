"""Requests of those who are waiting for a race to start."""

from functools import partial

from samedeal_protocol import requests
from samedeal_server.gateway.socket.session import Session
from samedeal_server.race import seating


async def ready(session: Session, request: requests.Ready) -> None:
    place = session.seated
    await place.ask(partial(seating.set_ready, id=session.player.id, ready=request.ready))


async def configure(session: Session, request: requests.Configure) -> None:
    place, host = session.seated, session.player
    if request.variant or request.difficulty or request.seed == "":
        await session.services.quotas.new_room(session.address)  # it may draw a new deal
    terms = await session.services.rooms.terms_for(host, place.replica.race, request)
    await place.ask(partial(seating.set_terms, host=host.id, terms=terms))


async def add_bot(session: Session, request: requests.AddBot) -> None:
    await session.seated.ask(partial(seating.add_bot, host=session.player.id, level=request.level))


async def remove(session: Session, request: requests.Remove) -> None:
    await session.seated.ask(partial(seating.remove, host=session.player.id, id=request.id))
