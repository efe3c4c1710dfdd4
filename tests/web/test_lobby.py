"""Lobbies and rematches."""

import re

import pytest
from playwright.async_api import expect

from harness.scenes import solo
from harness.visitor import PHONE
from tests.support.games import SEED, finish, line_to, stock
from tests.web.rivals import BOARD, against, count_down, hosting

__all__ = ["against"]
pytestmark = pytest.mark.slow


async def test_a_host_who_looks_at_the_settings_keeps_the_room(visit, server, connect):
    host, ann = await hosting(visit, server, connect, "Ann")
    await host.link("Settings").click()
    await host.button("Export my data").wait_for()
    await host.page.go_back()
    await expect(host.button("Remove Ann")).to_be_visible()
    await ann.settle()
    assert {snapshot["host"] for snapshot in ann.of_type("snapshot")} == {
        (await host.player())["id"]
    }


async def test_a_removed_guest_is_not_back_after_a_reload(visit, server, connect):
    ann = await connect(server, name="Ann")
    await ann.enter("create", variant="tripeaks", seed=str(SEED))
    guest = await visit(server, f"/r/{ann.code}")
    await guest.button("I’m ready").wait_for()
    await ann.send("remove", id=(await guest.player())["id"])
    await expect(guest.heading("You were taken out of the room")).to_be_visible()
    await guest.page.reload()
    await expect(guest.page.get_by_role("alert")).to_contain_text("host")


async def test_a_deal_number_counts_without_set_and_a_bad_one_stops_the_start(
    visit, server, connect, clock
):
    host, ann = await hosting(visit, server, connect, "Ann")
    await expect(host.page.get_by_label("Seats").get_by_role("option").first).to_have_text("2")
    field = host.page.get_by_label("Deal number")
    await field.fill("#0042")
    await field.blur()
    await host.sees("Deal #42")
    await host.page.reload()
    await expect(field).to_have_value("42")

    await field.fill("seven")
    # As on an iPhone, where a tap on a button leaves the focus in the field.
    await host.button("I’m ready").dispatch_event("click")
    await host.page.locator(".notices p").wait_for()
    assert not host.has_sent("ready")
    await field.fill(f"{server.url}/solo/yukon/27")
    await host.button("I’m ready").dispatch_event("click")
    await host.button("Not ready").wait_for()
    await ann.send("ready")
    await count_down(clock, host, ann)
    same, *_ = await solo(visit, server, "yukon", 27, PHONE)
    assert await host.cards() == await same.cards()


async def test_the_host_starts_without_the_open_seats_and_hands_out_a_link_for_watching(
    visit, server, connect, clock
):
    host, ann = await hosting(visit, server, connect, "Ann", seats=4)
    await host.button("Link for watching").click()
    assert await host.clipboard() == f"{server.url}/watch/{ann.code}"
    await ann.send("ready")
    await host.button("Start now").click()
    await count_down(clock, host, ann)
    await expect(host.page.get_by_role("progressbar")).to_have_count(2)


async def test_an_offer_of_a_rematch_is_named_withdrawn_and_reached_by_the_first_link(
    against, server, clock
):
    player, ann = await against(PHONE)
    first = await player.code()
    await ann.send("done")
    await player.give_up()
    await ann.expect("finished")
    await stock(server, 2)
    await ann.enter("rematch")
    await player.sees("Ann offers a rematch.")
    await player.page.reload()
    await expect(player.button("Accept rematch")).to_be_visible()
    await ann.ask("left", "leave")
    await player.sees("The offer of a rematch was withdrawn.")
    await expect(player.button("Rematch")).to_be_visible()

    await ann.enter("join", code=first)
    await ann.enter("rematch")
    await player.button("Accept rematch").click()
    await count_down(clock, player, ann)
    await player.page.goto("/")
    await player.page.goto(f"/r/{first}")
    await expect(player.page).to_have_url(re.compile(f"/r/{ann.code}$"))
    await player.stored(0)


async def test_the_rematch_of_a_rated_race_is_said_to_be_unrated(visit, server, connect, clock):
    await stock(server)
    ann = await connect(server, name="Ann")
    await ann.ask("queued", "queue", variant="tripeaks")
    player = await visit(server, "/queue/tripeaks", PHONE)
    await count_down(clock, player, ann)
    await player.skip(BOARD, line_to(3))
    await player.give_up()
    await finish(ann)
    await expect(player.result).to_contain_text("A rematch is unrated.")
