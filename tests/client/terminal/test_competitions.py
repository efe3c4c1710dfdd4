"""Matches and tournaments, from the terminal."""

import pytest

from samedeal_client.terminal.words import card_name
from tests.client.races import (
    count_down,
    line,
    line_to,
    make_tournament,
    play,
    start_match,
    stock,
    stop_at,
)
from tests.client.terminal.hands import terminal

pytestmark = pytest.mark.slow


async def test_a_match_keeps_its_score_in_view_from_race_to_race(server, clients, clock):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Bob")
    await start_match(server, clock, ann, bob)
    async with terminal(ann) as hands:
        await hands.see("Race 1, first to 2")
        await play(ann, line())
        await hands.see("Race 2 in")
        assert "You win!" in hands.screen
        assert "First to 2: Ann 1 · Bob 0" in hands.screen
        await hands.press("n")
        await bob.until(lambda: bob.race.between_races)
        await bob.ready()
        await count_down(clock, ann, bob)
        await hands.see("Ann ★1")
        await play(ann, line())
        await hands.see("You win the match!")


async def test_an_entrant_is_carried_from_the_code_box_to_the_podium(server, clients, clock):
    host, ann, bob = [await clients(server.url, name) for name in ("Host", "Ann", "[b]Bob")]
    code = await make_tournament(server, host, bob, break_ms=20_000)
    async with terminal(ann, None) as hands:
        await hands.click_on("Join")
        await hands.see("Cancel")
        await hands.type(code.lower())
        await hands.press("enter")
        await hands.see("2 entrants, you among them")
        await host.start()
        await hands.see("Round 1 of 2")
        await stop_at(bob, 5, clock)
        await hands.see(" 23 ")
        await hands.play_peaks(line_to(1))
        await hands.see("2nd of 2")
        await hands.see("1. [b]Bob 5")
        await ann.done()
        await hands.see("You came 2nd of 2")
        await hands.see("Round 2: TriPeaks, in 0:")

        await clock.advance(20_000)
        await hands.see(" 23 ")
        await stop_at(ann, 9, clock)
        await hands.see("You are through")
        await bob.until(lambda: bob.race.room.round == 2)
        await bob.done()
        await hands.see("You win the tournament!")
        assert "1st" in hands.screen
        assert "▲1" in hands.screen


async def test_a_knockout_shows_the_cut_and_keeps_the_loser_watching(server, clients, clock):
    host, *players = [await clients(server.url, name) for name in ("Host", "Ann", "Bob", "Cy")]
    ann, bob, cy = players
    await make_tournament(server, host, *players, format="knockout")
    await host.start()
    await stop_at(ann, 5, clock)
    await stop_at(bob, 4)
    await cy.started()
    await play(cy, line_to(2))
    async with terminal(cy) as hands:
        await hands.see("3rd of 3 · Cut: 2nd, on 4 · You are out")
        await cy.done()
        await hands.see("You are knocked out")
        await host.start()
        await hands.see("2 of 2 still playing")


async def test_a_listed_tournament_is_followed_entered_and_withdrawn_from(server, clients):
    host, ann = await clients(server.url), await clients(server.url)
    await make_tournament(server, host, listed=True)
    async with terminal(ann, None) as hands:
        await hands.click_on("Tournaments")
        await hands.click_on("Friday")
        await hands.see("0 entrants")
        await hands.press("enter")
        await hands.click_on("Withdraw")
        await hands.see("Stay")
        await hands.press("enter")
        await hands.see("Race a friend")
        await host.until(lambda: host.tournament.total == 0)


async def test_a_spectator_turns_from_the_ranking_to_the_open_boards(server, clients, clock):
    host, ann = await clients(server.url), await clients(server.url, "Ann")
    await make_tournament(server, host, ann, open_boards=True)
    await host.start()
    await ann.started()
    await play(ann, line_to(1))
    async with terminal(host) as hands:
        await hands.click_on("Boards or ranking")
        await hands.see(card_name(ann.race.board.waste))
        await hands.press("v")
        await hands.see("1 of 1 still playing")


async def test_a_latecomer_to_the_last_round_watches_and_sees_tags_and_the_tie_break(
    server, clients
):
    host, late, *sams = [await clients(server.url, name) for name in ("Host", "Late", "Sam", "Sam")]
    code = await make_tournament(server, host, *sams)
    await host.start()
    for sam, progress in zip(sams, (4, 1), strict=True):
        await stop_at(sam, progress)
    await host.until(lambda: host.tournament.phase == "break")
    await host.start()
    await late.open(code)
    async with terminal(late) as hands:
        await hands.see("Entries have closed, but you can watch.")
        for sam, progress in zip(sams, (2, 3), strict=True):
            await sam.until(lambda sam=sam: sam.race.room.round == 2)
            await stop_at(sam, progress)
        await hands.see(f"Sam #{sams[0].player.id[:4]} wins the tournament")
        assert all(text in hands.screen for text in ("Tie-break", "6 in 0:", "4 in 0:"))
        assert "Late" not in hands.screen


async def test_an_invitation_leads_to_the_clubs_tables(server, clients):
    ann, bob, stranger = [await clients(server.url, name) for name in ("Ann", "Bob", "Stranger")]
    club = await ann.create_club("[b]Office")
    await stock(server)
    for player in (ann, stranger):
        await player.daily("tripeaks")
        await stop_at(player, 3)
    async with terminal(bob, None) as hands:
        await hands.click_on("Join")
        await hands.see("Cancel")
        await hands.type(f"{server.url}/invite/{club.invite}")
        await hands.press("enter")
        await hands.see("[b]Office · TriPeaks daily")
        await hands.see("Ann")
        assert "Stranger" not in hands.screen
        await hands.press("right")
        await bob.until(lambda: bob.leaderboard.period == "weekly")
        await hands.see(f"{bob.leaderboard.date} to ")
        await hands.press("c")
        await hands.see("Stranger")
    assert [each.id for each in await bob.clubs()] == [club.id]
