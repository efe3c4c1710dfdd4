"""`samedeal play`, `watch` and `leaderboard`. What they need is imported when they run, so that
`samedeal --help` stays quick.
"""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from samedeal_client.terminal.openings import Opening
    from samedeal_protocol.races import BotLevel, Period, PlayerField

F = TypeVar("F", bound=Callable[..., Any])

_DEFAULT_GAME = "tripeaks"

_server = click.option(
    "--server",
    default="http://localhost:8000",
    envvar="SAMEDEAL_SERVER",
    show_default=True,
    show_envvar=True,
    help="The server's address. A link names its own.",
)


def _player_options(command: F) -> F:
    guest = click.option("--guest", is_flag=True, help="Be a new guest, who is not remembered.")
    players_file = click.option(
        "--players-file",
        type=click.Path(path_type=Path),
        envvar="SAMEDEAL_PLAYERS_FILE",
        show_envvar=True,
        help="Where players are remembered.  [default: in your configuration folder]",
    )
    return _server(guest(players_file(command)))


@click.command()
@click.argument("link", nargs=-1, metavar="[LINK or CODE]")
@click.option(
    "--game", "-g", "chosen", metavar="GAME", help=f"The game to play.  [default: {_DEFAULT_GAME}]"
)
@click.option("--friend", is_flag=True, help="Open a room to share.")
@click.option("--quick", is_flag=True, help="Queue for a rated race.")
@click.option(
    "--bot",
    type=click.Choice(["beginner", "regular", "expert"], case_sensitive=False),
    is_flag=False,
    flag_value="regular",
    help="Race a bot, by default a regular one.",
)
@click.option("--daily", is_flag=True, help="Play today's daily challenge.")
@click.option("--solo", is_flag=True, help="Play alone.")
@click.option("--seats", type=click.IntRange(2, 8), help="Seats in the room.  [default: 2]")
@click.option("--first-to", type=click.IntRange(2, 9), help="Make the room or bot race a match.")
@click.option("--seed", help="The deal, for a solo game, a room or a bot race.")
@click.option("--name", help="Your name, from now on.")
@_player_options
def play(
    link: tuple[str, ...],
    chosen: str | None,
    friend: bool,
    quick: bool,
    bot: "BotLevel | None",
    daily: bool,
    solo: bool,
    seats: int | None,
    first_to: int | None,
    seed: str | None,
    server: str,
    **player: Any,
) -> None:
    """Play in the terminal: join by link or code, start a game, or choose from a menu."""
    from samedeal_client.terminal import openings

    typed, friend = " ".join(link), friend or seats is not None or bool(first_to and not bot)
    game = _DEFAULT_GAME if chosen is None else chosen
    if sum(map(bool, (typed, friend, quick, bot, daily, solo))) > 1:
        raise click.UsageError(
            "Give only one of a link, --friend (or --seats or --first-to), "
            "--quick, --bot, --daily and --solo."
        )
    if seed is not None and (typed or quick or daily):
        raise click.UsageError("--seed goes with --solo, --friend or --bot.")
    with _one_line_errors():
        opening = openings.from_link(typed) if typed else None
        if friend:
            opening = openings.friend(game, seats or 2, seed, first_to)
        elif bot:
            opening = openings.bot(game, bot, seed, first_to)
        elif quick or daily:
            opening = openings.quick(game) if quick else openings.daily(game)
        elif solo or seed is not None:
            opening = openings.solo(game, seed)
        server, token = openings.server_in(typed) or server, openings.token_in(typed)
        _visit(server, opening, variant=chosen, token=token, **player)


@click.command()
@click.argument("link", nargs=-1, metavar="[LINK or CODE]")
@_player_options
def watch(link: tuple[str, ...], server: str, **player: Any) -> None:
    """Watch a race or a tournament in the terminal. With no code, follow the best live race."""
    from samedeal_client.terminal import openings

    typed = " ".join(link)
    with _one_line_errors():
        opening = openings.watching(typed) if typed else None
        _visit(openings.server_in(typed) or server, opening, live=opening is None, **player)


@click.command()
@click.argument("game", nargs=-1, metavar="[GAME]")
@click.option(
    "--period",
    type=click.Choice(["daily", "weekly", "monthly"], case_sensitive=False),
    default="daily",
    show_default=True,
)
@click.option("--date", default="today", show_default=True, help="A UTC date, as YYYY-MM-DD.")
@click.option("--ratings", is_flag=True, help="The ladder of quick matches instead.")
@click.option("--club", metavar="ID", help="Only the members of this club.")
@click.option(
    "--field",
    type=click.Choice(["people", "machines", "all"], case_sensitive=False),
    help="Who is listed.  [default: people]",
)
@click.option("--limit", type=click.IntRange(1, 100), default=20, show_default=True, help="Rows.")
@click.option("--offset", type=click.IntRange(0), default=0, help="Rows to skip.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@_server
def leaderboard(
    game: tuple[str, ...],
    period: "Period",
    date: str,
    ratings: bool,
    club: str | None,
    field: "PlayerField | None",
    as_json: bool,
    server: str,
    **page: int,
) -> None:
    """Print a game's daily leaderboard, by default TriPeaks's."""
    import asyncio
    import json

    from samedeal_client.api import Api
    from samedeal_client.terminal.rankings import print_ranking
    from samedeal_protocol.api import Ladder, Leaderboard

    if ratings and club:
        raise click.UsageError("A club has no ladder: give only one of --ratings and --club.")

    field = field or "people"

    async def fetch(api: Api, variant: str) -> Ladder | Leaderboard:
        if ratings:
            return await api.ladder(variant, around=None, field=field, **page)
        return await api.leaderboard(
            variant, period, date, around=None, club=club, field=field, **page
        )

    with _one_line_errors():
        ranking = asyncio.run(fetch(Api(server), " ".join(game) or _DEFAULT_GAME))
    if as_json:
        click.echo(json.dumps(ranking.model_dump(mode="json"), indent=2))
    else:
        print_ranking(ranking)


def _visit(
    server: str,
    opening: "Opening | None",
    *,
    guest: bool,
    players_file: Path | None,
    name: str | None = None,
    token: str | None = None,
    **start: Any,
) -> None:
    import asyncio

    from samedeal_client.terminal.players import Players
    from samedeal_client.terminal.recent_games import RecentGames
    from samedeal_client.terminal.visit import sign_in, visit

    async def run() -> str | None:
        players = None if guest else Players(players_file)
        client = await sign_in(server, players, name, token)
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            await client.close()
            raise click.ClickException("This needs a terminal. Programs can use samedeal_client.")
        recent = RecentGames(players.path.with_suffix(".games") if players else None)
        return await visit(client, opening, recent=recent, **start)

    if (link := asyncio.run(run())) and not guest:
        click.echo(f"Your seat is kept. To go back: samedeal play {link}")


@contextlib.contextmanager
def _one_line_errors() -> Iterator[None]:
    from samedeal_client.errors import BadAddress
    from samedeal_client.terminal.players import PlayersFileError
    from samedeal_client.terminal.words import printable
    from samedeal_protocol.errors import Refusal

    try:
        yield
    except (Refusal, ConnectionError, BadAddress, PlayersFileError) as error:
        raise click.ClickException(printable(str(error))) from None
