import re

import pytest
from playwright.async_api import expect

from harness.clock import at
from tests.web.scenes import secret_deal

pytestmark = pytest.mark.slow


async def test_a_daily_is_played_and_the_player_is_on_the_live_board(visit, server, store, clock):
    await clock.set(at("2031-05-20 12:00"))
    onlooker = await visit(server, "/daily/tripeaks")
    await onlooker.sees("No results yet")
    player = await visit(server)
    name = (await player.player())["name"]
    await player.page.goto("/daily/tripeaks")
    await player.page.get_by_role("link", name="Play", exact=True).click()
    board, line = await secret_deal(store, player)
    await expect(player.button("Hint")).to_have_count(0)
    board = await player.play(board, line[:5], player.by_mouse)
    await clock.advance(61_500)
    await player.page.reload()
    await player.win(board, line[5:], player.by_mouse)

    await expect(player.result).to_contain_text("1st of 1")
    await expect(player.link("Replay and analysis")).to_have_count(0)
    await player.button("Share result").click()
    assert (await player.clipboard()).splitlines() == [
        "Samedeal daily · TriPeaks · 2031-05-20",
        "🟩🟩🟩🟩🟩🟩🟩 cleared in 1:01.5 · 1st of 1",
        f"{server.url}/daily/tripeaks/2031-05-20",
    ]
    await expect(onlooker.page.get_by_role("row", name=name)).to_contain_text("1:01.5")
    await player.link("Leaderboard").click()
    await expect(player.page.locator("tr.mine")).to_contain_text(name)
    await expect(player.link("20 May 2031, cleared")).to_be_visible()
    await player.button("Week").click()
    await expect(player.page.locator("tr.mine")).to_contain_text(name)

    await clock.set(at("2031-05-21 06:00"))
    await onlooker.page.goto("/daily/tripeaks/2031-05-20")
    await onlooker.link("Race the winner").click()
    await onlooker.sees(f"Beat {name}’s run")


async def test_every_time_zone_counts_down_to_the_same_daily_as_the_clocks_change(
    visit, server, clock
):
    await clock.set(at("2031-03-30 00:30"))  # Europe's clocks go forward at 01:00
    for zone in ("Europe/London", "America/Los_Angeles", "Pacific/Kiritimati"):
        player = await visit(server, "/daily/tripeaks", timezone_id=zone)
        await player.sees(re.compile("Sunday,? 30 March 2031"))
        await expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^23:(29|30):"))


async def test_two_strangers_are_paired_and_their_ratings_change(visit, server, store):
    winner, loser = await visit(server), await visit(server)
    await winner.link("for a rating").click()
    await winner.sees("Looking for an opponent")
    await loser.page.click(".ways .lead a")  # whose note may by now say that someone is waiting
    board, line = await secret_deal(store, winner)
    assert await winner.code() == await loser.code()
    await winner.win(board, line, winner.by_mouse)

    change = ".mine .rating-change"
    await expect(winner.page.locator(change)).to_have_text(re.compile(r"\d+\? \+[1-9]"))
    await expect(loser.page.locator(change)).to_have_text(re.compile(r"\d+\? −[1-9]"))
    rating = (await winner.page.locator(change).inner_text()).split()[0]
    await winner.result.locator(".mine a").click()
    await expect(winner.page.locator(".figures")).to_contain_text(rating)
    rivals = winner.page.get_by_role("table", name="Score against each rival")
    await expect(rivals.get_by_role("cell")).to_have_text(
        [(await loser.player())["name"], "1", "0", "0"]
    )


async def test_a_player_alone_in_the_queue_is_offered_a_bot(visit, server, clock):
    player = await visit(server, "/queue/tripeaks")
    await player.sees("Looking for an opponent")
    await clock.advance(10_000)
    await player.button("Race a bot instead").click()
    await expect(player.page.locator(".racer .label")).to_have_text("bot")


async def test_a_match_that_one_player_misses_is_called_off_and_both_can_queue_again(
    visit, server, proxy, clock
):
    present, absent = [await visit(site, "/queue/tripeaks") for site in (server, proxy)]
    await absent.sees("Same deal for everyone")
    proxy.hold()
    proxy.cut()
    await present.sees("reconnecting")
    await clock.advance(3000)
    await present.sees("Looking for an opponent")
    proxy.release()
    await absent.link("Find another opponent").click()
    await present.sees("Same deal for everyone")
    absent.forgive("WebSocket connection")
