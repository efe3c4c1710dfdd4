"""Requests about the inbox, challenges and friends."""

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_server.gateway.socket import feed
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.services.people import friends, players


async def open(session: Session, request: requests.OpenInbox) -> None:
    await feed.answer(session, "inbox", follow=True)


async def mark_read(session: Session, request: requests.MarkRead) -> None:
    services, id, ids = session.services, session.player.id, request.ids
    if ids is None:
        ids = [item.id for item in (await services.items.of(id)).items]
    await services.store.inboxes.mark_read(id, *ids)
    await feed.answer(session, "inbox")


async def challenge(session: Session, request: requests.Challenge) -> None:
    await session.services.quotas.new_room(session.address)
    await InSeat.enter(session, await session.services.challenges.make(session.player, request))


async def decline(session: Session, request: requests.Decline) -> None:
    await session.services.challenges.decline(session.player.id, parse_code(request.code))
    await feed.answer(session, "inbox")


async def allow_challenges(session: Session, request: requests.AllowChallenges) -> None:
    store, id = session.services.store, session.player.id
    await store.challenges.allow(id, request.challengers)
    store.inboxes.announce(id, "friends")
    await feed.answer(session, "friends")


async def list_friends(session: Session, request: requests.ListFriends) -> None:
    await feed.answer(session, "friends", request.follow)


async def add_friend(session: Session, request: requests.AddFriend) -> None:
    other = await players.find(session.services.store, request.player)
    await session.services.friend_lists.add(session.player.id, other.id)
    await show_relation(session, request)


async def remove_friend(session: Session, request: requests.RemoveFriend) -> None:
    other = await players.find(session.services.store, request.player)
    await friends.remove(session.services.store, session.player.id, other.id)
    await show_relation(session, request)


async def show_relation(
    session: Session, request: requests.ShowRelation | requests.AddFriend | requests.RemoveFriend
) -> None:
    other = await players.find(session.services.store, request.player)
    session.answer(await session.services.friend_lists.relation(session.player.id, other.player))
