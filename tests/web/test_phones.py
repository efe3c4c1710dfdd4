"""What a phone does to a game: it turns, locks, loses its signal, and keeps the page as an app."""

import pytest
from playwright.async_api import expect

from harness.scenes import solo
from harness.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.web.people import is_playing_as

pytestmark = pytest.mark.slow

_COVERED = """() => {
    const note = document.querySelector(".notices .connection").getBoundingClientRect();
    return [...document.querySelectorAll(".table [data-id], .clock, .tools > *")].filter((it) => {
        const box = it.getBoundingClientRect();
        return box.left < note.right && note.left < box.right
            && box.top < note.bottom && note.top < box.bottom;
    }).map((it) => it.dataset.id ?? it.textContent);
}"""
# An iPhone's audio: a lock interrupts it, and only a touch may resume it.
_IPHONE_AUDIO = """
    let touching = false;
    addEventListener("pointerup", () => {
        touching = true;
        setTimeout(() => (touching = false));
    }, {capture: true});
    window.AudioContext = class extends AudioContext {
        locked = false;
        constructor() { super(); window.audio = this; }
        get state() { return this.locked ? "interrupted" : super.state; }
        async resume() { if (touching) this.locked = false; return super.resume(); }
    };
"""


async def test_turning_the_phone_is_suggested_only_where_it_widens_narrow_cards(visit, server):
    player = await visit(server, "/solo/klondike/1", PHONE)
    hint = player.page.get_by_text("Turn your phone")
    await player.stored(0)
    await expect(hint).to_have_count(0)

    player, board, line = await solo(visit, server, "triple-yukon", device=PHONE)
    hint = player.page.get_by_text("Turn your phone")
    await expect(hint).to_be_visible()
    narrow = (await player.card("t0.0").bounding_box())["width"]
    await player.resize(PHONE_ON_ITS_SIDE["viewport"])
    await expect(hint).to_be_hidden()
    await player.page.wait_for_function(
        """(narrow) => document.querySelector('[data-id="t0.0"]').offsetWidth > 1.3 * narrow""",
        arg=narrow,
    )
    await player.resize(PHONE["viewport"])
    await expect(hint).to_be_visible()
    await player.skip(board, line[:1])
    await expect(hint).to_have_count(0)


async def test_the_word_that_the_page_is_reconnecting_covers_no_card_clock_or_tool(visit, proxy):
    player, board, _ = await solo(visit, proxy, "klondike-3", device=PHONE)
    await player.play(board, ["d"], player.by_keyboard)
    proxy.open = False
    proxy.cut()
    await player.sees("Reconnecting")
    for device in (PHONE, PHONE_ON_ITS_SIDE, DESKTOP):
        await player.resize(device["viewport"])
        assert await player.page.evaluate(_COVERED) == []
    await player.page.close()
    player.forgive("WebSocket connection", "Failed to load resource")


async def test_sound_comes_back_at_the_first_touch_after_a_lock(visit, server):
    player = await visit(server, None, PHONE)
    await player.page.add_init_script(_IPHONE_AUDIO)
    await player.page.goto("/solo/tripeaks/1")
    await player.stored(0)
    await player.tap("d22")
    await player.stored(1)
    await player.page.evaluate("audio.locked = true")
    await player.heading("TriPeaks").tap()
    assert await player.page.evaluate("audio.state") != "interrupted"


async def test_a_long_outage_spends_few_sockets_and_ends_within_ten_seconds(visit, proxy):
    """Firefox holds back each socket for longer after one that failed, up to a minute."""
    player, sockets = await visit(proxy, None), []
    await player.page.clock.install()
    await player.page.goto("/solo/tripeaks/1")
    await player.stored(0)
    player.page.on("websocket", lambda socket: sockets.append(socket))
    proxy.go_down()
    await player.sees("Reconnecting")
    for _ in range(34):
        await player.page.clock.fast_forward(5000)
        await player.page.evaluate("fetch('/release').catch(() => {})")  # fails after the page's
    assert len(sockets) <= 4
    proxy.open = True
    await player.page.clock.fast_forward(10_000)
    await expect(player.page.locator(".connection")).to_have_count(0)
    await player.page.keyboard.press("d")
    await player.stored(1)
    player.forgive("WebSocket connection", "Failed to load resource")


async def test_the_app_on_a_home_screen_asks_for_the_player_first_and_takes_a_pasted_link(
    visit, server, connect
):
    ann = await connect(server, name="Ann")
    app = await visit(server, None, PHONE)
    await app.page.add_init_script("navigator.standalone = true")
    await app.page.goto("/")
    await expect(app.link("Get your player back")).to_be_in_viewport(ratio=1)
    await app.link("Get your player back").tap()
    await app.page.get_by_label("Private link").fill(f" {server.url}/me#token={ann.token} ")
    await app.button("Open").tap()
    await is_playing_as(app, ann.id)
    await app.page.goto("/")
    await is_playing_as(app, ann.id)
    await expect(app.page.get_by_text("Get your player back")).to_have_count(0)
