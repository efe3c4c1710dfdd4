"""The operator's name for the site stands wherever the server would say Samedeal, as text."""

import json
from html import escape

import pytest

from harness.passkeys import ORIGIN, SITE
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import start_race
from tests.support.sockets import get

NAME = "<b>\"&'</script>{x}\\1; 東京"


@pytest.fixture
def server_defaults():
    return {"site_name": NAME, "contact": "Ask <i>Ann</i>"}


async def test_pages_and_previews_have_the_name_and_not_the_default(server, connect, clock):
    await start_race(clock, ann := await connect(server, name="Ann"), seats=1)
    for path in ("/", f"/player/{ann.id}", "/privacy", "/embed/ladder/tripeaks", "/embed/nothing"):
        page = (await get(server, path)).body.decode()
        assert escape(NAME) in page, path
        assert not any(text in page for text in ("Samedeal", "<b>", "<i>", "link.png")), path


async def test_the_manifest_and_the_welcome_have_it(server, connect):
    manifest = await get(server, "/manifest.webmanifest")
    assert manifest.json["name"] == manifest.json["short_name"] == NAME and manifest.json["icons"]
    assert manifest.headers["Cache-Control"] == "no-cache"
    site = (await connect(server)).heard[0]["site"]
    assert (site["name"], site["contact"]) == (NAME, "Ask <i>Ann</i>")


async def test_a_player_cannot_pose_as_the_site(servers, connect):
    server = await servers(site_name="Card Hall")
    poser = await connect(server, name="Card Hall Support")
    assert "Card Hall" not in (await get(server, f"/api/players/{poser.id}")).json["name"]


async def test_a_passkeys_prompt_has_it(servers, connect):
    ann = await connect(await servers(origins=(SITE,)), headers={"Origin": ORIGIN})
    reply = await ann.ask("passkey_options", "begin_passkey", purpose="add")
    assert json.loads(reply["options"])["rp"]["name"] == NAME


async def test_a_calendar_file_has_it(server, connect, clock):
    evening = Evening(server, connect, clock)
    await evening.open(starts_at=clock.now + 60_000)
    file = (await get(server, f"/api/tournaments/{evening.code}.ics")).body.decode()
    assert "on <b>\"&'</script>{x}\\\\1\\; 東京." in file.replace("\r\n ", "")


async def test_the_sites_own_tournament_of_several_games_has_it_however_long(servers):
    server = await servers(
        site_name="W" * 60, tournament_minutes=60, tournament_games=("tripeaks", "pyramid")
    )
    assert (await get(server, "/api/tournaments")).json["next"]["name"] == "W" * 60 + " Open"
