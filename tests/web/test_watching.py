import re

from playwright.async_api import expect

from harness.scenes import room, solo, start
from tests.web.scenes import secret_deal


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
    await sender.button("Beat my run").click()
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
