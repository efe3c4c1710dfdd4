from samedeal_server.race.race import COUNTDOWN_MS
from tests.client.terminal.hands import terminal
from tests.server.services.modes.going_first.steps import LIVE_ONLY_MS, host_first, leave_run, run
from tests.support.games import line_to, stock


async def play_to(hands, progress):
    await hands.client.until(lambda: hands.client.race.playing)
    for move in line_to(progress):
        await hands.client.move(move)
    await hands.client.done()


async def test_a_lone_player_goes_first_and_finds_the_run_from_the_menu(server, clients, clock):
    await stock(server, 2)
    ann = await clients(server.url)
    async with terminal(ann, None) as hands:
        await hands.click_on("Quick match")
        await hands.see("Looking for a rival")
        await clock.advance(LIVE_ONLY_MS)
        await hands.click_on("Go first (F)")
        await ann.until(lambda: ann.race)
        await play_to(hands, 2)
        await hands.see("The result will come to your inbox.")
        await hands.press("escape")
        await hands.see("1 run waiting")
        assert "• 1 waiting" not in hands.screen  # her own run is no rival
        await hands.press("w")
        await hands.see("TriPeaks · rated")
        await hands.press("enter")
        await hands.see("You reached 2 of 28")


async def test_the_menu_shows_where_a_run_waits_and_the_race_says_it_is_recorded(
    server, clients, connect, clock
):
    await stock(server, 2)
    await leave_run(clock, await connect(server, name="Ann"))
    await clock.advance(7_200_000)
    async with terminal(await clients(server.url), None) as hands:
        await hands.see("TriPeaks • 1 waiting")
        await hands.click_on("Quick match")
        await hands.see("Looking for a rival")
        await clock.advance(LIVE_ONLY_MS)
        await hands.see("Starting in")
        await clock.advance(COUNTDOWN_MS)
        await hands.see("Ann (recorded)")
        await hands.see("Recorded 2 hours ago")


async def test_a_friend_is_asked_first_and_then_goes_first_in_the_return_race(
    server, clients, connect, clock
):
    await stock(server, 2)
    ann, bo = await connect(server, name="[b]Ann"), await clients(server.url)
    code = await host_first(ann)
    await run(clock, ann)
    async with terminal(bo, None) as hands:
        await hands.click_on("Join")
        await hands.see("Code or link")
        await hands.type(code)
        await hands.press("enter")
        await hands.see("[b]Ann went first")
        assert bo.race is None
        await hands.click_on("Start the race")
        await hands.see("Starting in")
        await clock.advance(COUNTDOWN_MS)
        await play_to(hands, 3)
        await hands.see("Go first in a return race (N)")
        await hands.press("n")
        await bo.until(lambda: bo.race.code != code)
        await play_to(hands, 2)
        await hands.see("Your rival is invited")
        await ann.expect("rematch_offered", recorded=True)


async def test_a_host_goes_first_and_the_inbox_leads_to_the_result_and_the_return_race(
    server, clients, clock
):
    await stock(server, 3)
    ann, bo = await clients(server.url, "Ann"), await clients(server.url, "Bo")
    async with terminal(ann, None) as hands:
        await hands.click_on("Race a friend")
        await hands.see("F: go first")
        await hands.press("f")
        await play_to(hands, 2)
        await hands.see(f"/r/{ann.race.code}")
        await hands.press("escape")
        await ann.until(lambda: ann.race.left)

        await bo.join(ann.race.code)
        await clock.advance(COUNTDOWN_MS)
        await bo.started()
        await bo.done()
        await bo.finished()
        await hands.see("1 unread")
        await hands.press("i")
        await hands.see("You won your race")
        await hands.press("enter")
        await hands.see("You win!")
        await bo.rematch()
        await bo.go_first()
        await hands.see("Play the return race (N)")
        await hands.press("n")
        await hands.click_on("Start the race")
        await hands.see("Starting in")
