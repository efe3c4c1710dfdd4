"""One run of the terminal client: connect, enter, show the app, and step away."""

import asyncio
import contextlib

from samedeal_client.address import Address
from samedeal_client.client import Client
from samedeal_client.terminal.app import SamedealApp
from samedeal_client.terminal.live_screen import LiveScreen
from samedeal_client.terminal.openings import Opening
from samedeal_client.terminal.players import Players
from samedeal_client.terminal.race_screen import RaceScreen, keeps_seat
from samedeal_protocol.errors import Refusal

_LEAVE_SECONDS = 2


async def sign_in(server: str, players: Players | None, name: str | None = None) -> Client:
    """Connect as the player remembered for this server, or else as a new guest."""
    url = Address.parse(server).url
    tokens = list(players.tokens(url)) if players else []
    while True:
        token = tokens.pop(0) if tokens else None
        client = Client(url, name=name, token=token, patience=None)
        try:
            await client.connect()
            if players:
                players.remember(url, client.token)
            return client
        except BaseException as error:
            await client.close()
            if not (token and isinstance(error, Refusal) and error.code == "bad_token"):
                raise


async def visit(
    client: Client, opening: Opening | None, *, live: bool = False, variant: str = "tripeaks"
) -> str | None:
    """Returns the link of a race in which the player still has a seat."""
    async with client:
        screen: RaceScreen | None = LiveScreen(client) if live else None
        if opening:
            # Before the app starts, so that a refusal is one line in the shell.
            await opening(client)
            screen = RaceScreen(client, opening)
        if error := await SamedealApp(client, screen, variant).run_async():
            raise error
        race = client.race
        if race and keeps_seat(race):
            return f"{client.url}/r/{race.code}"
        if client.queued or (race and not race.left):
            with contextlib.suppress(Refusal, OSError):
                await asyncio.wait_for(client.leave(), _LEAVE_SECONDS)
        return None
