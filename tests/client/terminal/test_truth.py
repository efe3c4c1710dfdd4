"""What the screen says during a race is what the result will say, and nobody is stranded."""

import pytest

from samedeal_client.terminal.screens.live_screen import LiveScreen
from samedeal_client.terminal.table.canvas import Spot
from samedeal_server.race.idling import ANSWER_MS, IDLE_MS
from tests.client.other_releases import OtherRelease
from tests.client.races import SEED, count_down, line, line_to, play, start_race, stock, stop_at
from tests.client.terminal.hands import terminal
from tests.web.games.openings import opening_chain

pytestmark = pytest.mark.slow


async def test_a_rival_who_undid_still_leads_and_sets_the_score_to_beat(server, clients, clock):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Ann\u200d")
    await start_race(clock, ann, bob)
    await play(ann, [*line_to(10), *["undo"] * 7])
    await ann.done()
    await play(bob, line_to(5))
    async with terminal(bob) as hands:
        await hands.see("10/28 1st done")
        await hands.see("5/28 2nd")
        await hands.see("Score to beat: 10")
        assert f"Ann #{ann.player.id[:4]}" in hands.screen


async def test_that_a_bot_plays_on_is_said_before_and_after(server, clients, clock):
    client = await clients(server.url)
    await client.create("tripeaks", bots=["expert"], seed=SEED)
    await client.ready()
    await count_down(clock, client)
    async with terminal(client) as hands:
        await hands.see(" 23 ")
        await hands.press("e")
        await hands.see("A bot plays")
        await hands.press("enter")
        await hands.see("The bot played on")


async def test_the_wait_for_a_leaver_is_shown_with_a_way_out(server, clients, clock):
    ann, bob = await quick_match(server, clients, clock)
    await bob.close()
    await stop_at(ann, 3)
    async with terminal(ann) as hands:
        await hands.see("to return.")
        assert "Bob has " in hands.screen
        await hands.click_on("New opponent")
        await hands.see("Looking for a rival")


async def quick_match(server, clients, clock):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Bob")
    await stock(server)
    for client in (ann, bob):
        await client.queue("tripeaks")
    await count_down(clock, ann, bob)
    return ann, bob


async def test_an_idle_player_is_asked_can_answer_and_is_through_if_not(server, clients, clock):
    ann, bob = await quick_match(server, clients, clock)
    await stop_at(ann, 3)
    async with terminal(bob) as hands:
        await clock.advance(IDLE_MS)
        await hands.see("Still playing?")
        await hands.press("left")
        await bob.until(lambda: not bob.race.me.idle_at)
        await clock.advance(IDLE_MS)
        await hands.see("Still playing?")
        await clock.advance(ANSWER_MS)
        await hands.see("Bob stopped moving")


async def test_a_win_because_the_stranger_left_leads_to_a_new_opponent(server, clients, clock):
    ann, bob = await quick_match(server, clients, clock)
    await bob.leave()
    await stop_at(ann, 3)
    async with terminal(ann) as hands:
        await hands.see("Bob (left)")
        await hands.click_on("New opponent (O)")
        await hands.see("Looking for a rival")


async def test_the_players_own_bar_follows_moves_that_are_not_stored_yet(proxy, clients):
    seed, chain = opening_chain(3)
    client = await clients(proxy.url)
    await client.create("tripeaks", seats=1, seed=seed)
    async with terminal(client) as hands:
        await hands.see(" 0/28")
        proxy.silence()
        for move in chain:
            await hands.click_spot(Spot("slot", int(move[1:])))
        await hands.see(" 3/28")
        assert client.race.progress == 0


async def test_the_loser_is_told_of_a_rematch_and_finishes_anyway(server, clients, clock):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Bob")
    await start_race(clock, ann, bob)
    await play(bob, line()[:-1])
    await play(ann, line())
    await ann.finished()
    async with terminal(bob) as hands:
        await ann.rematch()
        await hands.see("Ann offers a rematch")
        await ann.leave()
        await hands.see("Rematch (N)")
        await hands.click_on("Finish anyway")
        await hands.see("Practice")
        await hands.play_peaks(line()[-1:])
        await hands.see("Cleared!")


async def test_a_host_starts_without_the_empty_seats_and_is_warned_on_leaving(
    server, clients, clock
):
    ann, bob = await clients(server.url), await clients(server.url)
    room = await ann.create("tripeaks", seats=4, seed=SEED)
    await bob.join(room.code)
    await bob.ready()
    async with terminal(ann) as hands:
        await hands.see(f"deal #{SEED}")
        await hands.see(f"/watch/{room.code}")
        await hands.click_on("Start now")
        await count_down(clock, ann)
        await hands.see(" 23 ")
        await hands.press("escape")
        await hands.click_on("Stay")
        assert room.playing


async def test_being_stuck_is_said_though_moves_are_legal(server, clients):
    async with OtherRelease(server, you=lambda you: you | {"stuck": True}) as other:
        client = await clients(other.url)
        await client.create("yukon", seats=1, seed=SEED, hints=False)
        async with terminal(client) as hands:
            await hands.see("No move can gain anything. E ends")
        await client.close()


async def test_the_menu_has_the_games_and_the_name_of_another_device(server, clients):
    phone = await clients(server.url, "Ann")
    race = await phone.create("tripeaks", seats=1, seed=SEED)
    await phone.move("d")
    async with terminal(await clients(server.url, token=phone.token), None) as hands:
        await hands.see(f"TriPeaks · solo {race.code}")
        await phone.rename("Zoë")
        await hands.see("Playing as Zoë")
        await hands.press("enter")
        await hands.see(" 22 ")
        await phone.delete_me()
        await hands.see_the_end()
    assert hands.pilot.app.return_value.code == "bad_token"


async def test_watching_skips_on_a_key_and_leaves_a_race_that_was_abandoned(server, clients, clock):
    pairs = {}
    for _ in range(2):
        pair = await clients(server.url), await clients(server.url)
        race, _ = await start_race(clock, *pair, listed=True)
        pairs[race.code] = pair
    fan = await clients(server.url)
    async with terminal(fan, LiveScreen) as hands:
        first = (await fan.until(lambda: fan.race)).code
        await hands.click_on("Next race")
        await fan.until(lambda: fan.race.code != first)
        for player in pairs[fan.race.code]:
            await player.close()
        await hands.see(f"Race {first}")
