"""Keeps one connection up to date with what it follows: its inbox, unfinished games and friends."""

from functools import partial

from samedeal_protocol.base import Model
from samedeal_protocol.replies import Unfinished
from samedeal_server.gateway.socket.session import Session
from samedeal_server.services.live.unfinished import MOST_LISTED
from samedeal_server.store.people.inboxes import Topic


class Feed:
    __slots__ = ("_sent", "_session", "_stale")

    def __init__(self, session: Session) -> None:
        self._session = session
        self._sent: dict[Topic, int] = {}  # for each topic followed, a hash of its last message
        self._stale: tuple[Topic, ...] = ()

    async def follow(self, topic: Topic) -> None:
        self._sent.setdefault(topic, 0)
        await self._session.services.channels.add(self._session.player.id, self)

    def note(self, topic: Topic, message: Model) -> bool:
        """Remember what the client is sent. True if it follows the topic, and this is news."""
        if topic not in self._sent:
            return False
        before, self._sent[topic] = self._sent[topic], hash(message.encode())
        return before != self._sent[topic]

    def reread(self, topic: Topic) -> None:
        if topic in self._sent and topic not in self._stale:
            self._stale += (topic,)
            # Between requests, so that an older answer never follows newer news.
            self._session.between_requests(partial(self._send, topic))

    async def _send(self, topic: Topic) -> None:
        self._stale = tuple(each for each in self._stale if each != topic)
        if self._session.feed is self:
            message = await _read(self._session, topic)
            if self.note(topic, message):
                self._session.connection.say(message)


async def answer(session: Session, topic: Topic, follow: bool | None = None) -> None:
    """Answer the request in hand with a topic, and if asked, send it whenever it changes."""
    feed = session.feed if isinstance(session.feed, Feed) else None
    if follow:
        feed = session.feed = feed or Feed(session)
        await feed.follow(topic)
    message = await _read(session, topic)
    if feed:
        feed.note(topic, message)
    session.answer(message)


async def _read(session: Session, topic: Topic) -> Model:
    services, id = session.services, session.player.id
    if topic == "inbox":
        return await services.items.of(id)
    if topic == "friends":
        return await services.friend_lists.of(id)
    games = await services.unfinished.of(id, MOST_LISTED)
    tournaments, waiting = await services.tournaments.unfinished(id), await services.runs.of(id)
    return Unfinished(games=games, tournaments=tournaments, waiting=waiting)
