"""One player across tabs and devices."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from harness.deals import SEED
from harness.scenes import solo
from harness.visitor import PATIENCE_MS, PHONE
from tests.support.games import finish, gather, start_race, stock
from tests.support.sockets import get
from tests.web.people import become, is_not, is_playing_as

pytestmark = pytest.mark.slow


async def test_any_device_lists_unfinished_games_and_a_solo_game_hides_no_race(
    visit, server, connect, clock
):
    ann, bo = await connect(server, name="Ann"), await connect(server)
    code = await start_race(clock, ann, bo)
    for seed in "123":
        await ann.enter("create", variant="yukon", seats=1, seed=seed)
    phone = await become(visit, server, ann, PHONE)
    await phone.link("Inbox").click()
    games = phone.page.get_by_role("region", name="Unfinished games").get_by_role("link")
    await expect(games).to_contain_text(
        [re.compile(r"TriPeaks · Race · [45]:\d\d left"), "Yukon · Solo"]
    )
    await phone.button("Show 2 more").click()
    await expect(games).to_have_count(4)
    await games.first.click()
    await phone.stored(0)
    assert await phone.code() == code


async def test_a_name_is_saved_only_online_and_then_reaches_another_device(
    visit, server, proxy, connect
):
    ann = await connect(server, name="Ann")
    phone, desk = await become(visit, proxy, ann), await become(visit, server, ann)
    await phone.link("Settings").click()
    await phone.page.get_by_label("Your name").fill("Annabel")
    proxy.hold()
    proxy.cut()
    await phone.sees("Reconnecting")
    await phone.button("Save").click()
    await phone.sees("Your name was not saved")
    proxy.release()
    await expect(phone.page.locator(".connection")).to_have_count(0)
    assert not await phone.page.get_by_text("Name saved").count()

    await phone.button("Save").click()
    await phone.sees("Name saved")
    await expect(phone.page.get_by_role("alert")).to_have_count(0)
    await expect(desk.page.locator("header .me")).to_have_text("Annabel")
    phone.forgive("WebSocket connection")


async def test_a_deletion_ends_a_second_devices_daily_and_leaves_no_dead_link(
    visit, server, connect, clock
):
    await stock(server)
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    await start_race(clock, ann, bo, listed=True)
    await finish(ann, bo)
    desk = await become(visit, server, ann)
    await desk.page.goto("/daily/tripeaks/today/play")
    await desk.stored(0)

    await ann.ask("deleted", "delete_me")
    await desk.sees("Your player was deleted")
    await desk.sees("Fastest wins")
    await is_not(desk, ann.id)
    await desk.page.goto(f"/player/{bo.id}")
    desk.forgive(f"/api/players/{ann.id}")  # the daily's result may have shown for a moment
    await desk.sees("Deleted player")
    await expect(desk.link("Deleted player")).to_have_count(0)


async def test_deleting_a_guest_in_an_old_tab_spares_the_player_of_another(visit, server, connect):
    ann = await connect(server, name="Ann")
    old = await visit(server, "/settings")
    guest = await old.player()
    await is_playing_as(await visit(server, f"/me#token={ann.token}", same_as=old), ann.id)
    await old.button("Delete my data").click()
    await old.button("Delete for good").click()
    await is_playing_as(old, ann.id)
    await old.page.reload()
    await is_playing_as(old, ann.id)
    assert (await get(server, f"/api/players/{guest['id']}")).status == 404


async def test_the_tabs_of_a_deleted_player_become_one_new_guest(visit, server, connect):
    ann = await connect(server)
    first = await become(visit, server, ann)
    second = await visit(server, same_as=first)
    await second.link("Settings").click()
    await second.button("Export my data").wait_for()
    await ann.ask("deleted", "delete_me")
    for tab in (tabs := (first, second)):
        await is_not(tab, ann.id)
    # Either tab may be the one that gives way, and only after it has shown a guest of its own.
    async with asyncio.timeout(PATIENCE_MS / 1000):
        while len({await tab.page.get_attribute("header .me", "href") for tab in tabs}) > 1:
            pass


async def late_tab(visit, server, first):
    """A second tab which, as may happen for a moment, has not heard of the first one's guest."""
    await first.token()
    await first.page.context.clear_cookies()
    return await visit(server, None, same_as=first)


@pytest.mark.parametrize("path", ["/settings", f"/solo/tripeaks/{SEED}"])
async def test_tabs_that_each_store_a_guest_at_once_keep_the_last(visit, server, path):
    first = await visit(server, None)
    await first.page.context.clock.set_fixed_time(1000)
    await first.page.goto(path)
    lost = await first.player()
    second = await late_tab(visit, server, first)
    async with first.page.expect_event("load"):
        await second.page.goto("/")
    kept = await second.player()
    assert kept["id"] != lost["id"]
    if path == "/settings":
        await is_playing_as(first, kept["id"])
    else:
        await first.stored(0)
        await first.page.keyboard.press("d")
        await first.stored(1)
        await (await visit(server, "/inbox", same_as=first)).sees("TriPeaks · Solo")


async def test_a_guest_made_later_in_another_tab_interrupts_no_game(visit, server):
    first = await visit(server, None)
    await first.page.context.clock.set_fixed_time(1000)
    await first.page.goto(f"/solo/tripeaks/{SEED}")
    await first.stored(0)
    await first.page.keyboard.press("d")
    await first.stored(1)
    await first.page.context.clock.set_fixed_time(1060)
    old = await first.player()
    second = await late_tab(visit, server, first)
    await second.page.goto("/")
    await is_not(second, old["id"])
    await first.page.keyboard.press("d")
    await first.stored(2)


@pytest.mark.parametrize("box", ["Race code or link", "Deal number"])
async def test_a_pasted_private_link_asks_before_replacing_a_guest_in_their_first_game(
    visit, server, connect, box
):
    ann = await connect(server, name="Ann")
    guest, *_ = await solo(visit, server)
    await guest.page.goto("/join")
    await guest.page.get_by_label(box).fill(f" {server.url}/me#token={ann.token} ")
    await guest.page.keyboard.press("Enter")
    await guest.sees("with 1 unfinished game")
    assert guest.page.url == f"{server.url}/me"
    await guest.button("Switch player").click()
    await is_playing_as(guest, ann.id)


async def test_names_that_only_look_alike_get_tags(visit, server, connect):
    names = ["Ann", "Ann\u200d", "\u0410nn", "Zoe\u0308", "Zoë", "Zoe"]
    players = [await connect(server, name=name) for name in names]
    code = await gather(*players, seats=7)
    visitor = await visit(server, f"/r/{code}")
    tags = [f"#{player.id[:4]}" for player in players[:5]]
    await expect(visitor.page.locator(".seats .tag")).to_have_text(tags)


async def test_a_browser_that_blocks_storage_plays_and_says_that_it_will_forget(visit, server):
    player = await visit(server, None)
    await player.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("blocked", "SecurityError"); }
        })"""
    )
    await player.page.route("**/cookie", lambda route: route.fulfill(body=""))  # none is kept
    await player.page.goto(f"/solo/tripeaks/{SEED}")
    await player.sees("it will forget your player")
    await player.stored(0)
    await player.page.keyboard.press("d")
    await player.stored(1)
    await player.page.goto("/")
    await expect(player.page.get_by_role("main")).to_contain_text("it will forget your player")
