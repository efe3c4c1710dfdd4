"""Requests about a device's notifications."""

from samedeal_protocol import requests
from samedeal_protocol.push import PushKey
from samedeal_server.gateway.socket.session import Session
from samedeal_server.services.notifications import subscriptions


async def look(session: Session, request: requests.Look | requests.Hello) -> None:
    if request.looking:
        await session.services.looking.add(session.player.id, session)
    else:
        session.services.looking.remove(session.player.id, session)


async def show_key(session: Session, request: requests.ShowPushKey) -> None:
    session.answer(PushKey(key=await session.services.push_sender.public_key()))


async def subscribe(session: Session, request: requests.SubscribePush) -> None:
    services, origin = session.services, session.connection.origin
    await subscriptions.subscribe(
        services.store, services.push_sender, session.token, origin, request
    )


async def unsubscribe(session: Session, request: requests.UnsubscribePush) -> None:
    await subscriptions.unsubscribe(session.services.store, session.player.id, session.token)
