"""One client's conversation: its limits, its identity, and the order of its requests."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from websockets.frames import CloseCode

from samedeal_protocol.base import Model, RequestId
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_protocol.replies import Error, Ok
from samedeal_protocol.requests import AnyRequest, Enter, Hello, Join, Move, Ping, Watch
from samedeal_server.gateway.admission import server_full
from samedeal_server.gateway.bucket import Bucket
from samedeal_server.gateway.connection import Connection, Work, outage
from samedeal_server.gateway.socket import frames
from samedeal_server.race import seating
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.services.inbox.channels import Reader
from samedeal_server.services.live.move_pipeline import MovePipeline
from samedeal_server.services.people.devices import Device
from samedeal_server.services.results.followers import Follower
from samedeal_server.services.services import Services
from samedeal_server.store.errors import StoreUnavailable

log = logging.getLogger(__name__)

_NOBODY = Player.model_construct(id="", name="")
_FLOOD_PAUSE_SECONDS = 0.001  # after each message over the limit, so that a flood costs little


class State:
    """Where a session is: a seat, an audience, the queue or a tournament.

    A request that means something different in each of these is handed to the state.
    """

    code: str | None = None
    pipeline: MovePipeline | None = None

    @property
    def entered_code(self) -> str | None:
        """The code that the client came in by, which for a round is its tournament's."""
        return self.code

    async def start(self) -> None:
        raise seating.not_seated()

    async def remove(self, player: str) -> None:
        raise seating.not_seated()

    async def leave(self) -> None:
        """Give up the place, as the client asked."""

    def announce_leaving(self) -> None:
        """Tell the others that the client is stepping away on purpose, and keeping its place."""

    def vacate(self, for_good: bool) -> None:
        """Clean up, since the session has gone elsewhere or ended."""


class Session:
    def __init__(
        self,
        connection: Connection,
        services: Services,
        handle: Callable[["Session", AnyRequest], Awaitable[None]],
        address: str,
        is_over_limit: bool,
    ) -> None:
        self.connection, self.services, self._handle = connection, services, handle
        self.limits = services.config.limits
        self.address = address
        self.is_over_limit = is_over_limit  # the server is full: only a racer may stay
        self.player, self.token = _NOBODY, ""
        self.device: Device | None = None
        self.tab: str | None = None
        self.state: State | None = None
        self.following: Follower | None = None
        self.feed: Reader | None = None
        self.reactions = Bucket(1, 1)
        self._messages = Bucket(self.limits.messages_per_second, self.limits.message_burst)
        self._busy = asyncio.Lock()
        self._pipeline: MovePipeline | None = None
        self._deaf = False
        self._request_id: RequestId | None = None  # of the request in hand, until it is answered
        self._reply: bytes | None = None  # to that request, held until it is done
        self._move_id: RequestId | None = None
        self._deadline: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        self.expect_hello()
        try:
            await self.connection.receive(self._take)
        finally:
            async with self._busy:
                self._deaf = True
                self.forget(for_good=False)

    def go_to(self, state: State | None, for_good: bool | None = None) -> None:
        """Change state. A new state gives up a seat in a lobby; None keeps it, by default."""
        old, self.state = self.state, state
        self._pipeline = state.pipeline if state else None
        self.connection.is_seated = self._pipeline is not None
        if old:
            old.vacate(state is not None if for_good is None else for_good)
        if state and self.is_over_limit:
            self.is_over_limit = False
            self.greeted()

    def then(self, work: Work) -> None:
        """Run `work` between the client's requests, unless its state has changed by then."""
        state = self.state

        async def if_still_there() -> None:
            if self.state is state:
                await work()

        self.between_requests(if_still_there)

    def between_requests(self, work: Work) -> None:
        async def act() -> None:
            async with self._busy:
                if not self._deaf:
                    await self.guarded(work)

        self.services.tasks.spawn(act())

    def answer(self, reply: Model) -> None:
        """Send the reply to the request in hand. If the request has an id, its last reply echoes
        it once the handler has returned. A handler with no reply needs no call: `ok` is sent.
        """
        self._send_held_reply()
        if self._request_id is None:
            self.connection.say(reply)
        else:
            self._reply = reply.encode()

    def answer_later(
        self, work: Callable[[], Awaitable[Model | None]], request: AnyRequest
    ) -> None:
        """Answer a slow request in the background. `work` gives None if the client has left."""

        async def answer() -> None:
            if reply := await work():
                self.connection.say_json(frames.echoing(request.request_id, reply.encode()))
            elif request.request_id is not None:
                raise seating.not_seated()

        self._request_id = None
        self.services.tasks.spawn(self.guarded(answer, request))

    def expect_hello(self) -> None:
        late = Refusal("hello_timeout", "No hello came in time.")
        self._deadline = self.connection.loop.call_later(
            self.limits.hello_seconds,
            self.turn_away,
            *((server_full(),) if self.is_over_limit else (late, CloseCode.POLICY_VIOLATION)),
        )

    def greeted(self) -> None:
        if self._deadline and not self.is_over_limit:
            self._deadline.cancel()
            self._deadline = None

    def forget(self, for_good: bool) -> None:
        self.go_to(None, for_good)
        self.unfollow()
        if self._deadline:
            self._deadline.cancel()
        if self.feed:
            self.services.channels.remove(self.player.id, self.feed)
            self.feed = None
        if self.device:
            self.services.devices.remove(self.player.id, self.device)
            self.services.looking.remove(self.player.id, self)
        self.player, self.token, self.device = _NOBODY, "", None

    def unfollow(self) -> None:
        if self.following:
            self.services.followers.remove(self.following)
            self.following = None

    def turn_away(self, refusal: Refusal, code: CloseCode = CloseCode.TRY_AGAIN_LATER) -> None:
        self.services.counters.refusals[refusal.code] += 1
        self.connection.turn_away(refusal, code)

    def require_changes_left(self, race: Race) -> None:
        if seating.has_changed_enough(race, self.player.id, self.limits.max_changes):
            raise Refusal("too_many_changes", "This race has been changed or joined too often.")

    def send_round_again_if(self, tab: str | None) -> None:
        """Make the client reconnect if the `tab` that took its seat or ticket is its own.

        One of the two connections is then dead, and only the live one will come back.
        """
        if tab is not None and tab == self.tab:
            self.connection.hang_up(CloseCode.TRY_AGAIN_LATER, "reconnect")

    async def finish_moves(self) -> None:
        """Wait for the moves in flight to be answered, before the seat is taken away.

        Later moves queue like any request, and then find no seat.
        """
        self._pipeline, self.connection.is_seated = None, False
        await self._drained()

    async def wind_down(self) -> None:
        """Take no more requests, and wait for those in flight to be answered."""
        self._deaf = True
        async with self._busy:
            await self._drained()

    async def guarded(self, work: Work, request: AnyRequest | None = None) -> None:
        try:
            await work()
        except Refusal as refusal:
            if refusal.code == "server_full":
                self._turn_away_for(request, refusal)
            else:
                self._refuse(refusal, request)
        except StoreUnavailable:
            self.services.counters.store_errors += 1
            self._turn_away_for(request, outage())
        except Exception:
            log.exception("a request failed", extra={"request": request and request.type})
            self._refuse(Refusal("server_error", "The server failed at that request."), request)

    def _take(self, frame: str | bytes) -> Work | None:
        """Play a seated player's move at once. For any other message, return the work to queue."""
        if self._deaf or not self.connection.is_open:
            return None
        request = frames.parse(frame, self.limits.max_json_depth)
        if not self._messages.take(time.monotonic()):
            return partial(self._slow_down, request)
        if type(request) is Move and self._pipeline and request.request_id is None:
            self._pipeline.play(request.n, request.move)
            return None
        return partial(self._answer, request)

    async def _answer(self, request: AnyRequest | Error) -> None:
        async with self._busy:
            await self._drained()
            if isinstance(request, Error):
                self.send_error(request)
            else:
                self._request_id = request.request_id
                await self.guarded(partial(self._serve, request), request)

    async def _serve(self, request: AnyRequest) -> None:
        try:
            await self._admit(request)
            if self._request_id is not None:
                reply, self._reply = self._reply or Ok().encode(), None
                self.connection.say_json(frames.echoing(self._request_id, reply))
        finally:
            self._request_id = None
            self._send_held_reply()

    def _send_held_reply(self) -> None:
        if self._reply:
            self.connection.say_json(self._reply)
            self._reply = None

    async def _admit(self, request: AnyRequest) -> None:
        if not self.token and not isinstance(request, Hello | Ping):
            raise Refusal("hello_first", "Say hello first.")
        may_return = isinstance(request, Join | Enter | Watch | Ping)
        returning = may_return or getattr(request, "token", None)
        if self.is_over_limit and not returning:
            raise server_full()
        if isinstance(request, Move) and self._pipeline and request.request_id is not None:
            await self._play_alone(self._pipeline, request)
        else:
            await self._handle(self, request)

    async def _play_alone(self, pipeline: MovePipeline, request: Move) -> None:
        """Play a move that has an id. No other is in flight, so the next answer is its own."""
        self._move_id = request.request_id
        pipeline.play(request.n, request.move)
        await pipeline.drained()
        if self._move_id is not None:  # the seat was lost first
            self._move_id = None
            raise seating.not_seated()

    async def _drained(self) -> None:
        if self.state and (pipeline := self.state.pipeline):
            await pipeline.drained()

    async def _slow_down(self, request: AnyRequest | Error) -> None:
        rate = self.limits.messages_per_second
        refusal = Refusal("rate_limited", "Send at most {most} messages a second.", most=rate)
        pipeline = self.state.pipeline if self.state else None
        if isinstance(request, Error):
            self.send_error(Error(**refusal.fields(), request_id=request.request_id))
        elif isinstance(request, Move) and pipeline and request.request_id is None:
            pipeline.refuse(request.n, refusal)
        else:
            if isinstance(request, Move):
                await self._drained()  # moves are answered in order
            self._refuse(refusal, request)
        await asyncio.sleep(_FLOOD_PAUSE_SECONDS)

    def _refuse(self, refusal: Refusal, request: AnyRequest | None) -> None:
        n = request.n if isinstance(request, Move) else None
        kind, id = (request.type, request.request_id) if request else (None, None)
        self.send_error(Error(**refusal.fields(), n=n, request=kind, request_id=id))

    def _turn_away_for(self, request: AnyRequest | None, refusal: Refusal) -> None:
        self.send_error(
            Error(**refusal.fields(), request_id=request.request_id if request else None)
        )
        self.connection.hang_up(CloseCode.TRY_AGAIN_LATER, refusal.code)

    def answer_move(self, seat: Seat, answer: bytes | Error) -> None:
        """Pass on the pipeline's answer, with the id of a move that has one."""
        request_id = None
        if self._move_id is not None:
            request_id, self._move_id = self._move_id, None
            self._request_id = None
        if isinstance(answer, bytes):
            self.connection.say_json(
                answer if request_id is None else frames.echoing(request_id, answer)
            )
            return
        if answer.code == "seat_taken":
            self.send_round_again_if(seat.tab)
        answer.request_id = request_id
        self.send_error(answer)

    def send_error(self, error: Error) -> None:
        self.services.counters.refusals[error.code] += 1
        self.connection.say(error)
