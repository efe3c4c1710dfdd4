"""Applies to a session what happens to its player elsewhere: a rename, sign-out or deletion."""

from functools import partial
from typing import TypeGuard

from samedeal_protocol.credentials import Credentials
from samedeal_protocol.replies import Error, Left, Welcome
from samedeal_server.games import VARIANTS
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InQueue, InSeat
from samedeal_server.gateway.socket.site_news import site
from samedeal_server.race import seating, views
from samedeal_server.services.people import credentials, players, tokens
from samedeal_server.services.people.passkey_challenges import Challenge
from samedeal_server.store.people.credentials import StoredCredentials
from samedeal_server.store.people.players import Account


class Device:
    __slots__ = ("_session", "account", "challenge", "listed_version")

    def __init__(self, session: Session, account: Account) -> None:
        self._session = session
        self.account = account  # as the client was last told of it
        self.challenge: Challenge | None = None  # for a passkey
        # The version of the credentials that the client last got, if it has asked for them.
        self.listed_version: int | None = None

    @property
    def is_connected(self) -> bool:
        return self._session.connection.is_open

    def reconsider(self, holder: tokens.Holder | None) -> None:
        if (
            not self._is_admitted(holder)
            or self._is_news(holder.account)
            or self._is_behind(holder)
        ):
            self._session.between_requests(self._catch_up)

    def _is_admitted(self, holder: tokens.Holder | None) -> TypeGuard[tokens.Holder]:
        return holder is not None and holder.admits(self._session.token)

    def _is_news(self, account: Account) -> bool:
        return _told(account) != _told(self.account)

    def _is_behind(self, holder: tokens.Holder) -> bool:
        return self.listed_version not in (None, holder.credentials.version)

    def send_credentials(self, stored: StoredCredentials) -> None:
        if self.listed_version is not None:
            self.listed_version = stored.version
        listed = credentials.listed(stored, self._session.token)
        self._session.answer(Credentials(**dict(listed)))

    async def _catch_up(self) -> None:
        """Read the player again and apply any change, signing the client out if need be."""
        session = self._session
        if session.device is not self:
            return
        holder = await tokens.holder(session.services.store, id := session.player.id)
        if not (is_admitted := self._is_admitted(holder)):
            await session.finish_moves()
        if holder is None:
            code = session.state.code if session.state else None
            sign_out(session)
            session.send_error(Error(code="bad_token", message="Your player was deleted."))
            await session.services.unfinished.abandon(id, code)
        elif not is_admitted:
            sign_out(session, for_good=False)  # the player keeps their seats, for another device
            session.send_error(Error(code="bad_token", message="This device was signed out."))
        elif self._is_news(holder.account):
            sign_in(session, holder.account, session.token)
            await welcome(session)
            if holder.account.banned and isinstance(queued := session.state, InQueue):
                await queued.leave()
                message = players.banned().message
                session.connection.say(Left(code=None, reason="removed", message=message))
        if holder and is_admitted and self._is_behind(holder):
            self.send_credentials(holder.credentials)


def _told(account: Account) -> tuple[object, ...]:
    standing = account.name_held, account.banned, account.moderator
    return account.name, account.shown_as, account.machine, *standing


def of(session: Session) -> Device:
    assert isinstance(session.device, Device), "only a greeted session's requests are handled"
    return session.device


def sign_in(session: Session, account: Account, token: str) -> None:
    player = account.player
    if session.token and player.id != session.player.id:
        session.forget(for_good=False)
    session.player, session.token = player, token
    if session.device is None:
        session.device = Device(session, account)
        session.services.devices.add(player.id, session.device)
    of(session).account = account
    session.greeted()


def sign_out(session: Session, for_good: bool = True) -> None:
    session.forget(for_good)
    session.expect_hello()


async def welcome(session: Session, new_guest: bool = False) -> None:
    account = of(session).account
    session.answer(
        Welcome(
            player=account.own,
            token=session.token,
            now=session.services.store.clock.now(),
            games=[views.described(game) for game in VARIANTS.values()],
            messages_per_second=session.limits.messages_per_second,
            message_burst=session.limits.message_burst,
            shown_as=account.shown_as,
            name_held=account.name_held,
            banned=account.banned,
            moderator=account.may_moderate,
            new_guest=new_guest,
            site=site(session.services),
            expires=account.expires,
        )
    )
    if isinstance(session.state, InSeat):
        replica, player = session.state.replica, session.player
        if not seating.has_changed_enough(replica.race, player.id, session.limits.max_changes):
            await replica.change(partial(seating.rename, player=player))
