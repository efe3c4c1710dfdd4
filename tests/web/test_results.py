"""What the screen says during a race is what its result will say."""

import re

import pytest
from playwright.async_api import expect

from harness.scenes import deal
from harness.visitor import PHONE, PHONE_ON_ITS_SIDE
from tests.support.games import line_to, stock
from tests.web.rivals import BOARD, SMALL_PHONE, against, count_down, has_place

__all__ = ["against"]
pytestmark = pytest.mark.slow

# The pairs of things in a racer's row that lie over each other, and names too short to read.
_CRAMPED = """() => [...document.querySelectorAll(".racer")].flatMap((racer) => {
    const parts = [...racer.querySelectorAll(".rank, bdi, .label, .wins, .state, .score > *, .bar")]
        .filter((part) => getComputedStyle(part).clipPath === "none");
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const box = (part) => part.getBoundingClientRect();
    const name = racer.querySelector("bdi");
    return [
        ...parts.flatMap((a, i) => parts.slice(i + 1)
            .filter((b) => overlap(box(a), box(b))).map((b) => a.outerHTML + b.outerHTML)),
        ...(name && box(name).width < Math.min(name.scrollWidth - 1, 40) ? [name.outerHTML] : []),
    ];
})"""


async def test_a_rival_who_undoes_and_stops_still_leads_and_sets_the_score_to_beat(against):
    player, ann = await against(PHONE)
    await ann.play(*line_to(10), *["undo"] * (len(line_to(10)) - len(line_to(3))))
    await player.sees("now 3")
    await ann.send("done")
    board = await player.skip(BOARD, line_to(5))
    await expect(player.bar("Ann")).to_have_attribute("aria-valuenow", "10")
    await expect(player.page.locator(".lead")).to_have_text("+5")
    await has_place(player, "You", 2)
    await player.sees("Score to beat: 10")
    await expect(player.page.get_by_role("log")).to_have_text("Ann leads.")

    await player.play(board, line_to(11)[len(line_to(5)) :], player.by_touch)
    await has_place(player, "You", 1)
    await expect(player.page.get_by_text("to beat")).to_have_count(0)
    await player.button("Undo").click()
    await player.sees("now 10")
    await player.give_up()
    await expect(player.heading("You win!")).to_be_visible()


async def test_of_two_equal_scores_the_earlier_leads(against, clock):
    player, ann = await against()
    await player.play(BOARD, line_to(2), player.by_mouse)
    await clock.advance(1000)
    await ann.play(*line_to(2))
    await expect(player.bar("Ann")).to_have_attribute("aria-valuenow", "2")
    for _ in range(2):
        await has_place(player, "You", 1)
        await has_place(player, "Ann", 2)
        await player.page.reload()


async def test_a_bot_is_said_to_play_on_before_done_and_on_the_result(visit, server, clock):
    await stock(server)
    player = await visit(server, "/new/bot/tripeaks", PHONE)
    await count_down(clock, player)
    await player.skip(BOARD, line_to(2))
    await player.button("Done").click()
    await player.sees("The bot plays on after you stop")
    await player.button("I’m done").click()
    await expect(player.result).to_contain_text(re.compile(r"played on after .* reached \d+ at"))


async def test_a_race_that_hits_its_limit_says_so_and_can_be_finished_anyway(against, clock):
    player, _ = await against(PHONE, time_limit_ms=60_000)
    board = await player.skip(BOARD, line_to(4))
    cards = await player.cards()
    await clock.advance(60_000)
    await expect(player.result).to_contain_text("Time ran out.")

    await player.button("Finish anyway").dblclick()
    await expect(player.page.locator(".heading")).to_contain_text("Practice")
    await player.stored(player.moves)
    assert await player.cards() == cards
    await player.win(board, line_to(28)[player.moves :], player.by_touch)
    await expect(player.heading("Cleared!")).to_be_visible()
    await player.link("Back to the result").click()
    await expect(player.result).to_contain_text("4 / 28")


async def test_the_wait_for_a_rival_who_has_gone_is_shown_and_ends(against, clock):
    player, ann = await against(PHONE)
    await player.skip(BOARD, line_to(2))
    ann.cut()
    await player.sees("reconnecting")
    await player.give_up()
    await player.sees(re.compile(r"Ann has left. The race ends in (1:00|0:\d\d)"))
    await expect(player.link("New opponent")).to_have_attribute("href", "/queue/tripeaks")
    await clock.advance(61_000)
    await expect(player.heading("You win!")).to_be_visible()
    await expect(player.result).to_contain_text("Ann was away for a minute")


async def test_the_back_arrow_asks_before_it_leaves_a_race(against):
    player, ann = await against(PHONE)
    await player.link("Front page").click()
    await player.sees("a minute away counts as Done")
    await player.button("Stay").click()
    await player.play(BOARD, line_to(1), player.by_touch)
    await player.link("Front page").click()
    await player.button("I’m done").click()
    await expect(player.page).to_have_url("/")
    await ann.expect("progress", lambda news: any(it.get("through") for it in news["players"]))


async def test_a_dead_end_is_named_without_hints_and_undo_is_not_suggested_without_undo(
    against, server, connect
):
    guide = await connect(server)
    await guide.enter("create", variant="yukon", seats=1, seed="27")
    line = []
    while move := (await guide.ask("hinted", "hint"))["move"]:
        line.append(move)
        await guide.play(move)
    player, _ = await against(PHONE, variant="yukon", seed="27", undo=False)
    await player.skip(deal("yukon", 27)[0], line)
    await player.sees("You are stuck: no move can gain anything.")
    await expect(player.page.get_by_text("undo")).to_have_count(0)


async def test_a_hint_that_finds_nothing_suggests_no_undo_in_a_room_without_it(against):
    player, _ = await against(undo=False, hints=True)
    line, end = [], BOARD
    while moves := end.legal_moves():
        line.append("d" if "d" in moves else moves[0])
        end = end.play(line[-1])
    await player.skip(BOARD, line)
    await player.button("Hint").click()
    await player.sees("No move helps from here.")
    await expect(player.page.get_by_text(re.compile("undo|aided", re.I))).to_have_count(0)


@pytest.mark.parametrize("bots", [1, 6])
async def test_nothing_covers_a_name_or_a_bar_on_a_small_phone(against, bots):
    player, ann = await against(SMALL_PHONE, name="Wilhelmina Wanderlust", bots=["beginner"] * bots)
    await ann.play(*line_to(20))
    await ann.send("done")
    await player.sees("Score to beat: 20")
    assert await player.page.evaluate(_CRAMPED) == []
    await player.resize(PHONE_ON_ITS_SIDE["viewport"])
    assert await player.page.evaluate(_CRAMPED) == []
