"""The bundle is served only while it is that of the sources."""

import json
import re

import pytest

from samedeal_server.gateway.http import assets, web
from tests.support.sockets import get


@pytest.fixture
def sources(tmp_path, monkeypatch):
    sources = tmp_path / "web"
    bundle = assets.bundle_folder(sources)
    for folder in (sources, bundle):
        folder.mkdir()
        (folder / "index.html").write_text('<head><script src="/main.js"></script></head>')
        (folder / "main.js").write_text(folder.name)
    (sources / "icon.svg").write_text("icon")
    modules = ["screens/race.js", "screens/daily.js", "games/yukon/index.js"]
    (bundle / "imports.json").write_text(json.dumps({it: [it, "shared.js"] for it in modules}))
    (bundle / assets.STAMP).write_text(assets.code_hash(sources))
    monkeypatch.setattr(web, "web_folder", lambda: sources)
    monkeypatch.setattr("samedeal_server.gateway.http.pages.web_folder", lambda: sources)
    return sources


async def served(server, name):
    [home] = re.findall(r'src="(.*?)/main\.js"', (await get(server, "/")).body.decode())
    return (await get(server, f"{home}/{name}")).body.decode()


async def test_an_edit_shows_on_reload_in_place_of_the_bundle(sources, servers):
    server = await servers(reload_web=True)
    assert await served(server, "main.js") == "web_bundle"
    assert await served(server, "icon.svg") == "icon"
    (sources / "main.js").write_text("edited")
    assert await served(server, "main.js") == "edited"


@pytest.mark.parametrize(
    ("path", "files"),
    [
        ("/", []),
        ("/r/222222", ["screens/race.js", "shared.js"]),
        ("/daily/yukon", ["screens/daily.js", "shared.js"]),
        ("/daily/yukon/today/play", ["screens/race.js", "shared.js", "games/yukon/index.js"]),
        ("/solo/triple-yukon/1", ["screens/race.js", "shared.js", "games/yukon/index.js"]),
        ("/solo/nonsense", ["screens/race.js", "shared.js"]),
    ],
)
def test_a_page_preloads_its_own_screen_and_game(sources, path, files):
    page = assets.Assets(sources).page("", path.split("/")[1:])
    assert re.findall(r'modulepreload" href="/v/\w+/(.*?)"', page) == files
