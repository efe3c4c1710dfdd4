"""The part of the client that makes, hosts, enters and follows tournaments."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from samedeal_client.listening_client import ListeningClient
from samedeal_protocol import requests
from samedeal_protocol.tournaments import Format, Tournament


class TournamentOptions(TypedDict, total=False):
    format: Format
    time_limit_ms: int | None
    break_ms: int | None
    starts_at: int | None
    undo: bool
    listed: bool
    people_only: bool
    open_boards: bool
    board_delay_ms: int
    club: str | None


class TournamentRequests(ListeningClient):
    async def create_tournament(
        self,
        name: str,
        variants: str | Sequence[str],
        rounds: int,
        **options: Unpack[TournamentOptions],
    ) -> Tournament:
        """Make one, and follow it as its host. A host who wants to play must also `enter`."""
        games = [variants] if isinstance(variants, str) else list(variants)
        request = requests.CreateTournament(name=name, variants=games, rounds=rounds, **options)
        return await self._ask(request, Tournament)

    async def enter(self, code: str) -> Tournament:
        """Enter, or come back. `races()` then gives each round."""
        return await self._ask(requests.Enter(code=code), Tournament)

    async def follow_tournament(self, code: str) -> Tournament:
        """Keep `tournament` up to date, without playing."""
        code = (await self.api.tournament(code, limit=1)).code  # `watch` would take a race's too
        return await self._ask(requests.Watch(code=code), Tournament)

    # For the host, as are `start` and `remove`

    async def end_round(self) -> None:
        """Close the running round in 10 s."""
        await self._session.ask(requests.EndRound())

    async def hold(self, held: bool = True) -> None:
        """Hold the break, or let it run again."""
        await self._session.ask(requests.Hold(held=held))

    async def finish_tournament(self) -> None:
        """Make this round the last. Before the start, it deletes the tournament."""
        await self._session.ask(requests.Finish())
