"""Which keys and clicks count, when fingers are quick or the line is slow."""

from samedeal_client.terminal.table import own_table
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


async def test_a_double_click_plays_one_card(server, clients, monkeypatch):
    client = await clients(server.url)
    race = await client.create("yukon", seats=1, seed=SEED)
    async with terminal(client) as hands:
        await hands.see("Green cards")
        board, clicked = hands.pilot.app.screen.table.board, []
        monkeypatch.setattr(board, "click", clicked.append)
        source, _ = board.ends(race.legal[0])
        await hands.click_spot(source, times=2)
        assert clicked == [source]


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
