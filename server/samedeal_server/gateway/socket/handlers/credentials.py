"""Requests about a player's devices, private link and passkeys."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from samedeal_protocol import requests
from samedeal_protocol.credentials import PasskeyOptions, PrivateLink
from samedeal_protocol.errors import Refusal
from samedeal_server.gateway.socket import device
from samedeal_server.gateway.socket.session import Session
from samedeal_server.services.people import credentials, passkey_challenges, passkeys, tokens

T = TypeVar("T")


async def list_all(session: Session, request: requests.Request) -> None:
    stored = await session.services.store.credentials.get(session.player.id)
    if isinstance(request, requests.ListCredentials) and request.follow:
        device.of(session).listed_version = stored.version
    device.of(session).send_credentials(stored)


async def sign_out(session: Session, request: requests.SignOut) -> None:
    await _change(session, partial(credentials.sign_out, id=request.id))
    await list_all(session, request)


async def show_link(session: Session, request: requests.ShowLink) -> None:
    holder, link = await tokens.authenticate(session.services.store, session.token)
    if holder.device(link):
        link = await _change(session, partial(credentials.show_link, token=session.token))
    else:
        await session.services.store.visitors.keep(holder.account.id)
    session.answer(PrivateLink(token=link))


async def replace_link(session: Session, request: requests.ReplaceLink) -> None:
    link, token = await _change(session, partial(credentials.replace_link, token=session.token))
    if token != session.token:
        session.token = token
        await device.welcome(session)
    session.answer(PrivateLink(token=link))


async def begin_passkey(session: Session, request: requests.BeginPasskey) -> None:
    store, origin = session.services.store, session.connection.origin
    challenge = device.of(session).challenge = passkey_challenges.challenge(
        origin, store.clock.now()
    )
    if request.purpose == "add":
        player, site_name = device.of(session).account.own, session.services.config.site_name
        options = await passkeys.options_to_add(store, challenge, player, site_name)
    else:
        options = await passkeys.options_to_use(challenge)
    session.answer(PasskeyOptions(options=options))


async def add_passkey(session: Session, request: requests.AddPasskey) -> None:
    store, id, challenge = session.services.store, session.player.id, _take_challenge(session)
    await passkeys.add(store, id, session.token, challenge, request.credential)
    await list_all(session, request)


async def use_passkey(session: Session, request: requests.UsePasskey) -> None:
    store, challenge = session.services.store, _take_challenge(session)
    name = credentials.read_device_name(request.device)
    session.answer(await passkeys.use(store, challenge, request.credential, name))


async def remove_passkey(session: Session, request: requests.RemovePasskey) -> None:
    await _change(session, partial(passkeys.remove, id=request.id))
    await list_all(session, request)


async def _change(session: Session, edit: Callable[[tokens.Holder], T]) -> T:
    return await tokens.change(session.services.store, session.player.id, session.token, edit)


def _take_challenge(session: Session) -> passkey_challenges.Challenge:
    """Take this connection's challenge, which is good for one answer, or refuse."""
    asker = device.of(session)
    challenge, asker.challenge = asker.challenge, None
    if challenge is None or session.services.store.clock.now() > challenge.expires:
        raise Refusal("bad_passkey", "That challenge is used up, or has run out. Try again.")
    return challenge
