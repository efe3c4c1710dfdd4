"""Going first in a room or a challenge, and what each player is shown."""

import asyncio
import json

import pytest

from harness.deals import SEED
from samedeal_server.race.going_first import WAIT_MS
from tests.server.services.modes.going_first import steps
from tests.server.services.modes.going_first.steps import host_first, reach, run
from tests.support.games import begin, line_to, win_at
from tests.support.sockets import get


async def race_it(clock, player, code):
    assert (await player.enter("join", code=code))["phase"] == "countdown"
    await begin(clock, player)


def rival(message):
    return message["players"][0]


async def test_a_friend_is_asked_before_their_clock_starts(server, clock, ann, bo):
    code = await host_first(ann, time_limit_ms=90_000)
    await run(clock, ann)
    offer = await bo.ask("run_offered", "join", code=code, enter=False)
    assert (offer["player"]["name"], offer["time_limit_ms"]) == ("Ann", 90_000)
    await clock.advance(WAIT_MS // 2)
    await race_it(clock, bo, code)
    result = await run(clock, bo, 3)
    assert result == await ann.expect("finished", pending=False)
    assert [(each["id"], each["rating"]) for each in result["standings"]] == [
        (bo.id, None),
        (ann.id, None),
    ]
    assert await steps.waiting_runs(server) == 0


async def test_the_recording_moves_when_it_did_and_shows_nothing_else(
    server, connect, clock, ann, bo
):
    code = await host_first(ann)
    await reach(clock, ann, 1, 10_000)
    first_ms = 10_000 * ann.n
    await reach(clock, ann, 4, 10_000)
    end_ms = 10_000 * ann.n
    await ann.ask("finished", "done")

    await race_it(clock, bo, code)
    await clock.advance(first_ms - 1)
    bo = await connect(server, token=bo.token)
    before = rival(await bo.enter("join", code=code))
    assert (before["progress"], before["best"], before["status"]) == (0, 0, "playing")
    await clock.advance(1)
    moved = rival(await bo.expect("progress"))
    assert (moved["progress"], moved["ms"], moved["status"]) == (1, first_ms, "playing")
    await clock.advance(end_ms - first_ms)
    ended = rival(await bo.expect("progress"))
    assert (ended["progress"], ended["through"], ended["through_ms"]) == (4, "done", end_ms)
    for message in (*bo.of_type("snapshot"), *bo.of_type("progress")):
        assert not {"board", "shape", "timeline"} & rival(message).keys()
        assert '"seed"' not in json.dumps(message)


async def test_a_takers_first_snapshot_is_the_same_however_the_run_ended(clock, ann, bo):
    seen = []
    for wins in (True, False):
        code = await host_first(ann)
        await (win_at(clock, ann, 100) if wins else run(clock, ann))
        await race_it(clock, bo, code)
        seen.append((bo.snapshot["seq"], rival(bo.snapshot) | {"recorded_at": None}))
    assert seen[0] == seen[1]


async def test_nothing_of_the_deal_is_shown_until_the_close(server, connect, clock, ann, bo):
    await ann.enter("create", variant="tripeaks", listed=True)
    fan = await connect(server)
    code = (await fan.enter("watch", code=ann.code))["code"]
    await ann.enter("go_first")
    await fan.expect("left", reason="sealed")
    assert [each["phase"] for each in fan.of_type("snapshot")] == ["lobby"]

    async def is_sealed():
        for player in (ann, fan):
            for request in ("watch", "ghost", "analyse"):
                assert await player.refused(request, code=code) == "sealed"
        assert (await get(server, f"/api/replays/{code}")).json["code"] == "sealed"
        assert (await get(server, "/api/live")).json["races"] == []

    await is_sealed()
    await run(clock, ann)
    await is_sealed()
    await race_it(clock, bo, code)
    await is_sealed()
    assert await fan.refused("join", code=code) == "room_full"
    assert await ann.refused("carry_on") == "not_finished"


async def test_the_first_player_can_neither_watch_nor_help(server, connect, clock, ann, bo):
    code = await host_first(ann)
    await run(clock, ann)
    await race_it(clock, bo, code)
    await reach(clock, bo, 1)
    await ann.send("react", reaction="oops")
    await ann.settle()
    again = await connect(server, token=ann.token)
    await again.enter("join", code=code)
    await again.expect("finished", pending=True)
    await bo.settle()
    assert bo.id not in json.dumps(ann.heard + again.heard) and not bo.of_type("reacted")


async def test_a_friend_who_comes_while_the_first_still_plays_has_their_own_clock(
    servers, server, connect, clock, ann
):
    code, bo = await host_first(ann, time_limit_ms=100_000), await connect(await servers())
    await clock.advance(50_000)
    await race_it(clock, bo, code)
    await clock.advance(10_000)
    await ann.play(*line_to(1))
    await clock.advance(37_000)
    await ann.expect("finished", pending=True)
    assert await ann.refused("move", n=ann.n + 1, move="d") == "you_are_through"
    await clock.advance(52_999)
    await bo.play(*line_to(2))
    await clock.advance(1)
    result = await bo.expect("finished")
    assert [(each["id"], each["ms"]) for each in result["standings"]] == [
        (bo.id, 99_999),
        (ann.id, 63_000),
    ]
    await steps.verified_replay(server, code)


async def test_nobody_is_hurried_or_beaten_early_by_a_recording(clock, ann, bo):
    code = await host_first(ann)
    await win_at(clock, ann, 100)
    await race_it(clock, bo, code)
    for _ in range(2):  # long enough to be asked, and then to be through, in a live race
        await clock.advance(65_000)
        await bo.settle()
    result = await win_at(clock, bo, 100)
    assert [each["won"] for each in result["standings"]] == [True, True]
    assert "idle_at" not in json.dumps(bo.heard)


async def test_of_two_friends_at_once_on_two_servers_one_is_seated(
    servers, connect, clock, ann, bo
):
    code, cy = await host_first(ann), await connect(await servers())
    await run(clock, ann)
    await asyncio.gather(*(each.send("join", code=code) for each in (bo, cy)))
    answers = await asyncio.gather(bo.next(), cy.next())
    assert sorted(each.get("phase", each["code"]) for each in answers) == ["countdown", "room_full"]


async def test_a_blocked_player_cannot_take_a_friends_run(clock, ann, bo):
    code = await host_first(ann)
    await ann.ask("blocks", "block", player=bo.id)
    for enter in (True, False):
        assert await bo.refused("join", code=code, enter=enter) == "not_allowed"


@pytest.mark.parametrize("options", [{"seats": 3}, {"first_to": 2}, {"bots": ["regular"]}])
async def test_only_a_single_race_for_two_with_an_empty_seat_can_be_begun(ann, options):
    await ann.enter("create", variant="tripeaks", seed=str(SEED), **options)
    assert await ann.refused("go_first") == "not_allowed"


async def test_two_keep_a_series_going_without_being_online_together(
    server, connect, clock, ann, bo
):
    async def back(player):
        await clock.advance(WAIT_MS // 2)
        return await connect(server, token=player.token)

    async def offer_to(player, kind):
        items = (await player.ask("inbox", "open_inbox"))["items"]
        [offer] = [each for each in items if each["kind"] == kind]
        assert offer["recorded"] and not offer["urgent"]
        return offer["code"]

    await ann.enter("challenge", player=bo.id, variant="tripeaks")
    await ann.enter("go_first")
    await run(clock, ann)
    await ann.ask("left", "leave")

    bo = await back(bo)
    await race_it(clock, bo, first := await offer_to(bo, "challenge"))
    await run(clock, bo, 3)
    await bo.enter("rematch")
    second = (await bo.enter("go_first"))["code"]
    await run(clock, bo, 3)
    await bo.ask("left", "leave")

    ann = await back(ann)
    assert await (await connect(server)).refused("join", code=second) == "room_full"
    assert await offer_to(ann, "rematch") == second
    assert (await ann.enter("join", code=first, latest=True))["code"] == first
    await ann.expect("rematch_offered", code=second, recorded=True)
    await ann.enter("rematch")
    await begin(clock, ann)
    await run(clock, ann)
    [score] = (await get(server, f"/api/players/{bo.id}", bo.bearer)).json["rivals"]
    assert (score["id"], score["wins"], score["losses"]) == (ann.id, 2, 0)


async def test_a_challenge_can_be_declined_after_the_challenger_went_first(server, clock, ann, bo):
    await ann.enter("challenge", player=bo.id, variant="tripeaks")
    await ann.enter("go_first")
    await run(clock, ann)
    assert (await bo.ask("inbox", "decline", code=ann.code))["items"] == []
    await ann.expect("left", reason="declined")
    assert await server.services.store.runs.of(ann.id) == []
