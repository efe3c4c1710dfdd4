"""Moves made while the server cannot be reached."""

import pytest
from playwright.async_api import expect

from harness.scenes import room, solo, start
from harness.visitor import PHONE
from tests.web.games.openings import opening_chain

pytestmark = pytest.mark.slow

_BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""


async def three_cards_unsent(player, proxy):
    seed, chain = opening_chain(3)
    await player.page.goto(f"/solo/tripeaks/{seed}")
    await player.stored(0)
    proxy.silence()
    for move in chain:
        await player.click(move)
    return chain


async def test_they_are_sent_after_a_reload_and_then_forgotten(visit, proxy):
    player = await visit(proxy, None)
    chain = await three_cards_unsent(player, proxy)
    await player.page.reload()
    await player.stored(3)
    assert not (await player.cards()).keys() & set(chain)
    assert await player.page.evaluate("localStorage['samedeal.unsent']") is None


async def test_they_are_sent_after_leaving_and_coming_back_even_with_storage_blocked(visit, proxy):
    player = await visit(proxy, None)
    await player.page.add_init_script(_BLOCK_STORAGE)
    await three_cards_unsent(player, proxy)
    await player.link("Front page").click()
    proxy.cut()
    await player.page.go_back()
    await player.stored(3)


async def test_the_players_own_bar_follows_them(visit, proxy):
    player = await visit(proxy, None)
    await three_cards_unsent(player, proxy)
    await expect(player.bar("You")).to_have_attribute("aria-valuenow", "3")
    await player.button("Undo").click()
    await player.sees("now 2")
    await expect(player.bar("You")).to_have_attribute("aria-valuenow", "3")


@pytest.mark.parametrize("way_back", ["reconnecting", "reloading"])
async def test_a_done_is_sent_after_them(visit, proxy, way_back):
    player = await visit(proxy, None)
    await three_cards_unsent(player, proxy)
    await player.give_up()
    if way_back == "reloading":
        await player.page.reload()
    else:
        proxy.cut()
    await expect(player.result).to_contain_text("3 / 28")
    assert await player.page.evaluate("localStorage['samedeal.unsent']") is None


async def test_a_second_tab_sends_them_once(visit, proxy):
    old = await visit(proxy, None)
    await three_cards_unsent(old, proxy)
    new = await visit(proxy, f"/r/{await old.page.evaluate('history.state.code')}", same_as=old)
    await new.stored(3)
    there = await new.cards()
    await new.page.close()
    old.sent.clear()
    proxy.cut()
    await old.stored(3)
    assert await old.cards() == there
    assert not old.has_sent("move")


async def test_they_are_dropped_if_another_device_played_on(visit, proxy, server):
    player = await visit(proxy, None)
    await three_cards_unsent(player, proxy)
    code, token = await player.page.evaluate("history.state.code"), await player.token()
    phone = await visit(server, None, PHONE)
    await phone.page.add_init_script(f"localStorage['samedeal.token'] = JSON.stringify({token!r})")
    await phone.page.goto(f"/r/{code}")
    await phone.stored(0)
    await phone.page.keyboard.press("d")
    await phone.stored(1)
    there = await phone.cards()
    player.sent.clear()
    await player.page.reload()
    await player.stored(1)
    assert await player.cards() == there
    assert not player.has_sent("move")


async def test_those_that_the_deadline_made_void_are_owned_up_to(visit, proxy, server, clock):
    player = await visit(proxy, "/new/friend/tripeaks")
    friend = await visit(server, f"/r/{await player.code()}")
    for each in (player, friend):
        await each.button("I’m ready").click()
    await player.page.locator(".countdown b").wait_for()
    await clock.advance(10_000)
    await player.stored(0)
    proxy.silence()
    await player.page.keyboard.type("dur")
    await clock.advance(3_600_000)
    await friend.result.wait_for()
    await player.page.reload()
    await expect(player.result).to_contain_text("3 moves")


async def test_the_stock_spends_no_card_unseen(visit, proxy):
    player, *_ = await solo(visit, proxy, device=PHONE)
    proxy.silence()
    for top in ("d22", "d21", "d21"):
        await player.tap(top)
    await player.sees("Waiting for the server to show the cards")
    assert (await player.cards())["d21"] == "draw from the stock, 22 left"
    proxy.cut()
    await player.stored(1)
    assert {frame["n"] for frame in player.sent if "n" in frame} == {1}


async def test_the_offline_notice_covers_no_bar(visit, servers, proxy):
    proxy.port = (server := await servers()).port
    player, friend = await room(visit, proxy)
    await player.resize(PHONE["viewport"])
    await start(player, friend)
    await server.stop()
    await player.sees("Reconnecting")
    notice = await player.page.locator(".connection").bounding_box()
    bars = await player.page.locator(".racers").bounding_box()
    assert notice["y"] >= bars["y"] + bars["height"] or notice["y"] + notice["height"] <= bars["y"]
    for each in (player, friend):
        each.forgive("WebSocket connection")
