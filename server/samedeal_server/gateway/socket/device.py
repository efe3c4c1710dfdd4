"""A session as one of its player's devices: it follows what is done to the player elsewhere."""

from functools import cache, partial

from samedeal_protocol.races import Game, Player
from samedeal_protocol.replies import Error, Welcome
from samedeal_server.games import VARIANTS, Variant
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race import seating, views
from samedeal_server.services.people import players
from samedeal_server.store.players import Account


class Device:
    __slots__ = ("_session",)

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def is_connected(self) -> bool:
        return self._session.connection.is_open

    def reconsider(self, account: Account | None) -> None:
        session = self._session
        if not players.admits(account, session.token) or account.name != session.player.name:
            session.between_requests(self._catch_up)

    async def _catch_up(self) -> None:
        """Read afresh, as the session's own requests may have changed the player since."""
        session = self._session
        if session.device is not self:
            return
        account = await session.services.store.players.get(id := session.player.id)
        if not players.admits(account, session.token):
            code = session.state.code if session.state else None
            sign_out(session)
            message = "This server no longer knows your player."
            session.send_error(Error(code="bad_token", message=message))
            if account is None:
                await session.services.unfinished.abandon(id, code)
        elif account.name != session.player.name:
            session.player = Player(id=id, name=account.name)
            await welcome(session)


def sign_in(session: Session, player: Player, token: str) -> None:
    if session.token and player.id != session.player.id:
        session.forget(for_good=False)
    session.player, session.token = player, token
    if session.device is None:
        session.device = Device(session)
        session.services.devices.add(player.id, session.device)
    session.greeted()


def sign_out(session: Session) -> None:
    session.forget(for_good=True)
    session.expect_hello()


async def welcome(session: Session) -> None:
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
