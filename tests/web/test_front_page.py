import re
import shutil

import pytest
from playwright.async_api import expect

from harness.proxy import Proxy
from harness.visitor import PHONE
from samedeal_server.gateway.http import web

pytestmark = pytest.mark.slow


async def test_every_way_to_play_is_in_view_on_a_phone_and_back_returns(visit, server):
    player = await visit(server, device=PHONE)
    ways = {
        "Race a friend": "TriPeaks race",
        "Quick match": "Looking for an opponent",
        "Race a bot": re.compile("^TriPeaks$"),
        "Today’s daily": "TriPeaks daily",
        "Play solo": re.compile("^TriPeaks$"),
        "Watch": "Live races",
    }
    for way, heading in ways.items():
        await expect(player.link(way)).to_be_in_viewport(ratio=1)
        await player.link(way).tap()
        await expect(player.heading(heading)).to_be_visible()
        await player.page.go_back()
        await expect(player.heading("Same deal")).to_be_visible()


async def test_codes_seeds_and_games_are_understood_as_people_type_them(visit, server):
    host = await visit(server, "/new/friend/Triple Yukon")
    code = await host.code()
    await host.sees("Triple Yukon race")
    player = await visit(server)
    for typed in (f" {code[:2]}-{code[2:4]} {code[4:]} ".lower(), f"{server.url}/r/{code}"):
        await player.page.get_by_label("Race code or link").fill(typed)
        await player.button("Join").click()
        await expect(player.page).to_have_url(f"{server.url}/r/{code}")
        await player.sees("Triple Yukon race")
        await player.page.go_back()
    for typed, seed in {"#0042": 42, "1,234": 1234, "４２": 42}.items():
        await player.page.get_by_label("Deal number").fill(typed)
        await player.button("Deal").click()
        await expect(player.button(f"#{seed}")).to_be_visible()
        await player.page.go_back()
    await player.page.goto("/daily/Tri-Peaks")
    await player.sees("TriPeaks daily")


async def test_a_link_that_leads_nowhere_says_why(visit, server):
    player = await visit(server)
    for path, heading in {
        "/r/ZZZZZZ": "This link has expired",
        "/watch/ZZZZZZ": "This link has expired",
        "/replay/ZZZZZZ": "This link has expired",
        "/solo/chess/1": "No such game",
        "/learn/chess": "No such game",
        "/solo/tripeaks/many": "No such deal",
        "/daily/tripeaks/2999-01-01": "No daily for that date",
        "/player/nobody": "No such player",
        "/nowhere": "Nothing here",
    }.items():
        await player.page.goto(path)
        await expect(player.heading(heading)).to_be_visible()
    player.forgive("status of 404")


async def test_a_full_room_offers_to_watch(visit, server):
    host = await visit(server, "/new/friend/tripeaks")
    await host.button("Add bot").click()
    await expect(host.button("Add bot")).to_have_count(0)
    late = await visit(server, f"/r/{await host.code()}")
    await late.link("Watch it").click()
    await late.sees("1 watching")


async def test_the_first_load_is_under_100_kb_and_asks_no_other_site(visit, proxy):
    player = await visit(proxy, None, service_workers="allow")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    await player.page.goto("/", wait_until="networkidle")
    await expect(player.button("Triple Yukon")).to_be_visible()
    assert 20_000 < proxy.downloaded < 100_000
    assert all(url.startswith(proxy.url) for url in asked)


async def test_a_familys_code_is_fetched_only_when_it_is_needed(visit, server):
    player = await visit(server, None)
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))

    def folders():
        return set(re.findall(r"/games/(\w+)/", " ".join(asked)))

    await player.page.goto("/")
    await player.link("Watch").click()
    await player.sees("Nobody is racing")
    assert folders() == set()
    await player.page.goto("/solo/tripeaks/1")
    await player.stored(0)
    assert folders() == {"tripeaks"}


async def test_a_game_whose_code_did_not_arrive_is_mended_by_a_reload(visit, server):
    player = await visit(server, None)
    await player.page.route("**/games/yukon/*", lambda route: route.abort())
    await player.page.goto("/solo/yukon/1")
    await player.button("Reload").wait_for()
    await player.page.unroute("**/games/yukon/*")
    await player.button("Reload").click()
    await player.stored(0)
    player.forgive("ERR_FAILED")


async def test_a_return_visit_uses_the_cache_yet_picks_up_a_new_release(
    visit, servers, tmp_path, monkeypatch
):
    release = shutil.copytree(web.web_folder(), tmp_path / "web")
    monkeypatch.setattr(web, "web_folder", lambda: release)
    async with Proxy((await servers()).port) as proxy:
        player = await visit(proxy, None)

        async def bytes_for_a_visit():
            await player.page.goto("about:blank")
            proxy.downloaded = 0
            await player.page.goto("/", wait_until="networkidle")
            return proxy.downloaded

        first = await bytes_for_a_visit()
        assert await bytes_for_a_visit() < first / 3

        front = release / "screens" / "front.js"
        front.write_text(front.read_text().replace("Fastest wins", "Quickest wins"))
        proxy.port = (await servers()).port
        await bytes_for_a_visit()
        await player.sees("Quickest wins")
