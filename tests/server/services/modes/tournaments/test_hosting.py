"""What a host can do to a tournament, and what is refused to anyone."""

import pytest

from samedeal_server.competition.tournament.tournament import HOLD_MS, LAST_CALL_MS
from tests.server.services.modes.tournaments.evening import BREAK_MS, beats, column, moves_to
from tests.support.commits import move_in_flight

TERMS = {"name": "Friday", "variants": ["tripeaks"], "rounds": 2}


async def test_only_the_host_runs_it_and_may_do_so_from_any_device(evening, servers):
    [ann] = await evening.open("Ann")
    for request in ("start", "end_round", "hold", "finish"):
        assert await ann.refused(request) == "not_host"
    assert await ann.refused("remove", id=ann.id) == "not_host"
    evening.host = await evening.guest(server=await servers(), token=evening.host.token)
    assert await evening.host.refused("finish") == "not_seated"
    await evening.host.ask("tournament", "watch", code=evening.code)
    assert await evening.host.refused("end_round") == "not_started"
    assert await evening.host.refused("hold") == "not_allowed"
    await evening.host.send("start")
    await evening.start(ann)  # a double tap
    await evening.host.settle()
    assert (await evening.table())["round"] == 1


async def test_the_host_starts_nothing_without_an_entrant_and_can_be_one(evening):
    await evening.open()
    host = evening.host
    assert await host.refused("start") == "not_allowed"
    await host.ask("tournament", "enter", code=evening.code)
    assert column(await evening.round(1, {host: 1}), "name", "points") == [("Host", 1000)]


async def test_a_round_that_the_host_ends_takes_moves_for_ten_more_seconds(evening, servers):
    await evening.open()
    ann = await evening.entrant("Ann", await servers())
    await evening.start(ann)
    await evening.host.send("end_round")
    await ann.expect("snapshot", deadline=evening.clock.now + LAST_CALL_MS)
    await evening.clock.advance(LAST_CALL_MS - 1)
    await evening.host.send("end_round")  # asking again does not put it off
    await ann.play(*moves_to(1))
    await evening.clock.advance(1)
    assert column(await evening.scored(1), "progress", "ms") == [(1, LAST_CALL_MS - 1)]


async def test_a_held_break_waits_but_not_for_a_host_who_has_left(evening):
    [ann] = await evening.open("Ann", rounds=3)
    host, clock = evening.host, evening.clock
    await evening.round(1, {ann: 1})
    await host.send("hold")
    await ann.expect("tournament", held=True)
    await clock.advance(2 * BREAK_MS)
    await host.send("hold", held=False)
    await ann.expect("tournament", held=False, next_at=clock.now + BREAK_MS)
    await host.send("hold")
    await ann.expect("tournament", held=True)
    host.cut()
    await clock.advance(HOLD_MS)
    await evening.dealt(ann)


async def test_someone_who_is_removed_is_out_of_the_standings_for_good(evening, servers):
    [ann] = await evening.open("Ann")
    bo = await evening.entrant("Bo", await servers())
    await evening.start(ann, bo)
    await bo.play(*moves_to(4))
    assert await evening.host.refused("remove", id=evening.host.id) == "unknown_player"
    await evening.host.send("remove", id=bo.id)
    assert (await bo.expect("left"))["reason"] == "removed"
    assert await bo.refused("enter", code=evening.code) == "not_allowed"
    await evening.run(ann, 1)
    assert column(await evening.scored(1), "name", "points") == [("Ann", 1000)]


async def test_someone_who_is_removed_is_first_answered_for_their_move_in_flight(evening):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.start(ann, bo)
    async with move_in_flight(evening.server, bo):
        await evening.host.send("remove", id=bo.id)

    assert (await bo.expect("left"))["reason"] == "removed"
    assert [each["n"] for each in bo.of_type("moved")] == [1]


async def test_finishing_in_a_round_makes_it_the_last(evening):
    [ann] = await evening.open("Ann", rounds=5)
    await evening.start(ann)
    await ann.play(*moves_to(1))
    await evening.host.send("finish")
    await ann.expect("snapshot", deadline=evening.clock.now + LAST_CALL_MS)
    await evening.clock.advance(LAST_CALL_MS)
    assert column(await ann.expect("tournament", phase="finished"), "rounds") == [([1000],)]
    assert await evening.host.refused("start") == "race_over"
    assert await evening.host.refused("enter", code=evening.code) == "race_over"


async def test_finishing_in_a_break_ends_it_now(evening):
    [ann] = await evening.open("Ann", rounds=5)
    await evening.round(1, {ann: 1})
    await evening.host.send("finish")
    assert (await ann.expect("tournament", phase="finished"))["round"] == 1


async def test_finishing_before_the_start_calls_it_off(evening):
    [ann] = await evening.open("Ann")
    await evening.host.send("finish")
    for player in (evening.host, ann):
        assert (await player.expect("left"))["reason"] == "expired"
    assert await ann.refused("enter", code=evening.code) == "unknown_code"


async def test_leaving_before_the_start_withdraws_on_every_device(evening):
    ann, bo = await evening.open("Ann", "Bo")
    phone = await evening.entrant(token=ann.token)
    await bo.ask("left", "leave", keep_seat=True)
    await ann.ask("left", "leave")
    assert (await phone.expect("left"))["reason"] == "left"
    assert await phone.refused("enter", code=evening.code, resume=True) == "not_seated"
    await beats(evening.server)
    assert column(await evening.table(), "name") == [("Bo",)]


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"rounds": 31}, "too_many_rounds"),
        ({"rounds": 0}, "bad_message"),
        ({"variants": []}, "bad_message"),
        ({"variants": ["tripeaks", "chess"]}, "unknown_variant"),
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 61}, "bad_name"),
        ({"break_ms": 999}, "bad_message"),
        ({"starts_at": 5}, "bad_date"),
        ({"starts_at": 10**18}, "bad_date"),
        ({"club": "nosuchclub"}, "unknown_club"),
    ],
)
async def test_bad_options_are_refused_by_name(evening, options, refusal):
    host = await evening.guest()
    assert await host.refused("create_tournament", **TERMS | options) == refusal


async def test_a_player_and_an_address_can_make_only_so_many(evening, servers):
    server = await servers(tournaments_per_player=2, tournaments_per_address=3)
    for allowed, who in ((2, "You"), (1, "Your address")):
        host = await evening.guest(server=server)
        for _ in range(allowed):
            await host.ask("tournament", "create_tournament", **TERMS)
            await host.settle()
        error = await host.ask("error", "create_tournament", **TERMS)
        assert error["code"] == "too_many_tournaments"
        assert error["message"].startswith(f"{who} can make")
