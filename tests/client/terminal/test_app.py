import pytest

from samedeal_client.terminal.screens.live_screen import LiveScreen
from samedeal_client.terminal.table import own_table
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.words import card_name
from tests.client.races import SEED, board_after, count_down, line, play, start_race
from tests.client.terminal.hands import terminal

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("by_hand", [6, pytest.param(1000, id="all", marks=pytest.mark.slow)])
@pytest.mark.parametrize("mouse", [False, True])
async def test_a_race_is_won_and_a_rematch_begun(server, clients, clock, mouse, by_hand):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "[red]Bob[/]")
    room = await bob.create("tripeaks", seed=SEED)
    await bob.ready()
    await ann.join(room.code)
    async with terminal(ann) as hands:
        await hands.see("[red]Bob[/]")
        await (hands.click_on("Ready") if mouse else hands.press("enter"))
        await hands.see("Starting in")
        await count_down(clock, ann, bob)
        await play(bob, line()[:10])
        await hands.see(f"{bob.race.progress}/28 1st")
        assert "[red]Bob[/]" in hands.screen

        await play(ann, line()[:-by_hand])
        await hands.pilot.pause()
        await hands.play_peaks(line()[-by_hand:], mouse=mouse)
        await hands.see("You win!")
        assert "[red]Bob[/]" in hands.screen
        await bob.finished()
        await bob.rematch()
        await hands.see("Accept the rematch")
        await (hands.click_on("Accept") if mouse else hands.press("n"))
        await hands.see("Starting in")


async def test_tripeaks_fits_80_by_24_with_eight_players(server, clients, clock):
    client = await clients(server.url, "W" * 24)
    race = await client.create("tripeaks", seats=8, bots=["beginner"] * 7, seed=SEED)
    await client.ready()
    await count_down(clock, client)
    async with terminal(client) as hands:
        await hands.see(" 23 ")
        for card in [*race.board.slots[18:], race.board.waste]:
            assert card_name(card) in hands.screen
        assert hands.screen.count("/28") == 8
        assert hands.screen.count("(bot)") == 7
        table = hands.pilot.app.screen.table
        assert (table.max_scroll_x, table.max_scroll_y) == (0, 0)


async def test_keys_typed_just_ahead_of_the_network_are_all_played(proxy, clients, monkeypatch):
    monkeypatch.setattr(own_table, "TYPE_AHEAD_SECONDS", 60)
    client = await clients(proxy.url)
    race = await client.create("tripeaks", seats=1, seed=SEED)
    async with terminal(client) as hands:
        await hands.see(" 23 ")
        move = next(move for move in race.legal if move != "d")
        card = race.board.slots[int(move[1:])]
        proxy.hold()
        await hands.press(card[0].lower())
        await hands.pilot.pause()
        assert (hands.pilot.app.screen.table.board.view.waste, race.n) == (card, 0)
        await hands.press("space", "space", "u", "u", "r")
        proxy.release()
        await hands.until_move(6)
        assert (race.board.stock, race.progress, race.also) == (22, 1, ["undo", "redo"])


@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
async def test_a_hint_is_played_with_enter(server, clients, variant):
    client = await clients(server.url)
    race = await client.create(variant, seats=1, seed=SEED)
    move = await client.hint()
    async with terminal(client) as hands:
        await hands.see("Hint")
        await hands.press("h")
        await hands.see("Hint:")
        await hands.press("c" if move == "collect" else "enter")
        await hands.until_move(1)
        assert move == "collect" or race.board == board_after([move], variant)


async def test_a_solo_game_under_way_is_left_for_a_new_deal_only_when_sure(server, clients):
    client = await clients(server.url)
    race = await client.create("tripeaks", seats=1, seed=SEED)
    await client.move("d")
    async with terminal(client) as hands:
        await hands.see(f"#{SEED}")
        await hands.press("n")
        await hands.see("Leave this game")
        assert client.race is race
        await hands.press("enter")
        await hands.see(" 23 ")
        assert client.race.seed != race.seed


@pytest.mark.parametrize(
    ("variant", "by_hand"), [("yukon", 5), pytest.param("triple-yukon", 15, marks=pytest.mark.slow)]
)
async def test_yukon_is_finished_by_mouse_and_plays_itself_out(servers, clients, variant, by_hand):
    client = await clients((await servers(messages_per_second=1000)).url)
    race = await client.create(variant, seats=1, seed=SEED)
    moves = line(variant)
    async with terminal(client) as hands:
        await hands.see("Green cards")
        board = hands.pilot.app.screen.table.board
        for n, move in enumerate(moves[:by_hand], 1):
            source, target = board.ends(move)
            choice = len(board.moves[source]) > 1
            await hands.click_spot(source)
            if choice:
                await hands.see("Where to")
                await hands.click_spot(target)
            await hands.until_move(n)
            await hands.pilot.pause()
        assert race.board == board_after(moves[:by_hand], variant)
        while not (race.solved or race.won):
            await client.move(moves[race.n])
        await hands.see("Cleared!")


async def test_ending_a_daily_asks_first_and_leads_to_the_leaderboard(server, clients, clock):
    client = await clients(server.url, "[b]Ann")
    async with terminal(client, None) as hands:
        await hands.click_on("Today's daily")
        await hands.see(" 23 ")
        assert "Hint" not in hands.screen
        await hands.press("e")
        await hands.click_on("Keep playing")
        await hands.click_spot(Spot("stock"))
        await hands.see(" 22 ")
        await hands.press("e")
        await hands.see("End your game?")
        await hands.press("enter")
        await hands.see("Game over")
        await hands.press("l")
        await hands.see("TriPeaks daily")
        await hands.see("[b]Ann")


async def test_the_menu_opens_a_room_of_the_chosen_game_for_its_host(server, clients):
    client = await clients(server.url)
    async with terminal(client, None) as hands:
        await hands.see("Race a friend")
        await hands.press("right", "tab", "tab", "enter")
        await hands.see("free seat")
        assert f"{server.url}/r/{client.race.code}" in hands.screen
        assert client.race.variant == "triple-yukon"
        await hands.press("plus", "b")
        await hands.see("(bot)")
        assert client.race.room.seats == 3
        await hands.press("escape")
        await hands.see("Race a friend")
        await client.until(lambda: client.race.left)


async def test_the_menu_renames_joins_and_explains_a_wrong_code(server, clients):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url)
    room = await bob.create("tripeaks")
    async with terminal(ann, None) as hands:

        async def answer(choice, text):
            await hands.click_on(choice)
            await hands.see("Cancel")
            await hands.type(text)
            await hands.press("enter")

        await answer("Change your name", "[i]Zoe")
        await hands.see("Playing as [i]Zoe")
        await answer("Join", "abc")
        await hands.see("not a race code")
        await answer("Join", room.code.lower())
        await hands.see(f"Room {room.code}")


async def test_the_queue_offers_a_bot(server, clients, clock):
    client = await clients(server.url)
    async with terminal(client, None) as hands:
        await hands.click_on("Quick match")
        await hands.see("Looking for a rival")
        await clock.advance(10_000)
        await hands.see("unrated race against a bot")
        await hands.press("b")
        await hands.see("(bot)")
        await hands.see("Starting in")


async def test_losing_the_place_in_the_queue_to_another_tab_is_explained(server, clients):
    client = await clients(server.url)
    await client.queue("tripeaks")
    async with terminal(client) as hands:
        await hands.see("Looking for a rival")
        await (await clients(server.url, token=client.token)).queue("tripeaks")
        await hands.see("another tab")
        await hands.see("You are not in a race")


async def test_a_game_is_kept_through_the_menu_a_drop_and_another_tab(server, proxy, clients):
    client = await clients(proxy.url)
    race = await client.create("tripeaks", seats=1)
    await client.move("d")
    async with terminal(client) as hands:
        await hands.see(" 22 ")
        await hands.press("escape")
        await hands.click_on("Back to your game")
        await hands.see(" 22 ")

        proxy.open = False
        proxy.cut()
        await hands.see("Reconnecting")
        proxy.open = True
        await hands.see("Space draws")

        tab = await clients(server.url, token=client.token)
        await tab.join(race.code)
        await tab.move("d")
        await hands.click_on("Play here")
        await hands.see(" 21 ")


async def test_watching_finds_the_live_race_and_shows_both_boards(server, clients, clock):
    ann, bob, fan = [await clients(server.url, name) for name in ("Ann", "Bob", "Fan")]
    async with terminal(fan, LiveScreen) as hands:
        await hands.see("No race is live")
        hers, _ = await start_race(clock, ann, bob, listed=True)
        await ann.move("d")
        await hands.see(" 22 ")
        assert " 23 " in hands.screen
        assert card_name(hers.board.waste) in hands.screen
        await play(ann, ["undo", *line()])
        await hands.see("Ann wins")


async def test_a_sealed_race_is_watched_by_its_bars_alone(server, clients, clock):
    ann, bob, fan = [await clients(server.url) for _ in range(3)]
    hers, _ = await start_race(clock, ann, bob, sealed=True)
    await fan.watch(hers.code)
    async with terminal(fan) as hands:
        await hands.see("A sealed race")
        await play(ann, line()[:10])
        await hands.see(f"{hers.progress}/28")
