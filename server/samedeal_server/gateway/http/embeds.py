"""A public table as a small page that other sites may frame.

It is drawn from what the API tells a stranger, and loads none of the client. So it holds nothing
private, and can do nothing as a player.
"""

from collections.abc import Sequence
from html import escape
from typing import Annotated, Literal, NamedTuple, TypeAlias, get_args

from fastapi import APIRouter, Query, Request, Response
from pydantic import BeforeValidator

from samedeal_protocol.api import Ladder, Leaderboard
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_protocol.namesakes import namesakes, tag_of
from samedeal_protocol.races import Player
from samedeal_protocol.tournaments import Entrant, TournamentTable
from samedeal_server.games import VARIANTS
from samedeal_server.gateway.http import tournaments
from samedeal_server.gateway.http.api import leaderboard_named
from samedeal_server.gateway.http.body import Body
from samedeal_server.gateway.http.parameters import Club, Field, Limit, Offset
from samedeal_server.gateway.http.web import Counted, Route, web_of
from samedeal_server.services import parsing
from samedeal_server.services.modes.tournaments import tables
from samedeal_server.services.results import leaderboards, ratings

_PAGE = """<!doctype html>
<html lang="en" data-theme="{theme}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="/icons/icon.svg">
<link rel="stylesheet" href="/styles/base.css">
<link rel="stylesheet" href="/styles/controls.css">
<link rel="stylesheet" href="/styles/records.css">
<script type="module" src="/embed.js"></script>
<body class="embed"><main class="stack">{main}</main></body></html>"""
_MAIN = """<div><h1><bdi>{title}</bdi></h1><p class="note">{note}</p></div>
{table}
<a class="note" href="{link}" target="_blank">See it all on {site}</a>"""
_Theme: TypeAlias = Literal["auto", "light", "dark"]


class _Table(NamedTuple):
    title: str
    note: str
    link: str
    figures: Sequence[str]  # the headings after the place and the name
    rows: Sequence[tuple[int, Player, Sequence[object]]]
    others: Sequence[Player] = ()  # whose names those in the rows could be taken for


class _EmbedRoute(Route):
    def explain(self, request: Request, refusal: Refusal) -> Body:
        """A page that says why there is no table."""
        theme = parsing.plain(request.query_params.get("theme", ""))
        said = f'<p role="alert">{escape(refusal.message)}</p>'
        site = web_of(request).services.config.site_name
        return _page(theme if theme in get_args(_Theme) else "auto", site, said)


router = APIRouter(route_class=_EmbedRoute)


@router.get("")
@router.get("/{path:path}")
async def embed(
    call: Counted,
    theme: Annotated[_Theme, BeforeValidator(parsing.plain), Query()] = "auto",
    offset: Offset = 0,
    limit: Limit = 10,
    club: Club = None,
    field: Field = None,
) -> Response:
    store, services, path = call.store, call.services, call.request.path_params.get("path", "")

    async def read() -> _Table:
        match path.split("/"):
            case [*_, name] if "." in name:  # such as a CSV file
                pass
            case ["tournament", code]:
                replica = await services.tournaments.replicas.find(parse_code(code))
                whom = field or "all"
                return _of_tournament(
                    await tables.table(store, services.tick, replica, offset, limit, "", whom)
                )
            case ["ladder", variant]:
                name, whom = parsing.variant(variant).name, field or "people"
                return _of_ladder(await ratings.ladder(store, name, offset, limit, "", whom))
            case ["daily" | "weekly" | "monthly" as period, variant, date]:
                named = await leaderboard_named(call, period, variant, date, club, field)
                table = _of_leaderboard(
                    await leaderboards.leaderboard(store, *named[:3], offset, limit, "", *named[3:])
                )
                found = named[3]
                return (
                    table._replace(title=found.name, link=f"/club/{found.id}") if found else table
                )
        raise Refusal("not_found", "Only a leaderboard, a ladder or a tournament can be embedded.")

    async def draw() -> Body:
        table = await read()
        texts = {name: escape(getattr(table, name)) for name in ("title", "note", "link")}
        site = escape(services.config.site_name)
        return _page(theme, table.title, _MAIN.format(table=_drawn(table), site=site, **texts))

    if path.startswith("tournament/") and "." not in path:  # a guess counts against each caller
        await tournaments.find(services, path.partition("/")[2], call.address)
    return await call.shared(draw)


def _page(theme: str, title: str, main: str) -> Body:
    return Body(_PAGE.format(theme=theme, title=escape(title), main=main).encode(), "text/html")


def _of_leaderboard(board: Leaderboard) -> _Table:
    game = VARIANTS[board.variant].title
    when = {"weekly": f"week of {board.date}", "monthly": board.date[:7]}.get(board.period)
    return _Table(
        "Leaderboard",
        f"{game} daily, {when or board.date}",
        f"/daily/{board.variant}" + ("" if when else f"/{board.date}"),
        ["Progress", "Time"],
        [(each.place, each, [each.progress, _time(each.ms)]) for each in board.entries],
    )


def _of_ladder(ladder: Ladder) -> _Table:
    rows = [
        (each.place, each, [f"{each.rating.value}{'?' * each.rating.provisional}"])
        for each in ladder.entries
    ]
    game = VARIANTS[ladder.variant].title
    return _Table("Ladder", game, f"/ladder/{ladder.variant}", ["Rating"], rows)


def _of_tournament(table: TournamentTable) -> _Table:
    notes = {"waiting": "Not begun", "round": f"In round {table.round}", "finished": "Finished"}
    knockout = table.options.format == "knockout"
    has_ties = any(each.tie_broken for each in table.standings)

    def figures(each: Entrant) -> list[object]:
        tie_break = f"{each.progress} in {_time(each.ms)}" * each.tie_broken
        return [each.out or ""] if knockout else [each.points, *[tie_break] * has_ties]

    return _Table(
        table.name,
        notes.get(table.phase, f"After round {table.round}"),
        f"/t/{table.code}",
        ["Out in round"] if knockout else ["Points", *["Tie-break"] * has_ties],
        [(each.place, each, figures(each)) for each in table.standings],
        table.namesakes,
    )


def _drawn(table: _Table) -> str:
    if not table.rows:
        return "<p>No results yet.</p>"
    tagged = {each.id for each in namesakes([*table.others, *(row[1] for row in table.rows)])}
    head = "".join(f'<th class="figure">{text}</th>' for text in table.figures)
    body = "".join(
        f'<tr><td class="place"><span data-place="{place}">{place}</span></td>'
        f'<td class="grow">{_name(player, player.id in tagged)}</td>'
        + "".join(f'<td class="figure">{figure}</td>' for figure in figures)
        + "</tr>"
        for place, player, figures in table.rows
    )
    return (
        f'<table class="list"><thead><tr><th>Place</th><th>Player</th>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table>"
    )


def _name(player: Player, is_tagged: bool) -> str:
    tag = f'<small class="tag">{tag_of(player.id)}</small>' * is_tagged
    label = '<small class="label">machine</small>' * player.machine
    return f'<span class="name"><bdi>{escape(player.name)}</bdi>{tag}{label}</span>'


def _time(ms: int) -> str:
    minutes, tenths = divmod(ms // 100, 600)
    start = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{start}:{tenths / 10:04.1f}"
