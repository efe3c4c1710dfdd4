"""Analyses over the wire, trying again from a position, and the profile's mistakes."""

import pytest

from harness.deals import winning_line
from harness.waiting import eventually
from samedeal_protocol.replay import Replay
from samedeal_server.race.replay import verify
from samedeal_server.services.solving.turns import Claim, Urgency
from samedeal_server.store.results.mistakes import MOST_KEPT, StoredMistake
from tests.support.games import finish, play_daily, start_race, stock
from tests.support.sockets import get

SEED = "2"  # its fourth draw is a mistake
DRAWS = ["d"] * 23


async def lose(clock, player):
    code = await start_race(clock, player, seed=SEED)
    await player.play(*DRAWS)
    await finish(player)
    return code


async def profile(server, player, own=True):
    return (await get(server, f"/api/players/{player.id}", player.bearer if own else None)).json


async def win_from(player, analysis):
    await player.play(*(step["move"] for step in analysis["lines"][-1]["steps"]))
    return await player.expect("finished")


@pytest.fixture
async def loser(server, connect, clock):
    """A player who has drawn the whole stock, and the analysis that they asked for."""
    ann = await connect(server)
    code = await lose(clock, ann)
    return ann, await ann.ask("analysed", "analyse", code=code)


async def test_a_mistake_is_kept_for_its_player_and_ticked_by_a_win_from_there(server, loser):
    ann, analysis = loser
    code, n, before = analysis["code"], analysis["last_winnable"], await profile(server, ann)
    assert analysis["foreseeable"] and analysis["lost_at"] == n + 1
    assert [(m["code"], m["n"], m["solved"]) for m in before["mistakes"]] == [(code, n, False)]
    assert not (await profile(server, ann, own=False))["mistakes"]

    retry = await ann.enter("retry", code=code, n=n)
    assert {"kind": "practice", "carries_on": code, "retried_at": n}.items() <= retry[
        "room"
    ].items()
    assert (retry["you"]["n"], retry["you"]["board"]) == (n, analysis["lines"][-1]["board"])
    finished = await win_from(ann, analysis)
    verify(Replay.model_validate((await get(server, f"/api/replays/{finished['replay']}")).json))
    assert "last_winnable" not in await ann.ask("analysed", "analyse", code=retry["code"])

    await ann.ask("analysed", "analyse", code=code)  # which must not take the tick away
    before["mistakes"][0]["solved"] = True
    assert await profile(server, ann) == before  # and the win counts for nothing else
    assert (await get(server, "/api/me", ann.bearer)).json["mistakes"] == before["mistakes"]


async def test_a_retry_that_is_lost_or_won_from_further_back_ticks_nothing(server, loser):
    ann, analysis = loser
    code, n, before = analysis["code"], analysis["last_winnable"], await profile(server, ann)
    await ann.enter("retry", code=code, n=n)
    await ann.play("d")
    await finish(ann)
    assert (await ann.ask("analysed", "analyse", code=ann.code))["lost_at"] == n + 1
    await ann.enter("carry_on")
    await ann.play(*["undo"] * (n + 1), *winning_line("tripeaks", SEED))
    await get(server, f"/api/replays/{(await ann.expect('finished'))['replay']}")  # settles it
    assert n > 0 and await profile(server, ann) == before


async def test_a_retry_is_opened_once_and_goes_on_at_another_server(servers, connect, loser):
    ann, analysis = loser
    first = await ann.enter("retry", code=analysis["code"], n=3)
    assert (await ann.enter("retry", code=analysis["code"], n=3))["code"] == first["code"]
    await ann.play("d")
    back = await connect(await servers(), token=ann.token)
    assert (await back.enter("join", code=first["code"]))["you"]["n"] == 4
    again = await back.enter("retry", code=analysis["code"], n=3)
    assert again["code"] != first["code"] and again["you"]["board"] == first["you"]["board"]


async def test_a_retry_replaces_those_of_its_run_that_began_there_or_were_never_played(
    server, loser
):
    ann, analysis = loser
    codes = []
    for n, moves in [(1, "d"), (2, ""), (3, "d"), (3, "")]:
        codes.append((await ann.enter("retry", code=analysis["code"], n=n))["code"])
        for move in moves:
            await ann.play(move)
    await ann.settle()
    waiting = (await get(server, "/api/me", ann.bearer)).json["unfinished"]
    assert {game["code"] for game in waiting} == {codes[0], codes[3]}


async def test_only_a_position_of_ones_own_finished_and_open_game_can_be_retried(
    server, connect, clock
):
    ann, bo = await connect(server), await connect(server)
    code = await start_race(clock, ann)
    assert await ann.refused("retry", code=code, n=0) == "not_finished"
    await ann.play(*winning_line("tripeaks"))
    await ann.expect("finished")
    for player, n in ((bo, 0), (ann, ann.n), (ann, ann.n + 1)):
        assert await player.refused("retry", code=code, n=n) == "not_allowed"
    await stock(server, 2)
    await play_daily(clock, ann, 3, 5000)
    assert await ann.refused("retry", code=ann.code, n=0) == "sealed"


async def test_an_analysis_that_somebody_else_asks_for_keeps_no_mistake(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    assert (await bo.ask("analysed", "analyse", code=await lose(clock, ann)))["foreseeable"]
    assert [(await profile(server, each))["mistakes"] for each in (ann, bo)] == [[], []]


async def test_only_the_latest_mistakes_are_kept_and_they_go_with_their_player(server, connect):
    ann, mistakes = await connect(server), server.services.store.mistakes

    async def add(at):
        mistake = StoredMistake(code="ABCDEF", variant="tripeaks", n=1, at=at, solved=False)
        await mistakes.add(ann.id, str(at), mistake)

    for at in (*range(1, MOST_KEPT + 3), 0):
        await add(at)
    assert [each.at for each in await mistakes.of(ann.id)] == [*range(MOST_KEPT + 2, 2, -1)]
    await ann.ask("deleted", "delete_me")
    await add(99)
    assert await mistakes.of(ann.id) == []


async def test_a_crowd_of_analyses_leaves_room_in_the_solvers_queue(servers, connect, clock):
    server = await servers(solver_queue=4)
    crowd, lane = [await connect(server) for _ in range(4)], server.services.solving.slow
    codes = [await lose(clock, player) for player in crowd]
    async with lane.turns.take(Claim()):
        for player, code in zip(crowd, codes, strict=True):
            await player.send("analyse", code=code)
        await eventually(lambda: len(server.services.solving.analyses) == 4, "all to wait")
        assert len(lane.turns) < 4
    for player in crowd:
        await player.expect("analysed")


async def test_an_analysis_is_made_once_tells_its_progress_and_lets_a_race_go_first(
    server, connect, clock
):
    ann, bo, cy = [await connect(server) for _ in range(3)]
    code, lane = await lose(clock, ann), server.services.solving.slow
    async with lane.turns.take(Claim()):
        for player in (ann, bo):
            await player.send("analyse", code=code)
            await player.settle()
        await ann.settle()
        assert len(lane.turns) == 2  # this turn, and one job for both
    # The analysis has begun, and a race's work takes the turn after its first job.
    async with lane.turns.take(Claim(urgency=Urgency.RACE)):
        await ann.settle()
        assert not ann.of_type("analysed")
    analysis = await ann.expect("analysed")
    assert await bo.expect("analysed") == analysis
    percents = [each["percent"] for each in ann.of_type("analysing")]
    assert len(percents) > 1 and percents == sorted(set(percents))
    async with lane.turns.take(Claim()):
        assert await cy.ask("analysed", "analyse", code=code) == analysis
