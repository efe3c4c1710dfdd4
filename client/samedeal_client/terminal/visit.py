"""One run of the terminal client: connect, enter, show the app, and step away."""

import asyncio
import contextlib
import unicodedata

from samedeal_client.address import Address
from samedeal_client.client import Client
from samedeal_client.terminal.app import SamedealApp
from samedeal_client.terminal.games import check_known
from samedeal_client.terminal.openings import Opening
from samedeal_client.terminal.players import Players, PlayersFileError
from samedeal_client.terminal.recent_games import RecentGames
from samedeal_client.terminal.screens.leaving import kept_page
from samedeal_client.terminal.screens.live_screen import LiveScreen
from samedeal_client.terminal.screens.race_screen import RaceScreen
from samedeal_protocol.api import Membership
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import RunOffered

_LEAVE_SECONDS = 2


async def sign_in(
    server: str, players: Players | None, name: str | None = None, token: str | None = None
) -> Client:
    """Connect as the player of `token`, or the one remembered for this server, or a new guest."""
    url = Address.parse(server).url
    remembered = players.tokens(url) if players else []
    for candidate in [] if token else remembered:
        try:
            return await _connect(url, players, name, candidate)
        except Refusal as refused:
            if refused.code != "bad_token":
                raise
    return await _connect(url, players, name, token)


async def _connect(
    url: str, players: Players | None, name: str | None, token: str | None
) -> Client:
    device = "Terminal" if players else None
    client = await Client(url, name=name, token=token, device=device, patience=None).connect()
    try:
        if players:
            players.remember(url, client.token, instead_of=token)
    except PlayersFileError:
        await client.close()
        raise
    return client


async def visit(
    client: Client,
    opening: Opening | None,
    *,
    live: bool = False,
    variant: str | None = None,
    recent: RecentGames | None = None,
) -> str | None:
    """Returns the link of a race or tournament in which the player still has a seat."""
    async with client:
        if variant is not None:
            variant = _game_named(client, variant)
            check_known(client.games[variant])
        screen: RaceScreen | None = LiveScreen(client) if live else None
        found = None
        if opening:
            # Before the app starts, so that a refusal is one line in the shell.
            if isinstance(opened := await opening(client), Membership | RunOffered):
                found = opened
            else:
                screen = RaceScreen(client, opening)
        if error := await SamedealApp(client, screen, variant, recent, found).run_async():
            raise error
        with contextlib.suppress(Refusal, OSError):  # the last move may still be on its way
            await asyncio.wait_for(client.until(lambda: not client.pending), _LEAVE_SECONDS)
        if page := kept_page(client):
            return f"{client.url}/{page}"
        if client.engaged:
            with contextlib.suppress(Refusal, OSError):
                await asyncio.wait_for(client.leave(), _LEAVE_SECONDS)
        return None


def _game_named(client: Client, typed: str) -> str:
    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))

    for name in client.games:
        if letters(name) == letters(typed):
            return name
    games = ", ".join(client.games)
    raise Refusal("unknown_variant", f"No game is called {typed!r}. Choose from {games}.")
