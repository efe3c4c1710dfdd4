from samedeal_server.games import board_from_seed
from tests.client.races import SEED, count_down, line
from tests.client.terminal.hands import terminal


async def test_a_terminal_player_races_a_browser_player(server, clients, clock, visit):
    ann = await clients(server.url, "Ann")
    race = await ann.create("tripeaks", seed=SEED)
    friend = await visit(server, f"/r/{race.code}")
    async with terminal(ann) as hands:
        await hands.click_on("Ready")
        await friend.button("I’m ready").click()
        await count_down(clock, ann)
        await friend.stored(0)
        await friend.play(board_from_seed("tripeaks", SEED), line()[:10], friend.by_mouse)
        await hands.see("6/28 1st")
        await hands.play_peaks(line())
        await hands.see("You win!")
    await friend.sees("You reached")
