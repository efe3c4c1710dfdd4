"""A session as one of its player's devices: it follows what is done to the player elsewhere."""

from functools import cache, partial

from samedeal_protocol.races import Game, Player
from samedeal_protocol.replies import Error, Welcome
from samedeal_server.games import VARIANTS, Variant
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race import seating, views
from samedeal_server.services.people import tokens
from samedeal_server.services.people.ceremonies import Challenge


class Device:
    __slots__ = ("_session", "challenge")

    def __init__(self, session: Session) -> None:
        self._session = session
        self.challenge: Challenge | None = None  # for a passkey

    @property
    def is_connected(self) -> bool:
        return self._session.connection.is_open

    def reconsider(self, holder: tokens.Holder | None) -> None:
        session = self._session
        if not (
            holder and holder.admits(session.token) and holder.account.player == session.player
        ):
            session.between_requests(self._catch_up)

    async def _catch_up(self) -> None:
        """Read afresh, as the session's own requests may have changed the player since."""
        session = self._session
        if session.device is not self:
            return
        holder = await tokens.holder(session.services.store, id := session.player.id)
        if holder is None:
            code = session.state.code if session.state else None
            sign_out(session)
            session.send_error(Error(code="bad_token", message="Your player was deleted."))
            await session.services.unfinished.abandon(id, code)
        elif not holder.admits(session.token):
            sign_out(session, for_good=False)  # the player keeps their seats, for another device
            session.send_error(Error(code="bad_token", message="This device was signed out."))
        elif holder.account.player != session.player:
            session.player = holder.account.player
            await welcome(session)


def of(session: Session) -> Device:
    assert isinstance(session.device, Device), "only a greeted session's requests are handled"
    return session.device


def sign_in(session: Session, player: Player, token: str) -> None:
    if session.token and player.id != session.player.id:
        session.forget(for_good=False)
    session.player, session.token = player, token
    if session.device is None:
        session.device = Device(session)
        session.services.devices.add(player.id, session.device)
    session.greeted()


def sign_out(session: Session, for_good: bool = True) -> None:
    session.forget(for_good)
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
