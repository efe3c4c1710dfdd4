import gzip
import re

import pytest

from samedeal_server.gateway.http.assets import Assets
from tests.support.games import finish, gather, line_to, start_race
from tests.support.sockets import get


async def test_every_screens_path_gives_the_page_under_a_strict_policy(server):
    for path in ("/", "/r/222222", "/daily/nonsense", "/solo/tripeaks/1.000", "/no/such/screen"):
        reply = await get(server, path)
        assert reply.status == 200 and b"<title>" in reply.body
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy


async def test_a_file_is_compressed_and_not_sent_again_until_it_changes(server):
    plain = await get(server, "/app/app.js")
    assert plain.headers["Content-Type"].startswith("text/javascript")
    assert gzip.decompress(
        (await get(server, "/app/app.js", {"Accept-Encoding": "gzip"})).body
    ) == (plain.body)
    assert (
        await get(server, "/app/app.js", {"If-None-Match": plain.headers["ETag"]})
    ).status == 304
    assert (await get(server, "/app/app.js", {"If-None-Match": 'W/"old"'})).status == 200
    head = await get(server, "/app/app.js", method="HEAD")
    assert (head.body, head.headers["Content-Length"]) == (b"", str(len(plain.body)))


async def test_only_the_present_releases_files_may_be_kept_for_good(server):
    page = await get(server, "/")
    [script] = re.findall(r'src="(/v/\w+/main\.js)"', page.body.decode())
    assert page.headers["Cache-Control"] == "no-cache"
    assert "immutable" in (await get(server, script)).headers["Cache-Control"]
    assert (await get(server, "/v/another/main.js")).status == 404
    for outside in ("../../package.json", "%2e%2e/%2e%2e/package.json", "a%00.js"):
        assert (await get(server, script.replace("main.js", outside))).status == 404
    assert (await get(server, "/release")).body.decode() == script.split("/")[2]


async def test_a_link_unfurls_with_its_address_and_a_picture(server):
    headers = {"Host": "cards.test", "X-Forwarded-Proto": "https"}
    page = (await get(server, "/daily/tripeaks?secret", headers)).body.decode()
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert tags["url"] == "https://cards.test/daily/tripeaks"
    picture = await get(server, tags["image"].removeprefix("https://cards.test"))
    assert picture.body.startswith(b"\x89PNG")


def test_a_change_to_any_file_is_a_new_release(tmp_path):
    (tmp_path / "index.html").touch()
    (tmp_path / "main.js").write_text("one")
    before = Assets(tmp_path).release
    assert Assets(tmp_path).release == before
    (tmp_path / "main.js").write_text("two")
    assert Assets(tmp_path).release != before


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/../../package.json", 404, "not_found"),
        ("/%2e%2e/%2e%2e/package.json", 404, "not_found"),
        ("/..%2f..%2fpackage.json", 404, "not_found"),
        ("/a%00.js", 404, "not_found"),
        ("/api/nothing", 404, "not_found"),
        ("/api/replays/222222", 404, "unknown_code"),
        ("/api/players/nobody", 404, "unknown_player"),
        ("/api/daily/spider/today", 404, "unknown_variant"),
        ("/api/ladder/tripeaks?limit=101", 400, "bad_message"),
        ("/api/ladder/tripeaks?offset=-1", 400, "bad_message"),
        ("/api/me", 401, "bad_token"),
    ],
)
async def test_a_wrong_path_is_refused_by_name(server, path, status, code):
    reply = await get(server, path)
    assert (reply.status, reply.json["code"]) == (status, code)


async def test_shared_links_unfurl_with_names_escaped(server, connect, clock):
    ann = await connect(server, name='"><script>\\1')
    lobby = await gather(ann, seats=2)
    escaped = "&quot;&gt;&lt;script&gt;\\1"

    async def page(path):
        text = (await get(server, path)).body.decode()
        assert '"><script>\\1' not in text and 'property="og:description"' in text
        return text

    assert f'"og:title" content="Race {escaped} at TriPeaks"' in await page(f"/r/{lobby}")
    code = await start_race(clock, ann)
    await clock.advance(65_000)
    await ann.play(*line_to(3))
    await finish(ann)
    assert f"{escaped}: 3 of 28 in 1:05" in await page(f"/replay/{code}")
    assert f"Beat {escaped}&#x27;s run" in await page(f"/ghost/{code}/{ann.id}")
    assert f"<title>{escaped} on Samedeal" in await page(f"/player/{ann.id}")


async def test_metrics_count_moves_races_and_refusals(server, connect):
    ann = await connect(server)
    await start_race(None, ann)
    await ann.play("d", "d")
    await ann.refused("move", n=3, move="p0")
    await finish(ann)
    lines = server.metrics.render().decode().splitlines()
    for line in (
        "samedeal_moves_total 2.0",
        "samedeal_races_started_total 1.0",
        "samedeal_races_finished_total 1.0",
        'samedeal_refusals_total{code="illegal_move"} 1.0',
        "samedeal_connections 1.0",
    ):
        assert line in lines
