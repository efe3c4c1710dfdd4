"""New code is released under an open tab and an installed app, and the app opens with no signal."""

import shutil

import pytest
from playwright.async_api import expect

from harness.proxy import Proxy
from harness.scenes import solo
from samedeal_server.gateway.http import assets, web

pytestmark = pytest.mark.slow

RELEASES_LOADED = """() => [...new Set(performance.getEntriesByType("resource")
    .map(({name}) => /\\/v\\/(\\w+)\\//.exec(name)?.[1]).filter(Boolean))]"""


async def is_kept(page, release):
    """The service worker holds that release whole, and no other."""
    for _ in range(300):
        kept = "async () => (await caches.match('/')) && (await caches.keys())"
        if await page.evaluate(kept) == [release]:
            return True
        await page.wait_for_timeout(100)
    return False


@pytest.mark.parametrize("service_workers", ["block", "allow"], ids=["a tab", "the app"])
async def test_a_game_goes_on_in_the_new_release_and_nothing_of_the_old_is_left(
    visit, servers, tmp_path, monkeypatch, service_workers
):
    old = await servers()
    folder = shutil.copytree(assets.web_folder(), tmp_path / "web")
    with open(folder / "app" / "start.js", "a") as code:
        code.write('document.body.dataset.release = "new";\n')
    monkeypatch.setattr(web, "web_folder", lambda: folder)
    new, release = await servers(), assets.Assets(folder).release

    async with Proxy(old.port) as site:
        player, board, line = await solo(visit, site, service_workers=service_workers)
        board = await player.play(board, line[:3], player.by_mouse)
        if service_workers == "allow":
            assert await is_kept(player.page, assets.Assets(assets.web_folder()).release)

        site.port = new.port
        await old.stop()
        await expect(player.page.locator("body")).to_have_attribute("data-release", "new")
        await player.stored(3)
        await player.play(board, line[3:5], player.by_mouse)
        assert await player.page.evaluate(RELEASES_LOADED) == [release]
        if service_workers == "allow":
            assert await is_kept(player.page, release)
        await player.page.close()


async def test_with_no_signal_the_app_opens_says_so_and_carries_on_later(visit, server, proxy):
    player = await visit(proxy, service_workers="allow")
    assert await is_kept(player.page, assets.Assets(assets.web_folder()).release)
    proxy.go_down()
    await player.page.goto("/ladder")
    await expect(player.page.get_by_text("cannot reach the server")).to_be_visible()
    await expect(player.heading("No connection")).to_be_visible()
    await player.page.goto("/")
    await expect(player.page.get_by_text("Reconnecting")).to_be_visible()
    await expect(player.page.locator(".hero")).to_contain_text("No connection")
    await expect(player.page.locator(".brand img")).not_to_have_js_property("naturalWidth", 0)
    await player.link("Watch").click()
    await expect(player.page.get_by_text("cannot reach the server")).to_be_visible()
    proxy.open = True
    await expect(player.page.get_by_text("cannot reach the server")).to_be_hidden()
    await player.page.close()
    player.forgive("WebSocket connection", "Failed to load resource")
