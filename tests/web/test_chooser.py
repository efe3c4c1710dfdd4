"""Choosing a game: a family, then a size, and where people are waiting."""

import re

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from samedeal_server.games import VARIANTS
from tests.support.games import stock

pytestmark = pytest.mark.slow


def choice(player, group, name):
    within = player.page.locator("body, dialog[open]").last
    buttons = within.get_by_role("group", name=group, exact=True).get_by_role("button")
    return buttons.filter(has_text=re.compile(rf"^\s*{name}"))


def solo_link(player):
    """Found even behind a dialog."""
    return player.page.locator("a", has_text="Play solo")


async def is_chosen(player, variant):
    await expect(solo_link(player)).to_have_attribute("href", f"/solo/{variant}")


async def test_every_game_can_be_chosen_and_none_of_their_code_is_fetched(visit, server):
    player, asked = await visit(server, None, PHONE), []
    player.page.on("request", lambda request: asked.append(request.url))
    await player.page.goto("/")
    await player.button("All games").click()
    await player.button("Pyramid").wait_for()
    reached = []
    for family in await choice(player, "Game", "").all():
        await expect(family).to_be_in_viewport(ratio=1)
        await family.click()
        await expect(family).to_have_attribute("aria-pressed", "true")
        for size in await choice(player, "Size", "").all() or [family]:
            await size.click()
            await expect(size).to_have_attribute("aria-pressed", "true")
            reached.append(await solo_link(player).get_attribute("href"))
    assert sorted(reached) == sorted(f"/solo/{name}" for name in VARIANTS)
    assert not re.findall(r"/games/\w+/", " ".join(asked))


async def test_a_size_is_remembered_for_its_family_on_every_screen(visit, server):
    player = await visit(server, "/ladder")
    await choice(player, "Game", "Yukon").click()
    await choice(player, "Size", "Double Yukon").click()
    await expect(player.page).to_have_url("/ladder/double-yukon")
    await player.page.goto("/")
    await is_chosen(player, "double-yukon")
    await choice(player, "Game", "TriPeaks").click()
    await is_chosen(player, "tripeaks")
    await player.button("All games").click()
    await choice(player, "Game", "Yukon").click()
    await player.button("Choose Double Yukon").click()
    await is_chosen(player, "double-yukon")
    await choice(player, "Game", "TriPeaks").click()
    await player.button("Triple Yukon").click()
    await is_chosen(player, "triple-yukon")


async def test_those_who_wait_are_seen_from_the_front_page_and_from_another_queue(
    visit, server, connect
):
    await stock(server, variant="double-yukon")
    ann = await connect(server, name="Ann")
    await ann.ask("queued", "queue", variant="double-yukon")
    player = await visit(server, "/queue/tripeaks", PHONE)
    await expect(player.link("Switch to")).to_contain_text("Double Yukon 1 waiting")
    await player.link("Cancel").click()
    await expect(choice(player, "Game", "Double Yukon")).to_contain_text("1 waiting")
    await expect(player.link("1 waiting now")).to_have_attribute("href", "/queue/double-yukon")
    await player.button("All games").click()
    await expect(choice(player, "Game", "Yukon")).to_contain_text("1 waiting")
    await expect(choice(player, "Game", "TriPeaks")).not_to_contain_text("waiting")
    await choice(player, "Game", "Yukon").click()
    await expect(choice(player, "Size", "Double Yukon")).to_contain_text("1 waiting")

    await player.page.goto("/queue/tripeaks")
    await player.link("Switch to").click()
    await ann.expect("snapshot", phase="countdown")


async def test_a_pasted_link_to_a_deal_brings_its_own_game(visit, server):
    player = await visit(server, "/join")
    for link in ("/solo/yukon/27", f" {server.url}/solo/yukon/27?from=chat "):
        await player.page.get_by_label("Deal number").fill(link)
        await player.button("Deal").click()
        await expect(player.button("#27")).to_be_visible()
        await expect(player.page.get_by_role("heading", level=1)).to_have_text("Yukon")
        await player.page.go_back()


async def test_each_of_a_tournaments_games_is_chosen_in_turn(visit, server):
    host = await visit(server, "/new/tournament", PHONE)
    await host.button("FreeCell").click()
    await host.button("Add a game").click()
    await host.button("Spider").click()
    await host.button("Spider 2 Suits").click()
    await host.button("1. FreeCell").click()
    await host.button("Triple Yukon").click()
    assert not host.has_sent("create_tournament")
    await host.button("Make the tournament").click()
    await expect(host.page).to_have_url(re.compile(r"/t/\w+$"))
    (made,) = (frame for frame in host.sent if frame["type"] == "create_tournament")
    assert made["variants"] == ["triple-yukon", "spider-2"]
