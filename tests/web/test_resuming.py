import re

import pytest
from playwright.async_api import expect

from harness.scenes import room, solo, start
from harness.waiting import eventually
from samedeal_server.race.race import COUNTDOWN_MS
from tests.web.games.openings import opening_chain
from tests.web.scenes import secret_deal

pytestmark = pytest.mark.slow


async def test_a_reload_keeps_the_board_the_clock_the_undos_and_the_aided_mark(
    visit, server, clock
):
    player, board, line = await solo(visit, server)
    await player.button("Hint").click()
    await expect(player.page.locator("[data-mark=hint]")).to_have_count(1)
    history = [await player.cards()]
    for move in line[:4]:
        board = await player.play(board, [move], player.by_mouse)
        history.append(await player.cards())
    for _ in range(2):
        await player.button("Undo").click()
        await player.stored()
    await clock.advance(600_000)

    await player.page.reload()
    await player.stored(6)
    assert await player.cards() == history[2]
    await expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^10:[0-2]"))
    await player.sees("aided")
    for tool, step in [("Redo", 3), ("Undo", 2), ("Undo", 1), ("Undo", 0)]:
        await player.button(tool).click()
        await player.stored()
        assert await player.cards() == history[step]


async def test_a_second_tab_plays_and_the_first_says_why_and_does_not_fight_back(
    visit, server, proxy, store
):
    old, friend = await room(visit, proxy)
    await start(old, friend)
    board, line = await secret_deal(store, old)
    board = await old.play(board, line[:2], old.by_mouse)
    new = await visit(proxy, old.page.url, same_as=old)
    await new.stored(2)
    await expect(old.heading("You are playing in another tab")).to_be_visible()

    old.sent.clear()
    proxy.cut()
    await eventually(lambda: old.sent, "the old tab to reconnect")
    await expect(old.page.locator(".connection")).to_have_count(0)
    await new.play(board, line[2:5], new.by_mouse)
    assert {frame["type"] for frame in old.sent} <= {"hello", "open_inbox", "ping"}

    await old.link("Play here instead").click()
    await old.stored(5)
    await expect(new.heading("You are playing in another tab")).to_be_visible()


async def test_a_tab_that_slept_is_back_without_a_tap_and_its_moves_are_sent_again(visit, proxy):
    player, *_ = await solo(visit, proxy)
    proxy.silence()
    await player.page.keyboard.type("dur")
    await player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await eventually(lambda: player.has_sent("ping"), "the tab to try its socket")
    await player.stored(3)
    assert "draw from the stock, 22 left" in (await player.cards()).values()


async def test_moves_whose_answers_were_lost_are_not_played_twice(visit, proxy, server):
    seed, chain = opening_chain(3)
    player, *_ = await solo(visit, proxy, seed=seed)
    watcher = await visit(server, f"/watch/{await player.page.evaluate('history.state.code')}")
    await watcher.card("w0").wait_for()
    proxy.hold()
    for move in chain:
        await player.click(move)
    await watcher.card("w3").wait_for()
    proxy.cut()
    proxy.release()
    await player.stored(3)
    await player.page.keyboard.type("d")
    await player.stored(4)
    assert [frame["n"] for frame in player.sent if "n" in frame] == [1, 2, 3, 4]


async def test_heartbeats_keep_a_quiet_socket_from_idling_for_a_minute(visit, server):
    player = await visit(server, None)
    await player.page.clock.install()
    await player.page.goto("/")
    await player.player()
    await player.page.clock.fast_forward(25_000)
    await eventually(lambda: player.has_sent("ping"), "a heartbeat", seconds=10)


async def test_a_race_goes_on_at_another_server_and_the_page_says_that_it_is_reconnecting(
    visit, servers, proxy
):
    first, second = await servers(), await servers()
    proxy.port = first.port
    player, board, line = await solo(visit, proxy)
    board = await player.play(board, line[:3], player.by_mouse)
    await first.stop()
    await player.sees("Reconnecting")
    proxy.port = second.port
    await player.play(board, line[3:6], player.by_mouse)
    await expect(player.page.locator(".connection")).to_have_count(0)
    player.forgive("WebSocket connection")


async def test_walking_away_keeps_the_game_and_the_front_page_leads_back(visit, server):
    player, board, line = await solo(visit, server)
    await player.play(board, line[:3], player.by_mouse)
    before = await player.cards()
    await player.link("Front page").click()
    await player.link("Go back to it").click()
    await player.stored(3)
    assert await player.cards() == before


async def test_a_page_that_is_ahead_of_the_store_goes_back_to_what_was_kept(
    visit, server, servers, proxy, store
):
    player, *_ = await solo(visit, proxy)
    await player.page.keyboard.type("dd")
    await player.stored(2)
    kept = await player.cards()
    with store.client() as redis:
        saved = {key: redis.dump(key) for key in redis.scan_iter()}
        await player.page.keyboard.type("dd")
        await player.stored(4)
        await server.stop()
        await player.page.keyboard.type("d")
        redis.flushall()
        for key, value in saved.items():
            if value:
                redis.restore(key, 0, value)
    proxy.port = (await servers()).port
    await player.stored(2)
    assert await player.cards() == kept
    player.forgive("WebSocket connection")


async def test_the_page_says_that_the_server_was_down_and_gives_the_time_back(
    visit, server, servers, proxy, clock
):
    ann, bo = await room(visit, proxy)
    for player in ann, bo:
        await player.button("I’m ready").click()
    await ann.sees("Same deal for everyone")
    await clock.advance(COUNTDOWN_MS)
    await ann.stored(0)
    await server.stop()
    await clock.advance(600_000)
    proxy.port = (await servers()).port

    await ann.sees("The server was down for 10:00. The time limit was extended by as much.")
    await expect(ann.page.get_by_role("timer")).to_have_text(re.compile(r"^(5:00|4:[45]\d)$"))
    for player in ann, bo:
        player.forgive("WebSocket connection", "Failed to load resource")
