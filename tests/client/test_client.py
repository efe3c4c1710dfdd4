import asyncio

import pytest

from harness.processes import ServeProcess
from samedeal_client import Client, Refusal
from samedeal_protocol.replies import Error, Reacted
from tests.client.races import SEED, board_after, count_down, line, play, play_over, start_race
from tests.support.games import secret_seed


@pytest.mark.slow
async def test_two_clients_on_two_processes_race_triple_yukon_to_a_win(store):
    with (
        ServeProcess("--redis-url", store.url) as one,
        ServeProcess("--redis-url", store.url) as other,
    ):
        async with Client(one.url, name="Ann") as ann, Client(other.ws_url, name="Bob") as bob:
            hers, his = await start_race(None, ann, bob, "triple-yukon")
            moves = line("triple-yukon")
            await play(bob, moves[:40])
            await ann.until(lambda: hers.players[bob.player.id].progress == his.progress)
            assert his.progress > 0
            assert his.board == board_after(moves[:40], "triple-yukon")

            await play(ann, moves)
            standings = await ann.finished()
            assert standings == await bob.finished()
    assert [(each.name, each.place, each.won) for each in standings] == [
        ("Ann", 1, True),
        ("Bob", 2, False),
    ]
    assert hers.board == board_after(moves, "triple-yukon")
    assert hers.seed == his.seed == str(SEED)


async def test_a_refused_move_takes_those_behind_it_and_play_goes_on(server, clients):
    client = await clients(server.url)
    race = await client.create("tripeaks", seats=1, seed=SEED)
    first, wrong, behind = map(client.move, ["d", "p0", "d"])
    with pytest.raises(Refusal) as refused:
        await wrong
    assert refused.value.code == "illegal_move"
    assert await client.move("d") == 2
    assert (await first, behind.exception()) == (1, refused.value)
    assert race.board == board_after(["d", "d"])


async def test_a_flood_of_moves_stays_inside_the_servers_rate_limit(servers, clients):
    server = await servers(messages_per_second=50, message_burst=12)
    client, events = await clients(server.url), []
    client.listen(events.append)
    await client.create("tripeaks", seats=1)
    assert await play(client, ["d", "undo"] * 20) == list(range(1, 41))
    assert not [event for event in events if isinstance(event, Error)]


async def test_undo_redo_collect_and_hint_keep_the_board_in_step(servers, clients):
    client = await clients((await servers(messages_per_second=1000)).url)
    race = await client.create("Yukon", seats=1, seed=SEED)
    assert await client.hint() in [*race.legal, "collect"]
    moves = line("yukon")
    await play(client, [*moves[:5], "undo", "undo", "redo"])
    assert race.board == board_after(moves[:4], "yukon")
    for move in moves[4:]:
        if not race.solved:
            await client.move(move)
    await client.move("collect")
    assert race.won
    assert (await client.finished())[0].aided


async def test_a_host_arranges_the_lobby(server, clients):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Bob")
    room = await ann.create("tripeaks", seed=SEED)
    his = await bob.join(f"{server.url}/r/{room.code.lower()}")
    assert (await ann.assess()).winnable
    with pytest.raises(Refusal) as refused:
        await bob.configure(seats=4)
    assert refused.value.code == "not_host"

    await ann.configure("Triple Yukon", seats=3, undo=False)
    await ann.add_bot("expert")
    await bob.until(lambda: len(his.players) == 3)
    assert (his.variant, his.room.undo) == ("triple-yukon", False)
    assert [seat.bot for seat in his.players.values()] == [None, None, "expert"]

    await ann.remove(bob.player.id)
    with pytest.raises(Refusal) as refused:
        await bob.started()
    assert (refused.value.code, his.left.reason) == ("not_seated", "removed")
    await ann.leave()
    assert room.left.reason == "left"


async def test_a_spectator_keeps_step_and_follows_the_rematch(server, clients, clock):
    ann, bob, fan = [await clients(server.url, name) for name in ("Ann", "Bob", "Fan")]
    hers, his = await start_race(clock, ann, bob)
    seen = await fan.watch(hers.code)
    await play(ann, line()[:9])
    await fan.until(lambda: seen.players[ann.player.id].board == hers.board)
    await play(ann, line()[9:])
    assert await fan.finished() == await ann.finished()

    again = await ann.rematch()
    await bob.until(lambda: his.rematch == again.code)
    assert (await bob.rematch()).code == again.code != hers.code
    await count_down(clock, ann, bob)
    await fan.until(lambda: fan.race.code == again.code and fan.race.phase == "racing")
    assert ann.race.playing
    assert not fan.race.playing


async def test_events_arrive_in_a_stream(server, clients, clock):
    ann, bob = await clients(server.url), await clients(server.url)
    await start_race(clock, ann, bob)

    async def reaction():
        async for event in bob.events():
            if isinstance(event, Reacted):
                return event.id, event.reaction
        return None

    heard, _ = await asyncio.gather(reaction(), ann.react("good_luck"))
    assert heard == (ann.player.id, "good_luck")


async def test_a_daily_puts_the_player_on_a_followed_leaderboard(server, store, clients, clock):
    ann, fan = await clients(server.url, "Ann"), await clients(server.url)
    assert (await fan.follow("tripeaks")).entries == []
    race = await ann.daily("tripeaks")
    await play_over(clock, ann, line(seed=await secret_seed(store.url, race.code)))
    assert (await ann.finished())[0].won
    assert race.seed is None

    entries = await fan.until(lambda: fan.leaderboard.entries)
    assert [(entry.name, entry.progress) for entry in entries] == [("Ann", 28)]
    week = await fan.api.leaderboard("Tri-Peaks", "weekly", around=ann.player.id)
    assert week.me.entry.place == 1
    await fan.unfollow()
    assert fan.leaderboard is None


async def test_a_quick_match_is_listed_live_and_rated(server, store, clients, clock):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Bob")
    await ann.queue("tripeaks")
    assert ann.queued.variant == "tripeaks"
    await bob.queue("tripeaks")
    hers, _ = await count_down(clock, ann, bob)
    assert [race.code for race in (await ann.api.live()).races] == [hers.code]

    await play_over(clock, ann, line(seed=await secret_seed(store.url, hers.code)))
    winner = (await bob.finished())[0]
    assert winner.rating.after > winner.rating.before
    assert [entry.name for entry in (await ann.api.ladder("tripeaks")).entries] == ["Ann", "Bob"]


async def test_a_player_alone_in_the_queue_can_take_a_bot(server, clients, clock):
    client = await clients(server.url)
    await client.queue("tripeaks")
    await clock.advance(10_000)
    await client.until(lambda: client.bot_offered)
    race = await client.accept_bot("beginner")
    assert {seat.bot for seat in race.players.values()} == {None, "beginner"}
    assert client.queued is None


async def test_a_finished_game_has_a_replay_an_analysis_and_a_ghost(server, clients, clock):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Bob")
    run = await ann.create("tripeaks", seats=1, seed=SEED)
    await clock.advance(60_000)
    await play(ann, line())
    await ann.finished()
    assert [move.move for move in (await bob.api.replay(run.code)).players[0].moves] == line()
    assert (await bob.api.frames(run.code)).board == board_after([])
    assert (await ann.analyse(run.code)).winnable

    await bob.ghost(run.code)
    await count_down(clock, bob)
    await play(bob, line())
    assert [(each.name, each.ghost) for each in await bob.finished()] == [
        ("Bob", False),
        ("Ann", True),
    ]
    assert (await bob.api.ghost_run(run.code, ann.player.id)).progress == 28


async def test_a_player_returns_by_token_and_can_rename_export_and_delete(server, clients):
    first = await clients(server.url, "Ann")
    with pytest.raises(Refusal) as refused:
        await first.rename("\u200b")
    assert refused.value.code == "bad_name"
    await first.rename("Zoë")

    second = await clients(server.url, token=first.token)
    assert second.player == first.player
    assert (await second.api.profile(first.player.id)).name == "Zoë"
    assert "Zoë" in str(await second.export())

    await second.delete_me()
    for gone, code in (
        (clients(server.url, token=first.token), "bad_token"),
        (first.api.profile(first.player.id), "unknown_player"),
    ):
        with pytest.raises(Refusal) as refused:
            await gone
        assert refused.value.code == code


@pytest.mark.parametrize("name", ["x" * 10_000, "\ud800"], ids=["too long", "not unicode"])
async def test_text_that_cannot_be_sent_is_refused_and_not_sent_for_ever(server, clients, name):
    client = await clients(server.url)
    with pytest.raises(Refusal) as refused:
        await client.rename(name)
    assert refused.value.code == "bad_message"
    assert (await client.rename("Ann")).name == "Ann"
