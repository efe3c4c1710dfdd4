"""The browser keeps its player in a cookie."""

import http.server
import json
import threading
from functools import partial

import pytest

from tests.web.people import become, is_not, is_playing_as

pytestmark = pytest.mark.slow

_TRY_THE_COOKIE = """async ([url, token]) => {
    const tried = (path, options) => fetch(url + path, {credentials: "include", ...options})
        .then((response) => response.text(), () => "");
    const read = await tried("/api/me") + await tried("/cookie", {method: "POST"});
    await tried("/cookie", {method: "POST", mode: "no-cors"});
    await tried("/cookie", {method: "POST", headers: {Authorization: `Bearer ${token}`}});
    const socket = new WebSocket(url.replace("http", "ws") + "/ws");
    socket.onopen = () => socket.send(JSON.stringify({type: "hello", protocol: 2}));
    const welcome = await new Promise((resolve) => (socket.onmessage = resolve));
    return [read + document.cookie, JSON.parse(welcome.data).player.id];
}"""


@pytest.fixture
def other_site(tmp_path):
    """On the same host, so that the browser does send the cookie along."""
    files = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        threading.Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


async def test_with_storage_cleared_a_guest_is_the_same_player_on_each_of_two_ports(
    visit, server, proxy
):
    guest, ids = await visit(server, None), {}
    for site in (server, proxy):
        await guest.page.goto(site.url)
        token, ids[site.url] = await guest.token(), (await guest.player())["id"]
        assert token not in await guest.page.evaluate("JSON.stringify(localStorage)")
        await guest.page.evaluate("localStorage.clear()")
    assert len({*ids.values()}) == 2
    for url, id in ids.items():
        await guest.page.goto(url)
        await is_playing_as(guest, id)


@pytest.mark.parametrize("device", [None, "Chrome"], ids=["a player's token", "a device's"])
async def test_a_stored_player_stays_stored_until_the_cookie_works(visit, server, connect, device):
    ann = await connect(server, device=device)
    old = await visit(server, "/healthz")
    await old.page.evaluate("(it) => localStorage['samedeal.token'] = it", json.dumps(ann.token))
    await old.page.route("**/cookie", lambda route: route.abort())
    async with old.page.expect_event("requestfailed"):
        await old.page.goto("/")
    await is_playing_as(old, ann.id)
    await old.page.unroute("**/cookie")
    await old.page.reload()
    await old.token()
    await old.page.evaluate("localStorage.clear()")
    await old.page.reload()
    await is_playing_as(old, ann.id)
    old.forgive("favicon.ico", "/cookie")


async def test_deletion_leaves_the_browser_only_a_new_guests_cookie(visit, server, connect):
    ann = await connect(server)
    browser = await become(visit, server, ann)
    assert (await browser.token()).startswith(ann.id)
    await ann.ask("deleted", "delete_me")
    await browser.sees("Now you are a new guest")
    await is_not(browser, ann.id)
    assert not (await browser.token()).startswith(ann.id)


async def test_even_an_allowed_sites_page_can_do_nothing_with_it(
    visit, servers, connect, other_site
):
    server = await servers(origins=(other_site,))
    guest, mallory = await visit(server), await connect(server)
    token, id = await guest.token(), (await guest.player())["id"]
    await guest.page.goto(other_site)
    read, greeted_as = await guest.page.evaluate(_TRY_THE_COOKIE, [server.url, mallory.token])
    assert read == ""
    assert greeted_as not in (id, mallory.id)
    assert [each["value"] for each in await guest.page.context.cookies()] == [token]
    guest.forgive("blocked by CORS policy", "Failed to load resource")
