import json

import pytest
from playwright.async_api import expect

from harness.scenes import solo

pytestmark = pytest.mark.slow


async def test_names_show_as_typed_or_are_refused_with_the_reason(visit, server):
    player = await visit(server)
    for name in ("<b>Zoë</b>", "=1+1", "李", "🦊"):
        await player.rename(name)
        await expect(player.page.locator("header .me")).to_have_text(name)
    for name in ("   ", "\u200b\u3164", "a\u202eb", "\x1b[31mred"):
        await player.rename(name)
        await expect(player.page.get_by_role("alert")).to_contain_text("name")
        await expect(player.page.locator("header .me")).to_have_text("🦊")


async def test_two_players_with_one_name_are_told_apart(visit, server):
    players = [await visit(server) for _ in range(2)]
    for player in players:
        await player.rename("<i>Sam")
        await player.sees("Name saved")
    tags = [f"#{(await player.player())['id'][:4]}" for player in players]
    await players[0].page.goto("/new/friend/tripeaks")
    await players[1].page.goto(f"/r/{await players[0].code()}")
    await expect(players[0].page.locator(".seats bdi")).to_have_text(["<i>Sam"] * 2)
    await expect(players[0].page.locator(".seats .tag")).to_have_text(tags)


async def test_a_private_link_carries_a_player_and_asks_before_replacing_one_with_games(
    visit, server
):
    owner = await visit(server, "/settings")
    await owner.button("Show private link").click()
    await owner.button("Copy private link").click()
    link, me = await owner.clipboard(), await owner.player()

    fresh = await visit(server, link)
    await expect(fresh.page).to_have_url(f"{server.url}/")
    await expect(fresh.page.locator("header .me")).to_have_attribute("href", f"/player/{me['id']}")

    busy, board, line = await solo(visit, server)
    await busy.win(board, line, busy.by_keyboard)
    await busy.result.wait_for()
    before = await busy.player()
    await busy.page.goto("/me#token=mistyped")
    await busy.sees("This private link does not work")
    await busy.page.goto(link)
    await busy.sees("with 1 game")
    assert "token" not in busy.page.url
    assert await busy.player() == before
    await busy.button("Switch player").click()
    await expect(busy.page.locator("header .me")).to_have_attribute("href", f"/player/{me['id']}")


async def test_a_player_exports_and_deletes_their_data(visit, server):
    player = await visit(server, "/settings")
    me = await player.player()
    async with player.page.expect_download() as download:
        await player.button("Export my data").click()
    assert me["id"] in json.dumps(json.loads((await (await download.value).path()).read_text()))

    await player.button("Delete my data").click()
    await player.button("Delete for good").click()
    await player.sees("Your data is deleted")
    await expect(player.page.locator("header .me")).not_to_have_attribute(
        "href", f"/player/{me['id']}"
    )
    assert (await player.page.request.get(f"/api/players/{me['id']}")).status == 404


async def test_a_browser_whose_player_the_server_has_lost_becomes_a_guest(visit, server):
    player = await visit(server)
    await player.token()
    [kept] = await player.page.context.cookies()
    await player.page.context.add_cookies([kept | {"value": "unknown"}])
    await player.page.goto("/solo/tripeaks/1")
    await player.sees("you are a new guest")
    await player.stored(0)


async def test_settings_last(visit, server):
    player = await visit(server, "/settings")
    club = player.page.get_by_role("img", name="jack of clubs")
    black = await club.evaluate("(card) => getComputedStyle(card).color")
    await player.page.get_by_label("Theme").select_option("dark")
    await player.page.get_by_role("switch", name="Four-colour deck").click()
    await player.page.reload()
    await expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
    await expect(club).not_to_have_css("color", black)
