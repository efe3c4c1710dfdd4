"""The HTTP API: leaderboards, profiles and replays, with no socket and no player."""

import asyncio
import json
import urllib.request
from collections.abc import Sequence
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlencode

from pydantic import ValidationError

from samedeal_client.address import Address, addresses
from samedeal_client.errors import Unreachable, cause, refusal
from samedeal_client.proxies import http_proxies
from samedeal_protocol.api import (
    ClubPage,
    Frames,
    GhostRun,
    Ladder,
    Leaderboard,
    Live,
    Problem,
    Profile,
    Queues,
    Today,
)
from samedeal_protocol.base import Model
from samedeal_protocol.codes import parse_code
from samedeal_protocol.races import Period, PlayerField
from samedeal_protocol.replay import Replay
from samedeal_protocol.tournaments import TournamentRecords, Tournaments, TournamentTable

M = TypeVar("M", bound=Model)

_TIMEOUT_SECONDS = 20


class Api:
    """Each call tries the servers in turn, and raises `Refusal` or `Unreachable`."""

    def __init__(self, server: str | Sequence[str]) -> None:
        self._addresses = addresses(server)

    async def leaderboard(
        self,
        variant: str,
        period: Period = "daily",
        date: str = "today",
        *,
        around: str | None = None,
        offset: int | None = None,
        limit: int | None = None,
        club: str | None = None,
        field: PlayerField | None = None,
    ) -> Leaderboard:
        """`around` is a player's id, whose neighbours come as `me`."""
        path = _path(
            period, variant, date, around=around, offset=offset, limit=limit, club=club, field=field
        )
        return await self._model(Leaderboard, path)

    async def leaderboard_csv(
        self,
        variant: str,
        period: Period = "daily",
        date: str = "today",
        *,
        club: str | None = None,
        field: PlayerField | None = None,
    ) -> bytes:
        """The whole leaderboard, as a file for a spreadsheet."""
        return await self._get(
            _path(period, variant, f"{date.strip()}.csv", club=club, field=field)
        )

    async def ladder(
        self,
        variant: str,
        *,
        around: str | None = None,
        offset: int | None = None,
        limit: int | None = None,
        field: PlayerField | None = None,
    ) -> Ladder:
        path = _path("ladder", variant, around=around, offset=offset, limit=limit, field=field)
        return await self._model(Ladder, path)

    async def ladder_csv(self, variant: str, *, field: PlayerField | None = None) -> bytes:
        return await self._get(_path("ladder", f"{variant.strip()}.csv", field=field))

    async def club(self, club: str, variant: str | None = None) -> ClubPage:
        """Its members, who has played today, and its past winners."""
        return await self._model(ClubPage, _path("clubs", club, variant=variant))

    async def invitation(self, invite: str, token: str | None = None) -> ClubPage:
        """Its club, or the `Refusal` that joining would meet. A token says who would join."""
        return await self._model(ClubPage, _path("invites", invite), token)

    async def profile(
        self,
        player: str,
        *,
        offset: int | None = None,
        limit: int | None = None,
        token: str | None = None,
    ) -> Profile:
        """Ranked and listed games or, with the player's own token, all of them."""
        path = _path("players", player, offset=offset, limit=limit)
        return await self._model(Profile, path, token)

    async def live(self) -> Live:
        return await self._model(Live, _path("live"))

    async def today(self, token: str | None = None) -> Today:
        """What the front page shows. With a token, `you` has that player's streak and places."""
        return await self._model(Today, _path("today"), token)

    async def queues(self) -> Queues:
        """How many players and runs wait for a quick match in each game."""
        return await self._model(Queues, _path("queues"))

    async def replay(self, code: str) -> Replay:
        return await self._model(Replay, _path("replays", parse_code(code)))

    async def frames(self, code: str) -> Frames:
        return await self._model(Frames, _path("replays", parse_code(code), "frames"))

    async def ghost_run(self, code: str, player: str) -> GhostRun:
        return await self._model(GhostRun, _path("ghosts", parse_code(code), player))

    async def tournament(
        self,
        code: str,
        *,
        around: str | None = None,
        offset: int | None = None,
        limit: int | None = None,
        field: PlayerField | None = None,
    ) -> TournamentTable:
        """A page of its standings. `around` is an entrant's id, whose row comes as `me`."""
        code = parse_code(code)
        path = _path("tournaments", code, around=around, offset=offset, limit=limit, field=field)
        return await self._model(TournamentTable, path)

    async def tournament_csv(self, code: str, *, field: PlayerField | None = None) -> bytes:
        """The whole standings, as a file for a spreadsheet."""
        return await self._get(_path("tournaments", f"{parse_code(code)}.csv", field=field))

    async def tournament_calendar(self, code: str) -> bytes:
        """Its start, as an iCalendar file."""
        return await self._get(_path("tournaments", f"{parse_code(code)}.ics"))

    async def tournaments(self, *, club: str | None = None) -> Tournaments:
        """The listed ones and the server's own next, or those of a club."""
        return await self._model(Tournaments, _path("tournaments", club=club))

    async def tournaments_of(
        self,
        player: str,
        *,
        offset: int | None = None,
        limit: int | None = None,
        token: str | None = None,
    ) -> TournamentRecords:
        """The listed ones or, with the player's own token, all of them."""
        path = _path("players", player, "tournaments", offset=offset, limit=limit)
        return await self._model(TournamentRecords, path, token)

    async def export(self, token: str) -> dict[str, Any]:
        """Everything stored about the player who holds this token."""
        data: dict[str, Any] = json.loads(await self._get(_path("me"), token))
        return data

    async def _model(self, model: type[M], path: str, token: str | None = None) -> M:
        try:
            return model.model_validate_json(await self._get(path, token))
        except ValidationError:
            url = self._addresses[0].url
            raise Unreachable(f"{url} does not answer like a Samedeal server.") from None

    async def _get(self, path: str, token: str | None = None) -> bytes:
        for address in self._addresses:
            try:
                return await asyncio.to_thread(_fetch, address, path, token)
            except (OSError, HTTPException) as error:
                reason = error.reason if isinstance(error, URLError) else error
                why = cause(reason if isinstance(reason, Exception) else error)
        raise Unreachable(f"Cannot reach {address.url}: {why}.")


def _path(*parts: str, **query: str | int | None) -> str:
    path = "/api/" + "/".join(quote(part.strip(), safe="") for part in parts)
    given = {name: value for name, value in query.items() if value is not None}
    return f"{path}?{urlencode(given)}" if given else path


def _fetch(address: Address, path: str, token: str | None) -> bytes:
    request = urllib.request.Request(address.url + path)
    if token:
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    opener = urllib.request.build_opener(urllib.request.ProxyHandler(http_proxies(address)))
    try:
        with opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
            body: bytes = response.read()
            return body
    except HTTPError as failure:
        with failure:
            try:
                problem = Problem.model_validate_json(failure.read())
            except ValidationError:
                raise failure from None
        if failure.code == 503:
            raise ConnectionError(problem.message) from None
        raise refusal(problem.code, problem.message) from None
