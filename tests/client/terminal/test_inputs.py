"""Which keys and clicks count, when fingers are quick or the line is slow."""

from samedeal_client.terminal.table import mouse, own_table
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.pile_layout import STOCK
from samedeal_server.games import board_from_seed
from samedeal_server.race.views import view
from tests.client.races import SEED, line, start_race
from tests.client.terminal.hands import terminal


async def test_taps_on_a_stalled_line_spend_no_card_unseen(proxy, clients, monkeypatch):
    monkeypatch.setattr(own_table, "TYPE_AHEAD_SECONDS", 0)
    client = await clients(proxy.url)
    race = await client.create("tripeaks", seats=1, seed=SEED)
    async with terminal(client) as hands:
        await hands.see(" 23 ")
        proxy.hold()
        await hands.press("space", "space", "space")
        await hands.see("Waiting for the server")
        proxy.release()
        await hands.see(" 22 ")
        await client.ping()
        assert race.n == 1


async def freecell(server, clients, *moves):
    """Deal 1, in which the 6♠ tops the first pile, and the 10♣ lies on the 7♦ in the last."""
    client = await clients(server.url)
    race = await client.create("freecell", seats=1, seed=1)
    for move in moves:
        await client.move(move)
    return client, race


async def test_a_double_click_deals_one_row_in_spider(server, clients, monkeypatch):
    monkeypatch.setattr(mouse, "_DOUBLE_CLICK_SECONDS", 60)
    client = await clients(server.url)
    race = await client.create("spider-1", seats=1, seed=SEED)
    async with terminal(client) as hands:
        await hands.see("Green cards")
        await hands.click_spot(STOCK, times=2)
        await hands.press("h")
        await hands.see("Hint:")
        assert race.n == 1


async def test_a_right_click_sends_a_card_home_and_on_the_felt_collects(server, clients):
    client, race = await freecell(server, clients, "t5-c", "t5-c")
    async with terminal(client) as hands:
        await hands.see("Green cards")
        await hands.click_spot(Spot("pile", 0, 6), button=3)
        await hands.click_spot(Spot("pile", 5, 3), button=3)
        await hands.until_move(3)
        assert (race.board.named["fC"].up, race.board.named["fS"].up) == (["AC"], [])
        await hands.pilot.click(hands.pilot.app.screen.table, offset=(1, 0), button=3)
        await hands.until_move(4)
        assert race.board.named["fS"].up == ["AS"]


async def test_enter_waits_for_the_hint_that_was_asked_for_before_it(proxy, clients):
    client, race = await freecell(proxy, clients)
    hint = await client.hint()
    async with terminal(client) as hands:
        await hands.see("Green cards")
        await hands.press("right", "right")
        assert not hint.startswith("t1")
        proxy.hold()
        await hands.type("h")
        await hands.press("enter")
        proxy.release()
        await hands.until_move(1)
        assert race.board == view(board_from_seed("freecell", 1).play(hint))


async def test_a_solo_game_is_restarted_and_another_is_chosen_by_its_number(server, clients):
    client, race = await freecell(server, clients, "t0-c")
    async with terminal(client) as hands:
        await hands.see("Restart")
        await hands.press("s")
        await hands.see("same cards?")
        await hands.press("enter")
        await client.until(lambda: client.race is not race)
        assert (client.race.seed, client.race.n) == ("1", 0)
        await hands.see("Green cards")
        await hands.press("g")
        await hands.see("this number")
        await hands.press("6", "1", "7", "enter")
        await client.until(lambda: client.race.seed == "617")


async def test_no_move_is_taken_at_zero_and_one_that_came_too_late_is_said(
    server, proxy, clients, clock
):
    ann, bob = await clients(proxy.url), await clients(server.url)
    race, _ = await start_race(clock, ann, bob, time_limit_ms=60_000)
    async with terminal(ann) as hands:
        await hands.see(" 23 ")
        deadline, race.deadline = race.deadline, ann.now
        await hands.press("space")
        await hands.see("Time is up")
        assert (ann.pending, race.n) == ([], 0)

        race.deadline, proxy.open = deadline, False
        proxy.cut()
        await ann.until(lambda: not ann.online)
        for move in line()[:2]:
            ann.move(move)
        await hands.see("2 moves will be sent")
        await hands.press("ctrl+q")
        await hands.click_on("Wait")
        await clock.advance(60_000)
        await bob.finished()
        proxy.open = True
        await hands.see("2 moves came too late")
        assert "Time ran out" in hands.screen
