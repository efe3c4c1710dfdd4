"""The Python client: a method for each request."""

import asyncio
from collections.abc import Sequence
from typing import Any, Literal, TypedDict, Unpack, cast

from samedeal_client.club_requests import ClubRequests
from samedeal_client.device_requests import DeviceRequests
from samedeal_client.inbox_requests import InboxRequests
from samedeal_client.moderation_requests import ModerationRequests
from samedeal_client.race import Race
from samedeal_client.tournament_requests import TournamentRequests
from samedeal_protocol import replies, requests
from samedeal_protocol.api import Leaderboard, UnfinishedGame, WaitingRun
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import BotLevel, Difficulty, Period, Player, PlayerField, Reaction
from samedeal_protocol.tournaments import Tournament


class Options(TypedDict, total=False):
    """A room's options. The server's default stands for any that is absent or None."""

    seats: int | None
    seed: str | int | None
    time_limit_ms: int | None
    undo: bool | None
    hints: bool | None
    sealed: bool | None
    listed: bool | None
    difficulty: Difficulty | Literal["any"] | None
    first_to: int | None


class Client(TournamentRequests, ClubRequests, DeviceRequests, InboxRequests, ModerationRequests):
    """One player or spectator: `async with Client(url, name="Zoë") as client`.

    A request raises `Refusal` if the server turns it down, `Interrupted` if the connection drops
    and it is unsafe to repeat, and `Unreachable` once the client has given up or is closed.
    """

    # Entering a race

    async def create(
        self, variant: str, *, bots: Sequence[BotLevel] = (), **options: Unpack[Options]
    ) -> Race:
        """Open a room and sit in it. With `seats=1` it is a solo game, which starts at once."""
        request = requests.Create(variant=variant, bots=list(bots) or None, **options)
        return await self._enter(request)

    async def challenge(self, player: str, variant: str, **options: Unpack[Options]) -> Race:
        """Open a lobby for two and sit in it. The player with that id is told in their inbox."""
        return await self._enter(requests.Challenge(player=player, variant=variant, **options))

    async def join(self, code: str) -> Race:
        """Take a seat, or take one's own back, by code or link. Given a tournament's, it enters
        and waits for the next round's race.
        """
        found = await self._arrive(requests.Join(code=code))
        return found if isinstance(found, Race) else await self.started()

    async def watch(self, code: str) -> Race:
        found = await self._arrive(requests.Watch(code=code))
        if not isinstance(found, Race):
            raise Refusal("not_allowed", "That is a tournament. Use follow_tournament or open.")
        return found

    async def open(self, code: str, *, watch: bool = False) -> Race | Tournament:
        """Go wherever a code or link leads: a tournament, or the race that a room has got to."""
        request = requests.Watch if watch else requests.Join
        return await self._arrive(request(code=code, latest=True))

    async def look(self, code: str) -> Race | Tournament | replies.RunOffered:
        """Like `open`, but it enters no tournament, and if the host has gone first it describes
        their run instead of starting the clock. `join` then starts it.
        """
        request = requests.Join(code=code, latest=True, enter=False)
        found = await self._session.ask(request, replies.Snapshot, Tournament)
        if isinstance(found, replies.RunOffered):
            return found
        return self.tournament or cast(Race, self.race)

    async def daily(self, variant: str, date: str = "today") -> Race:
        return await self._enter(requests.Daily(variant=variant, date=date))

    async def ghost(self, code: str, player: str | None = None) -> Race:
        """Race a recorded run: by default, the winner's."""
        return await self._enter(requests.Ghost(code=code, player=player))

    async def rematch(self) -> Race:
        return await self._enter(requests.Rematch())

    async def carry_on(self) -> Race:
        """Play on from where the close of the race stopped you, as practice."""
        return await self._enter(requests.CarryOn())

    async def retry(self, code: str, n: int) -> Race:
        """Practise from the position after move `n` of your own run in a finished race."""
        return await self._enter(requests.Retry(code=code, n=n))

    async def queue(self, variant: str) -> None:
        """Ask for a quick match. `started()` waits for it."""
        await self._session.ask(requests.Queue(variant=variant), replies.Queued, replies.Snapshot)

    async def accept_bot(self, level: BotLevel = "regular") -> Race:
        return await self._enter(requests.AcceptBot(level=level))

    async def go_first(self) -> Race:
        """Race now, from the queue or a lobby for two. The rival races the recording later."""
        return await self._enter(requests.GoFirst())

    async def waiting_runs(self) -> list[WaitingRun]:
        """This player's runs that have no result yet, oldest first."""
        return (await self._ask(requests.ListUnfinished(), replies.Unfinished)).waiting

    async def unfinished(self) -> list[UnfinishedGame]:
        """This player's games on any device, the most urgent first. `join` takes one up."""
        return (await self._ask(requests.ListUnfinished(), replies.Unfinished)).games

    async def leave(self, *, keep_seat: bool = False) -> None:
        await self._session.ask(requests.Leave(keep_seat=keep_seat))

    # In a lobby

    async def configure(self, variant: str | None = None, **options: Unpack[Options]) -> None:
        await self._session.ask(requests.Configure(variant=variant, **options))

    async def add_bot(self, level: BotLevel = "regular") -> None:
        await self._session.ask(requests.AddBot(level=level))

    async def remove(self, player: str) -> None:
        await self._session.ask(requests.Remove(id=player))

    async def ready(self, ready: bool = True) -> None:
        await self._session.ask(requests.Ready(ready=ready))

    async def start(self) -> None:
        """As host, start a room without its empty seats, or a tournament's next round."""
        await self._session.ask(requests.Start())

    async def assess(self) -> replies.Assessed:
        """Whether the seed that the host chose can be won."""
        async with self._solver:
            return await self._ask(requests.Assess(), replies.Assessed)

    # Racing

    def move(self, move: str) -> asyncio.Future[int]:
        """Send a move, or "undo", "redo" or "collect". Await the result for its number, once it
        is stored, or send more first. A refusal also fails the moves that were sent behind it.
        """
        return self._session.move(move)

    async def hint(self) -> str | None:
        async with self._solver:
            return (await self._ask(requests.Hint(), replies.Hinted)).move

    async def react(self, reaction: Reaction) -> None:
        await self._session.ask(requests.React(reaction=reaction))

    async def stay(self) -> None:
        """Say that you are still playing, when `race.me.idle_at` is set. A move says so too."""
        await self._session.ask(requests.Stay())

    async def done(self) -> None:
        """Stop playing, and keep the best progress so far."""
        await self._session.ask(requests.Done(code=self.race.code if self.race else None))

    async def analyse(self, code: str, player: str | None = None) -> replies.Analysed:
        """Where a finished run was lost. Listeners hear `Analysing` until it is ready."""
        async with self._analysing:
            return await self._ask(requests.Analyse(code=code, player=player), replies.Analysed)

    # Leaderboards, and the player

    async def follow(
        self,
        variant: str,
        period: Period = "daily",
        date: str = "today",
        *,
        offset: int = 0,
        limit: int = 20,
        club: str | None = None,
        field: PlayerField | None = None,
    ) -> Leaderboard:
        """Fetch a leaderboard, and keep `leaderboard` up to date with it."""
        request = requests.Follow(
            variant=variant,
            period=period,
            date=date,
            offset=offset,
            limit=limit,
            club=club,
            field=field,
        )
        followed = await self._ask(request, replies.Followed)
        self._state.following = request
        return followed.board

    async def unfollow(self) -> None:
        self._state.following = None
        await self._session.ask(requests.Unfollow())
        self._state.leaderboard = None

    async def ping(self) -> None:
        """Return once the server has had all that was sent before."""
        await self._session.ask(requests.Ping())

    async def rename(self, name: str) -> Player:
        return (await self._ask(requests.Rename(name=name), replies.Welcome)).player

    async def marks(self) -> replies.Marks:
        """This player's runs that were marked as a machine's."""
        return await self._ask(requests.ListMarks(), replies.Marks)

    async def ask_review(self, code: str) -> replies.Marks:
        """Ask a moderator to look at one's marked run in that race."""
        return await self._ask(requests.AskReview(code=code), replies.Marks)

    async def export(self) -> dict[str, Any]:
        """Everything stored about this player."""
        return await self.api.export(self.token)

    async def delete_me(self) -> None:
        """Erase this player for good, and close the client."""
        await self._ask(requests.DeleteMe(), replies.Deleted)
        await self.close()

    async def _arrive(self, request: requests.Join | requests.Watch) -> Race | Tournament:
        await self._session.ask(request, replies.Snapshot, Tournament)
        return self.tournament or cast(Race, self.race)

    async def _enter(self, request: requests.AnyRequest) -> Race:
        await self._ask(request, replies.Snapshot)
        return cast(Race, self.race)
