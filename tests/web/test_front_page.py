import re
import shutil

import pytest
from playwright.async_api import expect

from harness.proxy import Proxy
from harness.visitor import DESKTOP, PHONE
from samedeal_server.gateway.http import web
from tests.support.games import finish, line_to, start_race, stock
from tests.support.inboxes import befriend
from tests.support.sockets import get
from tests.web.people import become

pytestmark = pytest.mark.slow


async def test_every_way_to_play_is_in_view_on_a_phone_and_back_returns(visit, server):
    player = await visit(server, device=PHONE)
    ways = {
        "for a rating": "Looking for an opponent",
        "Race a friend": "TriPeaks race",
        "Today’s daily": " daily",
        "Race a bot": re.compile("^TriPeaks$"),
        "Play solo": re.compile("^TriPeaks$"),
        "Enter a code": "Enter a code",
        "Get your player back": "Get your player back",
        "Tournaments": "Tournaments",
    }
    for way, heading in ways.items():
        await expect(player.link(way)).to_be_in_viewport(ratio=1)
        await player.link(way).tap()
        await expect(player.heading(heading)).to_be_visible()
        await player.page.go_back()
        await expect(player.button("Triple Yukon")).to_be_in_viewport(ratio=1)


async def test_the_page_has_at_most_twenty_controls_however_much_is_going_on(
    visit, servers, connect, clock
):
    server = await servers(tournament_minutes=60)
    await stock(server, 20)
    ann, *friends = [await connect(server) for _ in range(7)]
    for friend in friends:
        await befriend(clock, ann, friend)
    await start_race(clock, *friends[:2], listed=True)
    for friend in friends[2:]:
        await friend.enter("challenge", player=ann.id, variant="tripeaks")
    newcomer, regular = await visit(server), await become(visit, server, ann)
    await regular.sees("more in your inbox")
    await expect(regular.page.locator(".friends li")).to_have_count(2)
    for player in (newcomer, regular):
        await player.sees("Live now")
        controls = player.page.locator(":is(a, button, input, select, summary):not(footer *)")
        for device in (DESKTOP, PHONE):
            await player.resize(device["viewport"])
            assert 15 < await controls.filter(visible=True).count() <= 20


async def test_a_newcomer_is_offered_the_game_in_which_a_run_waits(visit, server):
    player = await visit(server, None, PHONE)
    queues = {"waiting": {}, "runs": {"freecell": 3, "yukon": 1}, "machine_runs": {"freecell": 1}}
    await player.page.route("**/api/queues", lambda route: route.fulfill(json=queues))
    await player.page.goto("/")
    games = player.page.get_by_role("group", name="Game").get_by_role("button")
    await expect(games).to_contain_text(["FreeCell2 waiting", "TriPeaks", "Triple", "1 waiting"])
    await expect(player.link("2 waiting now")).to_have_attribute("href", "/queue/freecell")
    await player.button("TriPeaks").click()
    await player.page.reload()
    await expect(player.link("for a rating")).to_have_attribute("href", "/queue/tripeaks")


async def test_with_nothing_live_the_front_page_and_the_tv_play_a_recent_race(
    visit, server, connect, clock
):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    await start_race(clock, ann, bo, listed=True)
    await ann.play(*line_to(3))
    replay = (await finish(ann, bo))["replay"]
    await get(server, f"/api/replays/{replay}")  # answered once the race's close is complete
    player = await visit(server)
    await expect(player.link("Replay")).to_have_attribute("href", f"/replay/{replay}")
    await expect(player.page.locator(".on-air .card").first).to_be_visible()
    await player.page.goto("/tv")
    await expect(player.heading("TriPeaks replay")).to_be_visible()
    await expect(player.bar("Ann")).to_have_attribute("aria-valuenow", "3")
    await start_race(clock, ann, bo, listed=True)
    await player.sees("1 watching")


async def test_codes_seeds_and_games_are_understood_as_people_type_them(visit, server):
    host = await visit(server, "/new/friend/Triple Yukon")
    code = await host.code()
    await host.sees("Triple Yukon race")
    player = await visit(server, "/join")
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
    old = await servers()
    async with Proxy(old.port) as proxy:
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
        await player.page.goto("about:blank")
        await old.stop()  # or the connections that HTTP keeps alive would still lead to it
        proxy.port = (await servers()).port
        await bytes_for_a_visit()
        await player.sees("Quickest wins")
