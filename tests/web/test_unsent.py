"""Moves made while the server cannot be reached."""

import pytest

from harness.scenes import solo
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
    code, token = await player.page.evaluate("[history.state.code, localStorage['samedeal.token']]")
    phone = await visit(server, None, PHONE)
    await phone.page.add_init_script(f"localStorage['samedeal.token'] = {token!r}")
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
