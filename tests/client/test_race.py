"""What a client can tell of a race before its close, and what it can do after."""

import pytest

from samedeal_client import Refusal
from tests.client.races import SEED, line, line_to, play, start_race


async def test_the_live_place_goes_by_best_progress_as_the_standings_do(server, clients, clock):
    ann, bob, fan = [await clients(server.url) for _ in range(3)]
    hers, his = await start_race(clock, ann, bob)
    seen = await fan.watch(hers.code)
    await play(ann, line_to(10))
    await play(ann, ["undo"] * 7)
    await clock.advance(1000)
    await play(bob, line_to(10))
    await ann.done()
    for client in (ann, bob, fan):
        seats = client.race.players
        await client.until(lambda s=seats: s[ann.player.id].through and s[bob.player.id].best == 10)
    for race in (hers, his, seen):
        assert [(seat.best, race.place_of(seat)) for seat in race.players.values()] == [
            (10, 1),
            (10, 2),
        ]
    assert (hers.progress < 10, his.to_beat) == (True, 10)
    await play(bob, line_to(11)[his.n :])
    assert (his.place_of(his.me), his.to_beat) == (1, None)
    await bob.done()
    assert [each.id for each in await fan.finished()] == [bob.player.id, ann.player.id]


async def test_the_loser_finishes_anyway(server, clients, clock):
    ann, bob = await clients(server.url), await clients(server.url)
    _, his = await start_race(clock, ann, bob)
    await play(bob, line()[:10])
    await play(ann, line())
    await bob.finished()
    practice = await bob.carry_on()
    assert (his.ending, practice.board, practice.room.carries_on) == (
        "decided",
        his.board,
        his.code,
    )
    await play(bob, line()[10:])
    assert (await bob.finished())[0].won


async def test_a_rematch_offer_names_its_asker_and_goes_with_them(server, clients, clock):
    ann, bob = await clients(server.url), await clients(server.url)
    _, his = await start_race(clock, ann, bob)
    await play(ann, line())
    await ann.finished()
    await ann.rematch()
    assert (await bob.until(lambda: his.offer)).by == ann.player.id
    await ann.leave()
    await bob.until(lambda: his.offer is his.rematch is None)


async def test_unfinished_games_and_a_rename_reach_another_device(server, clients):
    phone = await clients(server.url, "Ann")
    desk = await clients(server.url, token=phone.token)
    race = await phone.create("tripeaks", seats=1, seed=SEED)
    await phone.move("d")
    assert [game.code for game in await desk.unfinished()] == [race.code]
    await phone.rename("Zoë")
    await desk.until(lambda: desk.player.name == "Zoë")


async def test_a_deletion_ends_the_client_on_another_device(server, clients):
    phone = await clients(server.url)
    desk = await clients(server.url, token=phone.token)
    await phone.delete_me()
    with pytest.raises(Refusal) as refused:
        await desk.until(lambda: False)
    assert refused.value.code == "bad_token"
