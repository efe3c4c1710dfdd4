import asyncio
import csv
import io

import pytest

from samedeal_client import Refusal
from tests.client.races import board_after, line, line_to, make_tournament, play, stop_at


async def reaches(client, phase):
    await client.until(lambda: client.tournament.phase == phase)


async def test_a_tournament_is_hosted_played_followed_and_exported(server, clients, clock):
    host, ann, bob, fan = [
        await clients(server.url, name) for name in ("Host", "Ann", "=Bob", "Fan")
    ]
    code = await make_tournament(server, host, ann, bob)
    assert (await fan.follow_tournament(f"{server.url}/t/{code}")).total == 2

    async def compete(client, progress):
        rounds = []
        async for race in client.races():
            rounds.append(race.room.round)
            await stop_at(client, progress)
            assert (await client.finished())[0].progress == progress
        return rounds

    async def run():
        await host.start()
        await reaches(host, "break")
        await host.hold()
        await fan.until(lambda: fan.tournament.held)
        await host.start()

    assert await asyncio.gather(compete(ann, 4), compete(bob, 3), run()) == [[1, 2], [1, 2], None]
    await reaches(fan, "finished")
    points = [("Ann", 2000), ("=Bob", 1000)]
    assert [(each.name, each.points) for each in fan.tournament.standings] == points
    assert (await fan.api.tournament(code, around=bob.player.id, limit=1)).me.place == 2
    rows = list(csv.reader(io.StringIO((await fan.api.tournament_csv(code)).decode("utf-8-sig"))))
    assert (len(rows), "Ann" in rows[1]) == (3, True)
    assert len((await fan.api.tournament_csv(code, field="machines")).splitlines()) == 1
    assert (await fan.api.tournament(code, field="machines")).standings == []
    played = await ann.api.tournaments_of(ann.player.id, token=ann.token)
    assert [each.code for each in played.tournaments] == [code]
    with pytest.raises(Refusal, match="tournament is over"):
        await ann.started()


async def test_an_entrant_resumes_a_round_and_comes_back_to_the_end(server, proxy, clients, clock):
    host, ann = await clients(server.url), await clients(proxy.url)
    await make_tournament(server, host, ann, rounds=1, time_limit_ms=30_000)
    await host.start()
    race = await ann.started()
    proxy.losing = "replies"
    stored = asyncio.gather(*map(ann.move, line()[:5]))
    await host.ping()
    proxy.cut()
    assert await stored == [1, 2, 3, 4, 5]
    assert (ann.race, race.board) == (race, board_after(line()[:5]))

    proxy.open = False
    proxy.cut()
    late = ann.move("d")
    await clock.advance(30_000)
    await reaches(host, "finished")
    proxy.open = True
    await reaches(ann, "finished")
    with pytest.raises(Refusal):
        await late
    assert (race.void, race.playing, ann.tournament.you.standing.place) == (1, False, 1)


async def test_a_host_removes_an_entrant_ends_a_round_and_finishes(server, clients, clock):
    host, ann, bob = [await clients(server.url) for _ in range(3)]
    await make_tournament(server, host, ann, bob, rounds=3)
    await host.start()
    hers, his = await ann.started(), await bob.started()
    await host.remove(bob.player.id)
    assert (await bob.until(lambda: bob.tournament_left)).reason == "removed"
    assert not (his.playing or bob.engaged)
    await play(ann, line_to(1))
    await host.end_round()
    await ann.until(lambda: hers.deadline == clock.now + 10_000)
    await clock.advance(10_000)
    await reaches(host, "break")
    await host.finish_tournament()
    assert [race async for race in ann.races()] == []


async def test_one_call_opens_either_kind_of_code_and_leaves_the_other(server, clients, clock):
    host, ann = await clients(server.url), await clients(server.url)
    room = await host.create("tripeaks", seats=1)
    code = await make_tournament(server, host, listed=True, starts_at=clock.now + 3_600_000)
    assert (await ann.open(code.lower())).entered
    assert (await ann.open(room.code, watch=True), ann.tournament) == (ann.race, None)
    assert code in [each.code for each in (await ann.api.tournaments()).tournaments]
    assert (await ann.api.tournament_calendar(code)).startswith(b"BEGIN:VCALENDAR")
    with pytest.raises(Refusal, match="follow_tournament"):
        await ann.watch(code)
