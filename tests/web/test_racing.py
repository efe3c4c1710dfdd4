import re

from playwright.async_api import expect

from harness.scenes import room, solo, start
from harness.visitor import PHONE
from tests.web.scenes import secret_deal


async def test_two_browsers_race_tripeaks_to_a_win_by_clicking(visit, server, store):
    host = await visit(server)
    await host.link("Race a friend").click()
    code = await host.code()
    await host.button("Copy link").click()
    link = await host.clipboard()
    assert link == f"{server.url}/r/{code}"
    friend = await visit(server, link)
    await start(host, friend)
    assert await host.cards() == await friend.cards()

    board, line = await secret_deal(store, host)
    behind = await friend.play(board, line[:8], friend.by_mouse)
    rival = host.bar((await friend.player())["name"])
    await expect(rival).to_have_attribute("aria-valuenow", str(behind.progress))
    await expect(host.page.locator(".lead")).to_have_text(f"+{behind.progress}")
    await expect(host.page.get_by_role("log")).to_contain_text("leads")
    await host.win(board, line, host.by_mouse, last=8)

    await expect(host.heading("You win!")).to_be_visible()
    await expect(friend.heading(re.compile(" wins$"))).to_be_visible()
    await expect(friend.result).to_contain_text(f"{behind.progress} / 28")
    await expect(friend.result).to_contain_text("Deal verified")

    await host.button("Rematch").click()
    await friend.button("Accept rematch").click()
    await friend.stored(0)
    await host.stored(0)
    assert await host.code() == await friend.code() != code


async def test_a_bot_is_one_tap_from_the_front_page_and_the_race_is_analysed(
    visit, server, store, clock
):
    player = await visit(server)
    await player.link("Race a bot").click()
    await player.sees("Same deal for everyone")
    await clock.advance(3000)
    board, line = await secret_deal(store, player)
    await expect(player.page.locator(".racer .label")).to_have_text("bot")
    await player.win(board, line, player.by_mouse)
    await player.link("Replay and analysis").click()

    analysis = player.page.get_by_role("region", name="Analysis")
    await expect(analysis).to_contain_text("You cleared this deal.")
    await player.sees("Longest chain")
    await player.button("Winning line from the start").click()
    await player.button("Step forward").click()
    await player.sees(re.compile(r"Move 1 of \d+"))
    await player.page.get_by_label("Timeline").press("End")
    await expect(player.bar("The solver’s line")).to_have_attribute("aria-valuenow", "28")


async def test_the_hosts_options_reach_everyone_and_shape_the_table(visit, server):
    host, friend = await room(visit, server)
    await friend.sees("An open race")
    await host.page.get_by_role("group", name="Game").get_by_text("Yukon").click()
    await host.page.get_by_label("Time limit").select_option("10 minutes")
    await host.page.get_by_role("switch", name="Undo").click()
    await host.page.get_by_role("switch", name="Sealed").click()
    for text in ("Yukon race", "10 minutes", "No undo", "A sealed race"):
        await friend.sees(text)
    await start(host, friend)
    await expect(friend.button("Collect")).to_be_visible()
    await expect(friend.button("Undo")).to_have_count(0)
    await expect(friend.page.locator(".shape")).to_have_count(0)

    await host.button("React").click()
    await host.button("Good luck").click()
    await expect(friend.page.locator(".bubble")).to_have_text("Good luck")
    await host.page.goto("about:blank")
    await expect(friend.page.locator(".racer .state")).to_have_text("left")


async def test_leaving_a_lobby_frees_the_seat_and_passes_on_the_host(visit, server):
    host, friend = await room(visit, server)
    await host.link("Leave").click()
    await expect(friend.button("Add bot")).to_be_visible()


async def test_eight_racers_fit_on_a_phone(visit, server):
    host = await visit(server, "/new/friend/tripeaks", PHONE)
    await host.page.get_by_label("Seats").select_option("8")
    for free in range(7, 0, -1):
        await expect(host.button("Add bot")).to_have_count(free)
        await host.button("Add bot").first.click()
    await start(host)
    await expect(host.page.locator(".shape")).to_have_count(7)
    bars = await host.page.get_by_role("progressbar").all()
    assert len(bars) == 8
    for bar in bars:
        await expect(bar).to_be_in_viewport(ratio=1)


async def test_a_hidden_tab_signals_that_the_race_is_starting(visit, server):
    host, friend = await room(visit, server)
    await host.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    await start(host, friend)
    await expect(host.page).to_have_title("The race is on!")
    await expect(friend.page).to_have_title("TriPeaks · Samedeal")


async def test_a_solo_deal_shows_its_number_and_its_link_deals_it_again(visit, server):
    player = await visit(server)
    await player.link("Play solo").click()
    await player.stored(0)
    seed = player.page.url.split("/")[-1]
    await player.button(f"#{seed}").click()
    other = await visit(server, await player.clipboard())
    await other.stored(0)
    assert await other.cards() == await player.cards()

    await player.button("New deal").click()
    await player.link("Deal new cards").click()
    await expect(player.page).to_have_url(re.compile(rf"/solo/tripeaks/(?!{seed}$)\d+$"))


async def test_a_player_with_no_move_left_is_offered_undo_or_done(visit, server):
    player, board, _ = await solo(visit, server)
    line, end = [], board
    while moves := end.legal_moves():
        line.append("d" if "d" in moves else moves[0])
        end = end.play(line[-1])
    await player.play(await player.skip(board, line[:-1]), line[-1:], player.by_keyboard)
    await player.sees("No moves left")
    await expect(player.button("Undo a move")).to_be_visible()
    await player.button("I’m done").click()
    await expect(player.heading(re.compile("You got to|On to the next"))).to_be_visible()


async def test_a_seed_that_does_not_match_its_commitment_is_called_out(visit, server):
    player, *_ = await solo(visit, server)
    await player.give_up()

    async def change_seed(route):
        replay = await (await route.fetch()).json()
        await route.fulfill(json=replay | {"seed": "2"})

    await player.page.route("**/api/replays/*", change_seed)
    await player.link("What went wrong?").click()
    await player.sees("does not match its commitment")
