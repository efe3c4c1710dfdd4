"""The ways into a race, as the command line, a link or the menu asks for them."""

import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import TypeAlias
from urllib.parse import parse_qs, unquote

from samedeal_client.client import Client
from samedeal_protocol.codes import parse_code
from samedeal_protocol.races import BotLevel
from samedeal_protocol.tournaments import Tournament

# It leaves the client in a race, a queue or a tournament, or else it gives a club to look at
# or a run to be asked about.
Opening: TypeAlias = Callable[[Client], Awaitable[object]]


def friend(
    variant: str, seats: int = 2, seed: str | None = None, first_to: int | None = None
) -> Opening:
    return lambda client: client.create(variant, seats=seats, seed=seed, first_to=first_to)


def challenge(player: str, variant: str) -> Opening:
    return lambda client: client.challenge(player, variant)


def solo(variant: str, seed: str | None = None) -> Opening:
    return friend(variant, 1, seed)


def quick(variant: str) -> Opening:
    return lambda client: client.queue(variant)


def daily(variant: str, date: str = "today") -> Opening:
    def play(client: Client) -> Awaitable[object]:
        # By its date, as "today" would resume yesterday's attempt while that still runs.
        today = datetime.fromtimestamp(client.now / 1000, UTC).date().isoformat()
        return client.daily(variant, today if date == "today" else date)

    return play


def bot(
    variant: str, level: BotLevel = "regular", seed: str | None = None, first_to: int | None = None
) -> Opening:
    async def race_a_bot(client: Client) -> None:
        race = await client.create(variant, seats=2, bots=[level], seed=seed, first_to=first_to)
        if race.phase == "lobby":
            await client.ready()

    return race_a_bot


def own_result(code: str) -> Opening:
    """From the player's seat, where the next race can be asked for."""
    return lambda client: client.join(code)


def server_in(text: str) -> str | None:
    """The server that a link names. A bare code names none."""
    return text.strip() if re.search(r"[/:]", text) else None


def token_in(link: str) -> str | None:
    """The player that the browser's private link carries."""
    return parse_qs(link.strip().partition("#")[2]).get("token", [""])[0] or None


def from_link(text: str) -> Opening | None:
    """What a link or a code asks for: None for a page with no race or club. Raises `Refusal`."""
    path = _path(text) if server_in(text) else ["r", text]
    match [part.lower() for part in path[:1]] + path[1:]:
        case ["t", typed, "stage"]:
            return watching(typed)
        case ["r" | "t", typed, *_]:
            return _room(parse_code(typed))
        case ["watch", typed, *_]:
            return watching(typed)
        case ["replay", typed, *_]:
            code = parse_code(typed)
            return lambda client: client.watch(code)
        case ["ghost", typed, *player]:
            code = parse_code(typed)
            return lambda client: client.ghost(code, *player[:1])
        case ["daily", variant, *date]:
            return daily(variant, *date[:1])
        case ["solo", variant, *seed]:
            return solo(variant, *seed[:1])
        case ["invite", invite, *_]:
            return lambda client: client.join_club(invite)
        case ["club", club, *_]:
            return lambda client: client.api.club(club)
    return None


def watching(text: str) -> Opening | None:
    """Watch what any link or code leads to: None for a link to the front page or to /watch."""
    if server_in(text) and len(_path(text)) < 2:
        return None
    code = parse_code(text)
    return lambda client: client.open(code, watch=True)


def _room(code: str) -> Opening:
    async def enter(client: Client) -> object:
        found = await client.look(code)
        return await client.open(code) if isinstance(found, Tournament) else found

    return enter


def _path(link: str) -> list[str]:
    address = re.split(r"[?#]", link.strip().split("://")[-1])[0]
    return [unquote(part) for part in address.split("/")[1:] if part]
