"""From what a host or an operator asks for to a tournament's first event."""

from dataclasses import replace

from samedeal_protocol.errors import Refusal
from samedeal_protocol.requests import CreateTournament
from samedeal_protocol.tournaments import TournamentOptions
from samedeal_server.competition.tournament.events import RULES, Announced
from samedeal_server.config import Config, Limits
from samedeal_server.services import parsing
from samedeal_server.services.people import names

_NAME_LENGTH = 60
_MOST_GAMES = 50
_BREAK_MS = 30_000
_MINUTE_MS = 60_000
_NOTICE_MS = 1000  # skip a start this close, which another server may be cancelling
_AHEAD_MS = 366 * parsing.DAY_MS


def asked(request: CreateTournament, host: str | None, limits: Limits, now: int) -> Announced:
    if request.rounds > limits.max_rounds:
        raise Refusal(
            "too_many_rounds", "A tournament has at most {most} rounds.", most=limits.max_rounds
        )
    options = TournamentOptions.model_validate(
        dict(request)
        | {
            "variants": [parsing.variant(name).name for name in request.variants],
            "people_only": request.people_only or request.listed,
            "break_ms": request.break_ms or _BREAK_MS,
            "starts_at": _start(request.starts_at, now),
        }
    )
    name = names.read_name(request.name, _NAME_LENGTH)
    return Announced(name, options, limits.max_entrants, host, RULES)


def next_start(config: Config, now: int) -> int | None:
    """When the next scheduled tournament starts. Counted from 1970, so all servers agree."""
    period = config.tournament_minutes * _MINUTE_MS
    return ((now + _NOTICE_MS) // period + 1) * period if period else None


def check_schedule(config: Config) -> None:
    """Refuse bad schedule settings at start-up, before they can break the front page."""
    if config.tournament_minutes:
        if not 0 < len(config.tournament_games) <= _MOST_GAMES:
            raise Refusal("bad_message", f"Name from 1 to {_MOST_GAMES} games.")
        scheduled(config, starts_at=1, now=0)


def scheduled(config: Config, starts_at: int, now: int) -> Announced:
    titles = dict.fromkeys(parsing.variant(name).title for name in config.tournament_games)
    request = CreateTournament(
        name="Open",
        variants=list(config.tournament_games),
        rounds=config.tournament_rounds,
        time_limit_ms=config.tournament_round_seconds * 1000,
        starts_at=starts_at,
        listed=True,
    )
    name = f"{next(iter(titles)) if len(titles) == 1 else config.site_name} Open"
    return replace(asked(request, None, config.limits, now), name=name)  # it may be a long one


def _start(at: int | None, now: int) -> int | None:
    """Check a start time. One that passed in the last minute becomes a minute from now."""
    if at is None or now < at <= now + _AHEAD_MS:
        return at
    if now - _MINUTE_MS <= at <= now:
        return now + _MINUTE_MS
    if at < now:
        raise Refusal("bad_date", "That start time has passed.")
    raise Refusal("bad_date", "A tournament can start at most a year from now.")
