"""The title, description and picture that a shared link shows in a chat."""

import asyncio
import contextlib
from html import escape
from urllib.parse import quote

from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_server.config import Config
from samedeal_server.games import VARIANTS
from samedeal_server.gateway.http import tournaments
from samedeal_server.race.race import Race
from samedeal_server.race.seat import Seat
from samedeal_server.race.standings import standings
from samedeal_server.services import parsing
from samedeal_server.services.live import replays
from samedeal_server.services.people import clubs, players
from samedeal_server.services.services import Services
from samedeal_server.store.errors import StoreUnavailable

_PATIENCE_SECONDS = 3
_PITCH = "Solitaire as a live sport. Same deal, same clock, no signup."


async def head(services: Services, site: str, path: list[str], address: str) -> str:
    """HTML for the page's head. The page loads whatever is wrong with the link, and explains."""
    name = services.config.site_name
    title, description = name, _PITCH
    if services.heartbeat.is_well:
        with contextlib.suppress(Refusal, StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                title, description = await _describe(services, path, address)
    is_wide = name == Config.site_name  # the wide picture has that name in it
    tags = {
        "title": title,
        "description": description,
        "site_name": name,
        "type": "website",
        "url": f"{site}/{'/'.join(map(quote, path))}",
        "image": f"{site}/icons/{'link' if is_wide else 'icon-512'}.png",
    }
    named = {
        "twitter:card": "summary_large_image" if is_wide else "summary",
        "contact": services.config.contact,  # for the page, until it is welcomed
    }
    return "".join(
        [
            f"<title>{escape(title)}</title>",
            *(f'<meta name="{key}" content="{escape(text)}">' for key, text in named.items()),
            *(f'<meta property="og:{key}" content="{escape(text)}">' for key, text in tags.items()),
        ]
    )


async def _describe(services: Services, path: list[str], address: str) -> tuple[str, str]:
    name = services.config.site_name
    match path:
        case ["r" | "watch" | "replay" | "ghost" as page, code, *rest]:
            code = parse_code(code)
            if page != "r":
                code = await services.store.replay_codes.race_of(code)
            async with (
                services.quotas.guess(address, code),
                services.replicas.visit(code) as replica,
            ):
                await replica.unseal()
                if not replica.race.is_secret(services.store.clock.now()):
                    if not replica.pipelines:  # its players may have been renamed or deleted since
                        await replica.refresh_names()
                    return _of_race(replica.race, page, rest[0] if rest else None)
        case ["t" | "stage", code, *_]:
            return await tournaments.describe(services, code, address)
        case ["daily", variant, *_]:
            return f"The daily {parsing.variant(variant).title}", "One deal a day, for everyone."
        case ["solo", variant, seed]:
            title = f"{parsing.variant(variant).title} deal #{parsing.seed(seed)}"
            return title, "Play the very same cards."
        case ["club" | "invite" as page, text, *_]:
            club = await clubs.find(services.store, text.partition("-")[0])
            title = f"Join {club.name}" if page == "invite" else club.name
            return title, f"A club on {name}: one deal a day, and tables of its own."
        case ["player", id]:
            account = await players.find_shown(services.store, id)
            return f"{account.player.name} on {name}", "Ratings, best times and races."
    return name, _PITCH


def _of_race(race: Race, page: str, whose: str | None) -> tuple[str, str]:
    game = VARIANTS[race.rules.variant]
    field = " vs ".join(map(_label, race.seats.values()))
    is_open = race.phase == "lobby" and page == "r"
    if race.people and (is_open or (race.first and race.phase == "racing")):
        return f"Race {race.people[0].name} at {game.title}", f"Room {race.code}. {_PITCH}"
    if race.phase != "finished" or race.cancelled:
        return f"{game.title}: {field}", "Watch the race live."
    if page == "ghost":
        run = replays.run_in(race, whose)
        return f"Beat {run.name}'s run at {game.title}", f"{_result(run, game.goal)}. Your turn."
    first = race.seats[standings(race.seats.values())[0].id]
    return (
        f"{game.title}: {field}",
        f"{_label(first)}: {_result(first, game.goal)}. See the replay.",
    )


def _label(seat: Seat) -> str:
    return f"{seat.name} (ghost)" if seat.ghost else seat.name


def _result(seat: Seat, goal: int) -> str:
    minutes, seconds = divmod(seat.best_ms // 1000, 60)
    return f"{seat.best} of {goal} in {minutes}:{seconds:02}"
