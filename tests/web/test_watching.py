import re

import pytest
from playwright.async_api import expect

from harness.scenes import room, solo, start
from harness.visitor import PHONE
from tests.support.games import begin, finish, gather, line_to, start_race
from tests.web.scenes import secret_deal

pytestmark = pytest.mark.slow


async def test_a_race_is_watched_live_and_its_replay_is_scrubbed(visit, server, store):
    host, friend = await room(visit, server)
    await start(host, friend)
    board, line = await secret_deal(store, host)
    opening = await host.cards()
    board = await host.play(board, line[:6], host.by_mouse)
    name = (await host.player())["name"]

    watcher = await visit(server, f"/watch/{await host.code()}")
    bar = watcher.bar(name)

    async def hosts_cards():
        cards = watcher.page.get_by_role("group", name=f"{name}’s cards").get_by_role("img")
        return set(await cards.evaluate_all("(all) => all.map((card) => card.ariaLabel)"))

    await expect(bar).to_have_attribute("aria-valuenow", str(board.progress))
    assert await hosts_cards() == set((await host.cards()).values())
    await host.sees("1 watching")
    await host.win(board, line[6:], host.by_mouse)
    await expect(bar).to_have_attribute("aria-valuenow", "28")

    await watcher.link("Watch the replay").click()
    timeline = watcher.page.get_by_label("Timeline")
    await timeline.wait_for()
    assert await hosts_cards() == set(opening.values())
    for _ in range(6):
        await watcher.button("Step forward").click()
    await expect(bar).to_have_attribute("aria-valuenow", str(board.progress))
    await timeline.fill(await timeline.get_attribute("max"))
    await expect(bar).to_have_attribute("aria-valuenow", "28")
    await timeline.fill("0")
    await expect(bar).to_have_attribute("aria-valuenow", "0")
    await watcher.page.get_by_label("Speed").select_option("16")
    await watcher.button("Play").click()
    await expect(bar).to_have_attribute("aria-valuenow", "28")

    await watcher.link("Play this deal").click()
    await watcher.stored(0)
    assert await watcher.cards() == opening


async def test_a_ghost_moves_as_the_run_did_and_its_sender_sees_who_tried(visit, server, clock):
    sender, board, line = await solo(visit, server)
    await clock.advance(5000)
    stopped = await sender.skip(board, line[:10])
    await sender.give_up()
    await sender.button("Challenge a friend").click()
    me = await sender.player()

    friend = await visit(server, await sender.clipboard())
    await friend.link("Race the ghost").click()
    await friend.sees("Same deal for everyone")
    await clock.advance(3000)
    await friend.stored(0)
    await expect(friend.page.locator(".racer .label")).to_have_text("ghost")
    await expect(friend.bar(me["name"])).to_have_attribute("aria-valuenow", "0")
    await clock.advance(6000)
    await expect(friend.bar(me["name"])).to_have_attribute("aria-valuenow", str(stopped.progress))
    await friend.win(board, line, friend.by_mouse)
    await expect(friend.heading("You win!")).to_be_visible()

    await sender.page.goto(f"/player/{me['id']}")
    tried = sender.page.get_by_role("listitem").filter(has_text=(await friend.player())["name"])
    await expect(tried).to_contain_text("Beat it")


async def test_tv_shows_a_sealed_race_as_progress_and_moves_on_by_itself(visit, server, store):
    tv = await visit(server, "/tv")
    await tv.sees("Nobody is racing")
    first, second = [await visit(server, "/queue/tripeaks") for _ in range(2)]
    board, line = await secret_deal(store, first)
    board = await first.skip(board, line[:6])
    bar = tv.bar((await first.player())["name"])
    await expect(bar).to_have_attribute("aria-valuenow", str(board.progress))
    await tv.sees("This race is sealed")
    await expect(tv.page.locator(".card")).to_have_count(0)

    await first.give_up()
    await second.give_up()
    await expect(tv.link("Watch the replay")).to_be_visible()
    for player in (first, second):
        await player.page.goto("/queue/yukon")
    await expect(tv.heading(re.compile("^Yukon$"))).to_be_visible()


# What shows of each board, and whether every card of it lies within the window and its own frame.
_WHOLE = """() => [...document.querySelectorAll(".whole-board")].map((frame) => {
    const box = frame.getBoundingClientRect();
    const inside = (card) => card.bottom <= box.bottom + 1 && card.right <= box.right + 1;
    const cards = [...frame.querySelectorAll(".card")].map((it) => it.getBoundingClientRect());
    return cards.length > 0 && cards.every(inside) && box.bottom <= innerHeight
        && !frame.querySelector(".long");
})"""


async def test_eight_long_boards_fit_the_screen_beside_a_live_ranking(
    visit, server, connect, clock
):
    racers = [await connect(server, name=f"Racer {n}") for n in range(8)]
    code = await start_race(clock, *racers, variant="triple-yukon")
    await racers[7].play(*line_to(3, "triple-yukon"))

    watcher = await visit(server, f"/watch/{code}", PHONE)
    page = watcher.page
    ranking = page.get_by_label("Live ranking").get_by_role("listitem")
    await expect(ranking.first).to_contain_text("Racer 7")
    await expect(ranking.last).to_be_in_viewport()
    await expect(page.get_by_role("group", name="Racer 7’s cards")).to_be_visible()
    assert await page.evaluate(_WHOLE) == [True]
    await watcher.button("Show Racer 2’s cards").tap()
    await expect(page.get_by_role("group", name="Racer 2’s cards")).to_be_visible()
    await expect(page.get_by_label("Legend").get_by_role("listitem")).to_have_count(8)
    await watcher.drag({"x": 200, "y": 600}, {"x": 200, "y": 400})
    await page.wait_for_function("scrollY > 0")
    await page.evaluate("scrollTo(0, 0)")

    await watcher.resize({"width": 1920, "height": 1080})
    await page.wait_for_function(f"({_WHOLE})().filter(Boolean).length === 8")


async def test_spectators_and_replays_put_best_progress_first(visit, server, connect, clock):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    watcher = await visit(server, f"/watch/{await start_race(clock, ann, bo)}")
    await watcher.bar("Ann").wait_for()
    await ann.play(*line_to(10), *["undo"] * (len(line_to(10)) - len(line_to(3))))
    await clock.advance(1000)
    await bo.play(*line_to(5))

    async def ann_leads():
        await expect(watcher.bar("Bo")).to_have_attribute("aria-valuenow", "5")
        await expect(watcher.bar("Ann")).to_have_attribute("aria-valuenow", "10")
        leader = watcher.page.locator(".racer", has=watcher.page.locator(".lead"))
        await expect(leader).to_contain_text(re.compile(r"1\s*Ann.*\+5", re.DOTALL))

    await ann_leads()
    await finish(ann, bo)
    await watcher.link("Watch the replay").click()
    timeline = watcher.page.get_by_label("Timeline")
    await timeline.fill(await timeline.get_attribute("max"))
    await ann_leads()


async def test_tv_can_skip_a_race_and_leaves_one_that_is_abandoned(visit, server, connect, clock):
    players = [await connect(server, name=name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
    await start_race(clock, *players[:3], listed=True)
    await start_race(clock, *players[3:], listed=True)
    tv = await visit(server, None)
    await tv.page.clock.install()
    await tv.page.goto("/tv")
    await expect(tv.bar("Ann")).to_be_visible()
    await tv.button("Next race").click()
    await expect(tv.bar("Di")).to_be_visible()

    for player in players[3:]:
        player.cut()
    await expect(tv.page.get_by_title("reconnecting")).to_have_count(2)
    await tv.page.clock.run_for(7000)
    await expect(tv.bar("Ann")).to_be_visible()
    await expect(tv.button("Next race")).to_be_disabled()


async def test_a_rematch_takes_no_result_away_and_is_offered_to_a_player_who_watched(
    visit, server, connect, clock
):
    ann = await connect(server, name="Ann")
    code = await gather(ann, seats=2)
    player, watcher = await visit(server, f"/r/{code}"), await visit(server, f"/watch/{code}")
    await player.button("I’m ready").click()
    await ann.send("ready")
    await begin(clock, ann)
    await player.stored(0)
    await player.give_up()
    await player.link("Watch them").click()
    await player.bar("Ann").wait_for()
    await finish(ann)

    await ann.enter("rematch")
    await expect(player.button("Accept rematch")).to_be_visible()
    await expect(watcher.page.get_by_role("table", name="Standings")).to_be_visible()
    await expect(watcher.button("Accept rematch")).to_have_count(0)
    await player.button("Accept rematch").click()
    await begin(clock, ann)
    await player.stored(0)
    await expect(watcher.page).to_have_url(re.compile(f"/watch/{ann.code}$"))
