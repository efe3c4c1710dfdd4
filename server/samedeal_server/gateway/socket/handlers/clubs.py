"""Requests about clubs."""

from samedeal_protocol import requests
from samedeal_protocol.replies import Clubs
from samedeal_server.gateway.socket.session import Session
from samedeal_server.services import parsing
from samedeal_server.services.people import clubs


async def create(session: Session, request: requests.CreateClub) -> None:
    player, variant = session.player.id, parsing.variant(request.variant).name
    club = await session.services.clubs.create(player, session.address, request.name, variant)
    session.answer(club)


async def join(session: Session, request: requests.JoinClub) -> None:
    session.answer(await session.services.clubs.join(session.player.id, request.invite))


async def open(session: Session, request: requests.OpenClub) -> None:
    session.answer(await session.services.clubs.open(session.player.id, request.id))


async def configure(session: Session, request: requests.ConfigureClub) -> None:
    session.answer(await session.services.clubs.configure(session.player.id, request))


async def remove_member(session: Session, request: requests.RemoveMember) -> None:
    services = session.services
    id = (await clubs.find(services.store, request.id)).id
    async with services.tournaments.leaving_club(id, parsing.player_id(request.player)):
        club = await services.clubs.remove(session.player.id, id, request.player)
    session.answer(club)


async def leave(session: Session, request: requests.LeaveClub) -> None:
    services = session.services
    id = (await clubs.find(services.store, request.id)).id
    async with services.tournaments.leaving_club(id, session.player.id):
        await services.clubs.leave(session.player.id, id)
    await list_all(session, request)


async def delete(session: Session, request: requests.DeleteClub) -> None:
    await session.services.clubs.delete(session.player.id, request.id)
    await list_all(session, request)


async def list_all(session: Session, request: requests.Request) -> None:
    session.answer(Clubs(clubs=await clubs.of(session.services.store, session.player.id)))
