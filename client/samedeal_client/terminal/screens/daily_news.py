"""What the menu says of the player's dailies."""

from samedeal_client.terminal.words import clock, ordinal
from samedeal_protocol.api import DailyPlace, OwnDay
from samedeal_protocol.races import Game


def offer(game: Game, you: OwnDay | None, banned: bool) -> str:
    """What playing today's daily would be."""
    own = _of(game, you.dailies) if you else None
    if banned:
        return "no place, as you are banned from public play"
    if own is None:
        return f"{clock(game.time_limit_ms)} on the clock, and the first try counts"
    if own.place is None:
        return "practice: a moderator struck your result"
    return f"practice: you are {ordinal(own.place)} of {own.field:,}"


def record(game: Game, you: OwnDay | None) -> str:
    """The streak, and yesterday's place."""
    if you is None:
        return ""
    news = [f"{you.streak}-day streak"] if you.streak else []
    if (own := _of(game, you.yesterday)) and own.place:
        news.append(f"Yesterday: {ordinal(own.place)} of {own.field:,}")
    return " · ".join(news)


def _of(game: Game, dailies: list[DailyPlace]) -> DailyPlace | None:
    return next((each for each in dailies if each.variant == game.name), None)
