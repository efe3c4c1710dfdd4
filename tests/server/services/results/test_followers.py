"""Open leaderboards. Where a server's tick is an hour, the test calls each round itself."""

from datetime import date

import pytest

from harness.clock import at
from samedeal_server import pacing
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store.redis.primary import Primary
from tests.support.sockets import poll

DAY = date(2031, 3, 30)


@pytest.fixture
async def server(servers, clock):
    await clock.set(at(f"{DAY} 12:00"))
    return await servers(tick_seconds=3600)


async def enter(server, id, ms):
    await server.services.store.rankings.enter("tripeaks", DAY, id, (28, ms))


async def follow(fan, variant="tripeaks", **fields):
    await fan.ask("leaderboard", "follow", variant=variant, **fields)
    return fan


async def sent_by_a_round(server, *fans):
    for fan in fans:
        await fan.settle()
        fan.heard.clear()
    await server.services.followers.refresh()
    for fan in fans:
        await fan.settle()
    return [[each["board"] for each in fan.of_type("leaderboard")] for fan in fans]


async def test_each_follower_gets_their_own_page_and_place_and_only_after_a_change(server, connect):
    ann = await follow(await connect(server, name="Ann"), limit=1)
    bo = await follow(await connect(server, name="Bo"), period="weekly", offset=1)
    cy = await follow(await connect(server), "yukon")
    await enter(server, ann.id, 1000)
    await enter(server, bo.id, 2000)
    [anns], [bos], cys = await sent_by_a_round(server, ann, bo, cy)
    assert [each["name"] for each in anns["entries"] + bos["entries"]] == ["Ann", "Bo"]
    assert [(board["period"], board["me"]["entry"]["place"]) for board in (anns, bos)] == [
        ("daily", 1),
        ("weekly", 2),
    ]
    assert cys == []
    assert await sent_by_a_round(server, ann, bo, cy) == [[], [], []]


async def test_a_new_name_shows_with_the_next_change(server, connect):
    ann = await follow(await connect(server, name="Ann"))
    await enter(server, ann.id, 1000)
    await sent_by_a_round(server, ann)
    await ann.ask("welcome", "rename", name="Anna")
    await enter(server, "other", 2000)
    [[board]] = await sent_by_a_round(server, ann)
    assert board["entries"][0]["name"] == "Anna"


async def test_today_moves_on_at_midnight_and_a_date_stays(server, connect, clock):
    ann = await follow(await connect(server))
    bo = await follow(await connect(server), date=str(DAY))
    await clock.advance(DAY_MS)
    [anns], [bos] = await sent_by_a_round(server, ann, bo)
    assert (anns["date"], bos["date"]) == ("2031-03-31", "2031-03-30")


async def test_a_refused_follow_keeps_the_last_and_any_other_ending_ends_it(server, connect):
    stays, stops, turns, goes = [await follow(await connect(server)) for _ in range(4)]
    assert await stays.refused("follow", variant="tripeaks", date="2040-01-01") == "bad_date"
    await stops.send("unfollow")
    await follow(turns, "yukon")
    goes.cut()
    await enter(server, "other", 1000)
    assert [len(sent) for sent in await sent_by_a_round(server, stays, stops, turns)] == [1, 0, 0]

    async def count():
        return len(server.services.followers)

    await poll(count, lambda count: count == 2)


async def test_a_table_that_was_being_read_is_not_sent_after_unfollow(server, connect, monkeypatch):
    fan = await follow(await connect(server))
    await enter(server, "other", 1000)
    players = server.services.store.players
    names = players.shown

    async def unfollow_meanwhile(ids):
        await fan.send("unfollow")
        await fan.settle()
        return await names(ids)

    monkeypatch.setattr(players, "shown", unfollow_meanwhile)
    assert await sent_by_a_round(server, fan) == [[]]
    assert len(server.services.followers) == 0


async def test_a_crowd_reads_each_name_once_and_never_fills_the_line_to_the_store(
    server, connect, monkeypatch
):
    monkeypatch.setattr(pacing, "BATCH", 5)
    fans = [await follow(await connect(server), limit=5) for _ in range(40)]
    for ms, fan in enumerate(fans):
        await enter(server, fan.id, ms)
    send, batches = Primary.send, []

    def counted(primary, commands):
        batches.append([command[0] for command in commands])
        return send(primary, commands)

    monkeypatch.setattr(Primary, "send", counted)
    sent = await sent_by_a_round(server, *fans)
    assert [board["me"]["entry"]["place"] for [board] in sent] == [*range(1, 41)]
    assert sum(batch.count("HMGET") for batch in batches) <= 40 + 9  # and each batch's undos
    assert max(map(len, batches)) < 12
