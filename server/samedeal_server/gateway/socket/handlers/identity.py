"""Requests about who the client is."""

from dataclasses import replace

from samedeal_protocol import PROTOCOL, requests
from samedeal_protocol.credentials import Arrival
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Deleted, Pong
from samedeal_server.gateway.socket import device
from samedeal_server.gateway.socket.handlers import notifications
from samedeal_server.gateway.socket.session import Session
from samedeal_server.services.people import credentials, names, players, tokens
from samedeal_server.services.results import marks
from samedeal_server.store.errors import StoreUnavailable


async def hello(session: Session, request: requests.Hello) -> None:
    services, most = session.services, session.limits.max_name_length
    if request.protocol > PROTOCOL:
        raise Refusal("bad_protocol", f"This server speaks protocol {PROTOCOL}.")
    if services.heartbeat.trouble:
        raise StoreUnavailable(services.heartbeat.trouble)
    name = None if request.name is None else names.read_name(request.name, most)
    label = None if request.device is None else credentials.read_device_name(request.device)
    sent = session.connection.cookie_token if request.token is None else request.token
    if sent is None:
        await services.quotas.new_guest(session.address)
        is_visitor = name is None  # a chosen name is something kept
        name = name or names.pleasant_name(most, request.language)
        holder, token = await players.new_guest(services.store, name, is_visitor)
    else:
        holder, token = await tokens.authenticate(services.store, sent)
    if label:
        by: Arrival = "first" if sent is None else "link"
        token = await credentials.arrive(services.store, holder, token, label, by)
    account = holder.account
    if request.machine and not account.declared:
        await marks.declare(services.store, account.id)
        account = replace(account, declared=True, expires=None)
    device.sign_in(session, account, token)
    session.tab, session.connection.cookie_token = request.tab, None
    await notifications.look(session, request)
    if name and name != account.name and not account.name_held:
        await rename(session, requests.Rename(name=name))
    else:
        await device.welcome(session, new_guest=sent is None)


async def rename(session: Session, request: requests.Rename) -> None:
    services, limits, id = session.services, session.limits, session.player.id
    account = await players.rename(services.store, id, request.name, limits.max_name_length)
    device.sign_in(session, account, session.token)
    await device.welcome(session)
    await services.unfinished.rename(session.player, limits.max_changes)


async def delete_me(session: Session, request: requests.DeleteMe) -> None:
    services, id, state = session.services, session.player.id, session.state
    async with services.store.timers.job("delete_player", id):
        if state:
            await state.leave()
        await services.player_data.delete(id, state.code if state else None)
    device.sign_out(session)
    session.answer(Deleted())


async def ping(session: Session, request: requests.Ping) -> None:
    session.answer(Pong(now=session.services.store.clock.now()))
