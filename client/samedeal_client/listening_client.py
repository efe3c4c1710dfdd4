"""The half of a client that listens: its connection, what it knows, and ways to wait."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Self, TypeVar, cast

from samedeal_client import waits
from samedeal_client.address import addresses
from samedeal_client.api import Api
from samedeal_client.connection.session import Session
from samedeal_client.errors import Unreachable
from samedeal_client.events import Event
from samedeal_client.race import Race, seat_lost
from samedeal_protocol import PROTOCOL, replies
from samedeal_protocol.api import Leaderboard
from samedeal_protocol.base import Model
from samedeal_protocol.races import Game, Player, Standing
from samedeal_protocol.requests import AnyRequest, Hello
from samedeal_protocol.tournaments import Tournament, TournamentBoards

T = TypeVar("T")
R = TypeVar("R", bound=Model)


class ListeningClient:
    """A connection to a server, and what is known through it.

    `server` is a link, host:port or ws:// URL, or a list of them to fail over between. `token`
    is an earlier client's, to be that player again. `machine` says, for good, that a program
    chooses this player's moves. `device` names this client among the player's devices, which gives
    it a token of its own. The rest are in seconds: how long to keep trying after a drop,
    the same for the first connection, and how often to test a quiet one.
    """

    def __init__(
        self,
        server: str | Sequence[str],
        *,
        name: str | None = None,
        token: str | None = None,
        machine: bool = False,
        device: str | None = None,
        patience: float | None = 120,
        first_patience: float = 0,
        heartbeat: float = 15,
    ) -> None:
        self.api = Api(server)
        hello = Hello(
            protocol=PROTOCOL, name=name, token=token, machine=machine or None, device=device
        )
        self._session = Session(addresses(server), hello, heartbeat)
        self._state = self._session.state
        self._patience = first_patience, math.inf if patience is None else patience
        self._running: asyncio.Task[None] | None = None
        self._solver = asyncio.Lock()  # answers about two positions could cross
        self._analysing = asyncio.Lock()  # the server takes only a few at once

    async def __aenter__(self) -> Self:
        return await self.connect()

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def connect(self) -> Self:
        if self._running is None:
            self._running = self._session.start(*self._patience)
        try:
            await self.until(lambda: self.online)
        except BaseException:
            await self.close()
            raise
        return self

    async def close(self) -> None:
        """Hang up. A seat is kept, as after any dropped connection."""
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    # What the client knows

    @property
    def online(self) -> bool:
        return self._session.online

    @property
    def url(self) -> str:
        """The server in use."""
        return self._session.address.url

    @property
    def player(self) -> Player:
        return self._welcome.player

    @property
    def banned(self) -> bool:
        """Whether a moderator has barred the player from public play, and from every ranking."""
        return self._welcome.banned

    @property
    def token(self) -> str:
        """The secret that makes another client this player."""
        return self._welcome.token

    @property
    def games(self) -> dict[str, Game]:
        return {game.name: game for game in self._welcome.games}

    @property
    def site(self) -> replies.Site:
        """The site's name and contact, and its operator's notice and stop as they are now."""
        return self._state.site

    @property
    def now(self) -> int:
        """The server's time, in milliseconds since 1970."""
        return self._state.now

    @property
    def race(self) -> Race | None:
        """The latest race, even once it is left."""
        return self._state.race

    @property
    def previous_race(self) -> Race | None:
        """In a match, the race before `race`."""
        return self._state.previous_race

    @property
    def tournament(self) -> Tournament | None:
        """The latest word on the tournament in hand. It stays until the client goes elsewhere."""
        return self._state.tournament

    @property
    def tournament_left(self) -> replies.Left | None:
        """Why the client is no longer in `tournament`."""
        return self._state.tournament_left

    @property
    def tournament_boards(self) -> TournamentBoards | None:
        """The leaders' boards in the running round, if the host shows them."""
        return self._state.boards

    @property
    def engaged(self) -> bool:
        """Whether there is a race, a tournament or a queue to leave."""
        return self._state.way_back is not None

    @property
    def pending(self) -> list[str]:
        """The moves that are not acknowledged yet, and so not on `race.board`."""
        return self._session.moves.pending

    @property
    def queued(self) -> replies.Queued | None:
        return self._state.queued

    @property
    def bot_offered(self) -> bool:
        return self._state.bot_offered

    @property
    def go_first_offered(self) -> bool:
        """Whether the queue has found neither a live rival nor a waiting run."""
        return self._state.go_first_offered

    @property
    def leaderboard(self) -> Leaderboard | None:
        """The leaderboard being followed."""
        return self._state.leaderboard

    # Waiting

    def listen(self, listener: Callable[[Event], object]) -> Callable[[], None]:
        """Call `listener` with each event, once the state shows it. Returns a way to stop."""
        self._session.listeners.append(listener)
        return lambda: self._session.listeners.remove(listener)

    async def events(self) -> AsyncIterator[Event]:
        """Each event from now on. It raises, like any wait, when the client ends."""
        waiting: asyncio.Queue[Event] = asyncio.Queue()
        stop = self.listen(waiting.put_nowait)
        try:
            while not (waiting.empty() and self._session.ended):
                yield await waiting.get()
            raise self._session.ended
        finally:
            stop()

    async def until(self, condition: Callable[[], T | None]) -> T:
        """Wait until `condition()` is true, and return its value."""
        changed = asyncio.Event()
        stop = self.listen(lambda event: changed.set())
        try:
            while not (value := condition()):
                if self._session.ended:
                    raise self._session.ended
                await changed.wait()
                changed.clear()
            return value
        finally:
            stop()

    async def started(self) -> Race:
        """Wait, through a queue, lobby, break and countdown, until the cards are dealt."""
        return await self.until(lambda: waits.dealt(self._state))

    async def finished(self) -> list[Standing]:
        """Wait for the close of the race, and return the standings. Between two races of a match
        or a tournament, they are those of the race just played. After going first, they hold only
        this player's run, as long as `race.pending`.
        """
        race = waits.just_closed(self._state) or await self.started()
        await self.until(lambda: race.standings or race.left)
        if race.standings is None:
            raise seat_lost(race)
        return race.standings

    async def result(self) -> list[Standing]:
        """Like `finished`, but after going first it waits until the rival has raced too."""
        standings, race = await self.finished(), self.race
        if race is None or not race.pending:
            return standings
        await self.until(lambda: not race.pending or race.left)
        if race.pending or race.standings is None:
            raise seat_lost(race)
        return race.standings

    async def races(self) -> AsyncIterator[Race]:
        """Each race of the match or tournament as its cards are dealt, until it is all over."""
        given: Race | None = None

        def fresh() -> Race | None:
            race = self.race
            return race if race and race is not given and race.playing else None

        while True:
            await self.until(lambda: fresh() or waits.all_over(self._state))
            if (given := fresh()) is None:
                return
            yield given

    async def _ask(self, request: AnyRequest, expects: type[R]) -> R:
        return cast(R, await self._session.ask(request, expects))

    @property
    def _welcome(self) -> replies.Welcome:
        if self._state.welcome is None:
            raise Unreachable("The client is not connected yet.")
        return self._state.welcome
