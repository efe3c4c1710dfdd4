import asyncio

import pytest

from harness.clock import at
from samedeal_server.games import board_from_seed
from samedeal_server.solver import solve
from tests.support.games import finish, line_to, play_daily, secret_seed, stock
from tests.support.sockets import get, poll


async def entries(server, day, period="daily"):
    board = (await get(server, f"/api/{period}/tripeaks/{day}")).json
    return [(each["id"], each["progress"], each["ms"]) for each in board["entries"]]


async def test_a_day_has_one_random_winnable_deal_on_every_server_and_after_a_restart(
    servers, connect, clock, store
):
    await clock.set(at("2031-03-30 00:00"))  # the day on which Europe's clocks change
    one, two = await servers(), await servers()
    players = [await connect(one), await connect(two)]
    first = await asyncio.gather(*(each.enter("daily", variant="Tri-Peaks") for each in players))
    seed = await secret_seed(store.url, players[0].code)
    assert seed > 2**64 and solve(board_from_seed("tripeaks", seed)).winnable
    await asyncio.gather(one.stop(), two.stop())

    await clock.set(at("2031-03-30 23:59:59.999"))
    late = await connect(await servers())
    last = await late.enter("daily", variant="tripeaks")
    assert first[0]["commitment"] == first[1]["commitment"] == last["commitment"]
    assert last["room"]["date"] == "2031-03-30"
    await finish(late)
    await clock.advance(1)
    tomorrow = await late.enter("daily", variant="tripeaks")
    assert tomorrow["commitment"] != last["commitment"] and tomorrow["room"]["kind"] == "daily"


async def test_the_first_attempt_counts_and_later_ones_are_practice(server, connect, clock):
    await clock.set(at("2031-03-30 12:00"))
    await stock(server)
    ann = await connect(server)
    await play_daily(clock, ann, 3, 9000)
    await play_daily(clock, ann, 10, 1000)
    assert ann.snapshot["room"]["kind"] == "practice"
    assert await entries(server, "today") == [(ann.id, 3, 9000)]


async def test_an_attempt_begun_before_midnight_survives_a_reload_and_belongs_to_that_day(
    server, connect, clock
):
    await clock.set(at("2031-03-30 23:59"))
    await stock(server)
    ann = await connect(server)
    begun = await ann.enter("daily", variant="tripeaks")
    await clock.set(at("2031-03-31 00:01"))
    again = await connect(server, token=ann.token)
    resumed = await again.enter("daily", variant="tripeaks")
    assert (resumed["code"], resumed["start"]) == (begun["code"], at("2031-03-30 23:59"))
    await again.play(*line_to(2))
    await finish(again)
    assert await entries(server, "2031-03-30") == [(ann.id, 2, 120_000)]
    assert await entries(server, "today") == []


async def test_an_attempt_abandoned_in_an_outage_over_midnight_counts_once_its_time_is_up(
    servers, connect, clock
):
    await clock.set(at("2031-03-30 23:58"))
    first = await servers()
    await stock(first)
    ann = await connect(first)
    await ann.enter("daily", variant="tripeaks")
    await clock.advance(4000)
    await ann.play(*line_to(5), "undo")
    await first.stop()
    await clock.set(at("2031-03-31 08:00"))
    second = await servers()
    await clock.advance(5 * 60_000)
    assert await poll(lambda: entries(second, "2031-03-30")) == [(ann.id, 5, 4000)]


async def test_two_tabs_that_start_at_once_on_two_servers_share_one_attempt(
    servers, connect, clock, store
):
    one, two = await servers(), await servers()
    await stock(one, 2)
    ann = await connect(one)
    tabs = [ann, await connect(two, token=ann.token)]
    await asyncio.gather(*(tab.send("daily", variant="tripeaks") for tab in tabs))
    answers = [await tab.next() for tab in tabs]
    assert len({answer["code"] for answer in answers} - {"seat_taken"}) == 1
    assert {answer["room"]["kind"] for answer in answers if "room" in answer} == {"daily"}
    with store.client() as redis:
        assert len(list(redis.scan_iter("sd:race:*"))) == 1


async def test_a_past_daily_is_playable_unranked_with_its_seed_and_hints(server, connect, clock):
    await clock.set(at("2031-03-30 12:00"))
    await stock(server)
    ann = await connect(server)
    result = await play_daily(clock, ann, 3, 1000, date="2031-03-01")
    assert result["seed"] == "1" and ann.snapshot["room"]["hints"]
    assert await entries(server, "2031-03-01") == []
    assert await ann.refused("daily", variant="tripeaks", date="2001-01-01") == "bad_date"


@pytest.mark.parametrize(
    "date", ["2031-03-31", "9999-12-31", "2031-02-30", "20310330", "2031-W13-7", "0001-01-01", "x"]
)
async def test_a_future_or_malformed_date_is_refused_and_deals_nothing(
    server, connect, clock, store, date
):
    await clock.set(at("2031-03-30 23:59:59"))
    ann = await connect(server)
    assert await ann.refused("daily", variant="tripeaks", date=date) == "bad_date"
    assert await ann.refused("follow", variant="tripeaks", date=date) == "bad_date"
    reply = await get(server, f"/api/daily/tripeaks/{date}")
    assert (reply.status, reply.json["code"]) == (400, "bad_date")
    with store.client() as redis:
        assert list(redis.scan_iter("sd:daily:*")) == []


async def test_a_date_opens_its_own_daily_while_yesterdays_attempt_still_runs(
    server, connect, clock
):
    await clock.set(at("2031-03-30 23:59"))
    await stock(server, 2)
    ann = await connect(server)
    begun = await ann.enter("daily", variant="tripeaks")
    await clock.set(at("2031-03-31 00:01"))
    new = await ann.enter("daily", variant="tripeaks", date="2031-03-31")
    assert (new["room"]["kind"], new["room"]["date"]) == ("daily", "2031-03-31")
    resumed = await ann.enter("daily", variant="tripeaks", date="2031-03-30")
    assert (resumed["code"], resumed["phase"]) == (begun["code"], "racing")
