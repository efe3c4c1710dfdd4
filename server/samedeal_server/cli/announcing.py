"""`samedeal admin notice` and `samedeal admin stop`: what an operator tells every player."""

import re
from datetime import datetime, time, timedelta
from pathlib import Path

import click

from samedeal_server.cli.one_line import one_line
from samedeal_server.cli.store_options import store_options
from samedeal_server.cli.with_store import with_store
from samedeal_server.race.stops import Stop
from samedeal_server.store.store import Store

_NOTICE_LENGTH = 300
_MINUTE_MS = 60_000
_AHEAD_MS = 366 * 24 * 60 * _MINUTE_MS


@click.command()
@click.argument(
    "text",
    required=False,
    callback=lambda _, __, text: None if text is None else one_line(text, _NOTICE_LENGTH),
)
@click.option("--clear", is_flag=True, help="Take the notice down.")
@store_options
def notice(text: str | None, clear: bool, data_dir: Path, redis_url: str | None) -> None:
    """Show a notice on every page, until it is cleared. Without TEXT, print it."""
    if text is not None and clear:
        raise click.UsageError("Give either a TEXT or --clear.")

    async def work(store: Store) -> None:
        if text or clear:
            await store.announcements.set_notice(text)
        shown = store.announcements.notice
        click.echo(f"Every page shows: {shown}" if shown else "There is no notice.")

    with_store(data_dir, redis_url, work)


@click.command()
@click.argument("when", required=False)
@click.option(
    "--for",
    "minutes",
    metavar="MINUTES",
    default=15,
    type=click.IntRange(1, 24 * 60),
    show_default=True,
    help="Let races begin again this long after WHEN, if the site has not been down by then.",
)
@click.option("--cancel", is_flag=True, help="Let races begin again now.")
@store_options
def stop(
    when: str | None, minutes: int, cancel: bool, data_dir: Path, redis_url: str | None
) -> None:
    """Announce a stop, so that no race or round begins that it would cut short.

    WHEN is now, 20m, 2h, 14:00 or 2031-05-20T14:00, in this machine's time zone unless it ends in
    one such as +01:00. Without it, print the stop. You stop the servers yourself, and races begin
    again when they are back.
    """
    if when is not None and cancel:
        raise click.UsageError("Give either WHEN or --cancel.")

    async def work(store: Store) -> None:
        await store.uptime.look()
        if when is not None:
            at = _moment(when, await store.clock.read())
            await store.announcements.set_stop(Stop(at, at + minutes * _MINUTE_MS))
        elif cancel:
            await store.announcements.set_stop(None)
        if standing := store.announcements.stop:
            click.echo(f"No race begins that would still be running at {_local(standing.at)}.")
            click.echo(f"That ends when the site comes back, or else at {_local(standing.until)}.")
        else:
            click.echo("No stop is announced.")

    with_store(data_dir, redis_url, work)


def _moment(typed: str, now: int) -> int:
    try:
        at = _parsed(typed.strip(), now)
    except (ValueError, OverflowError):
        raise click.UsageError(
            f"{typed!r} is not a time such as now, 20m, 2h, 14:00 or 2031-05-20T14:00."
        ) from None
    if at < now:
        raise click.UsageError(f"{_local(at)} has passed.")
    if at > now + _AHEAD_MS:
        raise click.UsageError("A stop can be at most a year from now.")
    return at


def _parsed(text: str, now: int) -> int:
    if text.lower() == "now":
        return now
    if wait := re.fullmatch(r"(\d+) ?([mh])", text.lower()):
        return now + int(wait[1]) * _MINUTE_MS * (60 if wait[2] == "h" else 1)
    if ":" not in text:  # a bare 20 could be minutes or an hour, and a bare date has no time
        raise ValueError(text)
    if re.match(r"\d\d?:", text):  # the next time that the clock says so
        clock = time.fromisoformat(text if text[2:3] == ":" else f"0{text}")
        today = datetime.fromtimestamp(now / 1000, clock.tzinfo)
        moment = datetime.combine(today, clock)
        moment += timedelta(days=moment < today)
    else:
        moment = datetime.fromisoformat(text)
    return round(moment.timestamp() * 1000)


def _local(at: int) -> str:
    return f"{datetime.fromtimestamp(at / 1000).astimezone():%Y-%m-%d %H:%M:%S %Z}"
