"""A match in the browser: one link, the score in view, and no tap between races."""

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from tests.support.games import line_to, stock
from tests.web.rivals import BOARD, count_down, hosting

pytestmark = pytest.mark.slow

BREAK_MS = 10_000


async def has_wins(player, name, wins):
    racer = player.page.locator(".racer").filter(has=player.bar(name))
    await expect(racer.locator(".wins")).to_have_text(f"★{wins}")


async def first_to_two(visit, server, connect, clock):
    await stock(server, 6)
    host, ann = await hosting(visit, server, connect, "Ann")
    await host.page.get_by_label("Match").select_option("First to 2")
    await host.sees("First to 2 wins")
    await host.button("I’m ready").click()
    await ann.send("ready")
    await count_down(clock, host, ann)
    return host, ann


async def win(player, rival):
    await rival.send("done")
    await player.play(BOARD, line_to(1), player.by_touch)
    await player.give_up()


async def test_a_match_runs_to_its_winner_under_one_link(visit, server, connect, clock):
    host, ann = await first_to_two(visit, server, connect, clock)
    code = await host.code()
    spectator = await visit(server, f"/watch/{code}")
    await win(host, ann)
    await host.sees("Race 2 starts in")
    await has_wins(host, "You", 1)
    await has_wins(spectator, (await host.player())["name"], 1)

    await clock.advance(BREAK_MS)
    await count_down(clock, host, ann)
    await host.sees("First to 2 · race 2")
    await ann.play(*line_to(2))
    await ann.send("done")
    await host.give_up()
    await expect(host.heading("Ann wins")).to_be_visible()

    await host.page.reload()
    await host.sees("Race 3 starts in")
    await has_wins(host, "Ann", 1)
    await ann.expect("snapshot", lambda race: race["match"]["number"] == 3)
    await ann.send("ready")
    await host.button("I’m ready").click()
    await count_down(clock, host, ann)
    await win(host, ann)
    await expect(host.heading("You win the match!")).to_be_visible()
    await expect(host.button("Rematch")).to_be_visible()
    await spectator.sees("wins the match")
    await expect(host.page).to_have_url(f"/r/{code}")

    late = await visit(server, f"/watch/{code}", PHONE)
    await late.sees("wins the match")


async def test_a_match_ends_when_the_only_rival_leaves_in_the_break(visit, server, connect, clock):
    host, ann = await first_to_two(visit, server, connect, clock)
    await win(host, ann)
    await host.sees("Race 2 starts in")
    await ann.expect("snapshot", lambda race: race["match"]["number"] == 2)
    await ann.ask("left", "leave")
    await host.sees("fewer than two players are left")
    await expect(host.page.get_by_text("starts in")).to_have_count(0)
