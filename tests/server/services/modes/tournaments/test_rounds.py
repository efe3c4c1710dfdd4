"""A tournament from its first entry to its podium."""

import asyncio

import pytest

from samedeal_server.race.absence import GONE_MS
from tests.server.services.modes.tournaments.evening import (
    BREAK_MS,
    LIMIT_MS,
    beats,
    column,
    moves_to,
)
from tests.support.sockets import get, poll


async def test_entrants_are_carried_from_round_to_round_and_their_points_add_up(evening, servers):
    ann, bo = await evening.open("Ann", "Bo")
    cy = await evening.entrant("Cy", await servers())
    first = await evening.round(1, {ann: 3, bo: 2, cy: 1})
    assert column(first, "name", "points") == [("Ann", 1000), ("Bo", 667), ("Cy", 334)]

    await evening.clock.advance(BREAK_MS)
    await evening.dealt(ann, bo, cy)
    assert cy.snapshot["room"]["round"] == 2
    for player, progress in ((ann, 0), (bo, 4), (cy, 2)):
        await evening.run(player, progress)

    last = await cy.expect("tournament", phase="finished")
    assert column(last, "name", "place", "rounds", "rose") == [
        ("Bo", 1, [667, 1000], 1),
        ("Ann", 2, [1000, 0], -1),
        ("Cy", 3, [334, 500], 0),
    ]
    assert last["you"]["standing"]["place"] == 3
    for row in (await evening.table())["standings"]:
        for run in row["runs"]:
            assert (await get(evening.server, f"/api/replays/{run['code']}")).status == 200


async def test_a_round_closes_at_its_time_limit_and_counts_the_best_of_each_run(evening):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.start(ann, bo)
    await evening.clock.advance(5000)
    await ann.play(*moves_to(2), "undo")
    await bo.play(*moves_to(1))
    live = await bo.expect("tournament", lambda each: each.get("current", {}).get("field") == 2)
    assert (live["you"]["status"], live["you"]["run"]["place"]) == ("playing", 2)
    assert await bo.refused("rematch") == "not_finished"

    await evening.clock.advance(LIMIT_MS - 5000)
    await ann.expect("finished")
    result = await ann.expect("tournament", phase="break")
    assert column(result, "name", "progress", "ms") == [("Ann", 2, 5000), ("Bo", 1, 5000)]
    assert await ann.refused("move", n=ann.n + 1, move="d") == "race_over"
    assert await ann.refused("rematch") == "not_allowed"


async def test_one_who_comes_back_after_the_close_is_told_that_the_race_is_over(evening):
    ann, bo = await evening.open("Ann", "Bo")
    assert await ann.refused("done") == "not_seated"
    await evening.round(1, {ann: 2, bo: 1})
    await ann.ask("left", "leave", keep_seat=True)
    await ann.ask("tournament", "enter", code=evening.code, resume=True)
    assert await ann.refused("move", n=ann.n + 1, move="d") == "race_over"
    assert await ann.refused("done") == "race_over"


async def test_one_who_comes_back_just_as_the_round_closes_plays_the_next(evening, monkeypatch):
    async def hold_until_the_close(*seat):
        monkeypatch.undo()
        race = await races.hold(*seat)
        await evening.clock.advance(LIMIT_MS)
        await evening.scored(1)
        closed.set()
        return race

    ann, bo = await evening.open("Ann", "Bo")
    await bo.ask("left", "leave", keep_seat=True)
    await evening.start(ann)
    races, closed = evening.server.services.tournaments.races, asyncio.Event()
    monkeypatch.setattr(races, "hold", hold_until_the_close)
    await bo.send("enter", code=evening.code, resume=True)
    await asyncio.wait_for(closed.wait(), 30)
    await evening.start(ann, bo)
    assert bo.snapshot["room"]["round"] == 2 and not bo.of_type("error")


async def test_the_clock_runs_from_the_release_for_one_who_comes_late(evening):
    ann, bo = await evening.open("Ann", "Bo")
    bo.cut()
    await evening.start(ann)
    await evening.clock.advance(20_000)
    bo = await evening.entrant(token=bo.token)
    await evening.dealt(bo)
    assert bo.snapshot["start"] == ann.snapshot["start"] == evening.clock.now - 20_000
    assert bo.snapshot["deadline"] == ann.snapshot["deadline"]
    await evening.run(bo, 1)
    await evening.run(ann, 0)
    assert column(await evening.scored(1), "name", "ms")[0] == ("Bo", 20_000)


async def test_someone_who_enters_during_a_round_plays_from_the_next(evening):
    [ann] = await evening.open("Ann")
    await evening.start(ann)
    late = await evening.guest("Late")
    told = await late.ask("tournament", "join", code=evening.code.lower())
    assert (told["you"]["status"], told["you"]["first_round"], told["total"]) == ("waiting", 2, 2)
    await evening.run(ann, 1)
    await evening.scored(1)
    assert not late.of_type("snapshot")
    table = await evening.round(2, {ann: 1, late: 2})
    assert column(table, "name", "rounds") == [("Ann", [1000, 500]), ("Late", [0, 1000])]


async def test_a_reload_resumes_the_round_on_any_server_by_either_code(evening, servers):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.start(ann, bo)
    await ann.play(*moves_to(2))
    for request, code in (("enter", evening.code), ("join", ann.code)):
        ann.cut()
        before, ann = ann, await evening.guest(server=await servers(), token=ann.token, tab="t")
        await ann.ask("tournament", request, code=code)
        await evening.dealt(ann)
        assert (ann.code, ann.n) == (before.code, before.n)
    await ann.ask("finished", "done")
    await evening.run(bo, 1)
    assert column(await evening.scored(1), "name", "progress") == [("Ann", 2), ("Bo", 1)]


async def test_a_second_tab_takes_the_seat_and_a_reconnection_does_not_take_it_back(evening):
    [bo] = await evening.open("Bo")
    ann = await evening.entrant("Ann", tab="one")
    await evening.start(ann, bo)
    other = await evening.entrant(token=ann.token, tab="two")
    await evening.dealt(other)
    assert (await ann.expect("left"))["reason"] == "replaced"
    assert await ann.refused("enter", code=evening.code, resume=True) == "seat_taken"
    await other.play(*moves_to(1))
    assert (await evening.table())["total"] == 2


async def test_an_entrant_holds_the_round_open_until_gone_for_a_minute(evening):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.start(ann, bo)
    await bo.play(*moves_to(2))
    await evening.run(ann, 1)
    await evening.pass_time(GONE_MS)  # still connected, and thinking
    bo.cut()
    await beats(evening.server)
    await evening.pass_time(GONE_MS - 1)
    await beats(evening.server)
    assert (await evening.table())["phase"] == "round"
    await evening.pass_time(1)
    assert column(await evening.scored(1), "name", "points") == [("Bo", 1000), ("Ann", 500)]


@pytest.mark.slow
async def test_time_with_no_server_up_does_not_count_as_being_gone(evening, servers):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.start(ann, bo)
    await evening.run(ann, 1)
    await evening.server.stop()
    await evening.clock.advance(GONE_MS + 30_000)
    evening.server = await servers()
    await evening.entrant(token=ann.token)
    await evening.pass_time(GONE_MS - 2000)
    await beats(evening.server)
    assert (await evening.table())["phase"] == "round"
    await evening.pass_time(2000)
    await evening.scored(1)


async def test_one_who_leaves_keeps_their_points_and_is_not_waited_for(evening):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.start(ann, bo)
    await bo.play(*moves_to(2))
    assert (await bo.ask("left", "leave"))["code"] == evening.code
    await evening.run(ann, 1)
    await evening.scored(1)
    table = await evening.round(2, {ann: 1})
    assert column(table, "name", "rounds") == [("Ann", [500, 1000]), ("Bo", [1000, 0])]


async def test_it_starts_at_its_time_and_runs_to_the_end_with_nobody_connected(evening):
    ann, bo = await evening.open("Ann", "Bo", rounds=5, starts_at=evening.clock.now + 10_000)
    evening.host.cut()
    await evening.clock.advance(10_000)
    await evening.dealt(ann, bo)
    await ann.play(*moves_to(1))
    ann.cut(), bo.cut()

    async def later():
        await evening.pass_time(10_000)
        return await evening.table()

    table = await poll(later, lambda table: table["phase"] == "finished")
    # Two rounds in a row with an empty field end it.
    assert column(table, "name", "rounds") == [("Ann", [1000, 0, 0]), ("Bo", [0, 0, 0])]


async def test_a_knockout_keeps_the_better_half_and_the_rest_stay_to_watch(evening):
    ann, bo, cy, di = await evening.open("Ann", "Bo", "Cy", "Di", format="knockout", rounds=5)
    first = await evening.round(1, {ann: 3, bo: 2, cy: 1, di: 0})
    assert (first["current"]["cut"]["place"], first["current"]["cut"]["survivors"]) == (2, 2)
    late = await evening.guest()
    assert await late.refused("enter", code=evening.code) == "already_started"
    assert not (await late.ask("tournament", "join", code=evening.code, latest=True))["entered"]
    await evening.round(2, {ann: 1, bo: 2})
    end = await cy.expect("tournament", phase="finished")
    assert column(end, "name", "out") == [("Bo", None), ("Ann", 2), ("Cy", 1), ("Di", 1)]
    assert end["you"]["status"] == "out"
    assert {each["room"]["round"] for each in cy.of_type("snapshot")} == {1}


async def test_the_games_are_played_in_turn_on_the_hosts_terms(evening):
    [ann] = await evening.open("Ann", variants=["TriPeaks ", "yukon"], undo=False)
    await evening.stock(1, 1, variant="yukon")
    await evening.start(ann)
    await ann.play("d")
    assert await ann.refused("move", n=2, move="undo") == "not_allowed"
    await ann.ask("finished", "done")
    assert (await evening.scored(1))["next_variant"] == "yukon"
    await evening.start(ann)
    assert ann.snapshot["variant"] == "yukon"


async def test_a_crowd_at_two_doors_fills_the_places_and_no_more(evening, servers):
    evening.server, other = await servers(max_entrants=25), await servers()
    await evening.open()
    crowd = [await evening.guest(server=(evening.server, other)[n % 2]) for n in range(40)]

    async def enter(player):
        await player.send("enter", code=evening.code)
        return (await player.next()).get("code")

    answers = await asyncio.gather(*map(enter, crowd))
    assert (answers.count(evening.code), answers.count("tournament_full")) == (25, 15)
    assert (await evening.table())["total"] == 25


async def test_a_new_name_shows_in_the_list_of_those_who_are_in(evening):
    [ann] = await evening.open("Ann")
    await ann.ask("welcome", "rename", name="Annie")
    await evening.host.expect(
        "tournament", newest=[{"id": ann.id, "name": "Annie", "machine": False}]
    )
