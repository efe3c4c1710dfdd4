"""Requests about who the client is."""

from functools import cache, partial

from samedeal_protocol import requests
from samedeal_protocol.races import Game, Player
from samedeal_protocol.replies import Deleted, Pong, Welcome
from samedeal_server.games import VARIANTS, Variant
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race import seating, views
from samedeal_server.services.dialect import Dialect
from samedeal_server.services.people import names, players
from samedeal_server.store.errors import StoreUnavailable


async def hello(session: Session, request: requests.Hello) -> None:
    services, most = session.services, session.limits.max_name_length
    dialect = Dialect.of(request.protocol)
    if services.heartbeat.trouble:
        raise StoreUnavailable(services.heartbeat.trouble)
    name = None if request.name is None else names.read_name(request.name, most)
    if request.token is None:
        await services.quotas.new_guest(session.address)
        account, token = await players.new_guest(services.store, name or names.pleasant_name(most))
    else:
        account, token = await players.authenticate(services.store, request.token)
        if name and name != account.name:
            await services.store.players.rename(account.id, name)
    if session.token and account.id != session.player.id:
        session.forget(for_good=False)
    session.player = Player(id=account.id, name=name or account.name)
    session.token, session.tab, session.dialect = token, request.tab, dialect
    session.greeted()
    await _welcome(session)


async def rename(session: Session, request: requests.Rename) -> None:
    store, id = session.services.store, session.player.id
    name = await players.rename(store, id, request.name, session.limits.max_name_length)
    session.player = Player(id=id, name=name)
    await _welcome(session)


async def delete_me(session: Session, request: requests.DeleteMe) -> None:
    if session.state:
        await session.state.leave()
    await players.delete(session.services.store, session.player.id)
    session.forget(for_good=True)
    session.expect_hello()
    session.connection.say(Deleted())


async def ping(session: Session, request: requests.Ping) -> None:
    session.connection.say(Pong(now=session.services.store.clock.now()))


async def _welcome(session: Session) -> None:
    session.connection.say(
        Welcome(
            player=session.player,
            token=session.token,
            now=session.services.store.clock.now(),
            games=[
                _described(game) for game in VARIANTS.values() if session.dialect.shows(game.name)
            ],
            messages_per_second=session.limits.messages_per_second,
            message_burst=session.limits.message_burst,
        )
    )
    if isinstance(session.state, InSeat):
        replica, player = session.state.replica, session.player
        if not seating.has_changed_enough(replica.race, player.id, session.limits.max_changes):
            await replica.change(partial(seating.rename, player=player))


@cache
def _described(game: Variant) -> Game:
    return Game(
        name=game.name,
        title=game.title,
        goal=game.goal,
        time_limit_ms=game.time_limit_ms,
        fits=views.fits(game),
        family=game.family,
    )
