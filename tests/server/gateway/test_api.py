"""The routes for building on the site: its games, a player's replays, and the API's description."""

import asyncio
import json
import re
import sys

import pytest

from samedeal_protocol.replay import Replay
from samedeal_server.race.replay import verify
from samedeal_server.services.results import histories
from tests.support.games import finish, line_to, play_daily, quick_match, start_race, stock
from tests.support.sockets import get


@pytest.fixture
async def ann(server, connect, clock):
    """She has played a private solo game, a quick match and a daily that is still sealed."""
    await stock(server, 2)
    ann, bo = await connect(server), await connect(server)
    await start_race(clock, ann, variant="yukon")
    await finish(ann)
    ann.quick = await quick_match(clock, ann, bo)
    await clock.advance(5000)
    await ann.play(*line_to(1))
    await finish(ann, bo)
    await play_daily(clock, ann, 1, 5000)
    return ann


async def test_the_games_are_those_of_the_welcome(server, connect):
    ann = await connect(server)
    assert (await get(server, "/api/games")).json["games"] == ann.heard[0]["games"]


async def test_a_players_replays_leave_out_the_sealed_and_for_strangers_the_private(
    server, ann, monkeypatch
):
    async def kinds(query="", headers=None):
        reply = await get(server, f"/api/players/{ann.id}/replays.ndjson{query}", headers)
        assert reply.headers["Transfer-Encoding"] == "chunked"
        replays = [Replay.model_validate_json(line) for line in reply.body.splitlines()]
        for replay in replays:
            verify(replay)
        return [replay.kind for replay in replays]

    monkeypatch.setattr(histories, "BATCH", 2)
    assert await kinds() == ["quick"]
    assert await kinds(headers=ann.bearer) == ["quick", "solo"]
    assert await kinds("?variant=yukon", ann.bearer) == ["solo"]
    assert (await get(server, "/api/players/nobody/replays.ndjson")).status == 404


async def test_the_reference_shows_every_route_and_loads_nothing_from_elsewhere(server):
    paths = (await get(server, "/api/openapi.json")).json["paths"]
    page = (await get(server, "/api")).body.decode()
    assert "/api/players/{id}/replays.ndjson" in paths and all(path in page for path in paths)
    for link in set(re.findall(r'(?:href|src)="([^"]*)"', page)):
        if link.startswith("#"):
            assert f'id="{link[1:]}"' in page
        else:
            assert re.match(r"/\w", link) and (await get(server, link)).status == 200


@pytest.mark.slow
async def test_no_request_made_from_the_schema_fails_and_every_answer_fits_its_model(
    server, ann, tmp_path
):
    club = await ann.ask("club", "create_club", name="Office", variant="tripeaks")
    options = {"name": "Cup", "variants": ["tripeaks"], "rounds": 1}
    tournament = await ann.ask("tournament", "create_tournament", **options)
    real = {"variant": "tripeaks", "date": "today", "id": ann.id, "code": ann.quick}

    async def check(*flags, **known):
        lines = (f'"path.{name}" = {json.dumps(value)}' for name, value in known.items())
        (tmp_path / "schemathesis.toml").write_text("\n".join(["[parameters]", *lines]))
        run = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/openapi.json"),
            *("--seed", "1", "--max-examples", "12", "--phases", "examples,fuzzing", *flags),
            "--checks=not_a_server_error,content_type_conformance,response_schema_conformance",
            f"--header=Authorization: Bearer {ann.token}",
            cwd=tmp_path,
            stdout=asyncio.subprocess.PIPE,
        )
        said, _ = await run.communicate()
        assert run.returncode == 0, said.decode()

    await check()
    await check("--exclude-path-regex=^/api/(tournaments/|clubs|invites)", **real)
    known = {"code": tournament["code"], "id": club["id"], "invite": club["invite"]}
    await check("--include-path-regex=^/api/(tournaments/|clubs|invites)", **known)
