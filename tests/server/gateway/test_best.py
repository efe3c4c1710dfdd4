"""What a screen needs to show what the result will say."""

import pytest

from harness.deals import SEED, winning_line
from samedeal_server.gateway.fanout import spectators
from tests.support.games import finish, line_to, start_race


def seat(message, player):
    return next(each for each in message["players"] if each["id"] == player.id)


def bests(client):
    """Each seat's best and its time, worked out as the protocol says."""
    found = {}
    for message in client.heard:
        if "best_ms" in message:
            found[client.id] = message["progress"], message["best_ms"]
        for each in message.get("players", ()):
            if "best" in each:
                found[each["id"]] = each["best"], each["best_ms"]
            elif "ms" in each and each["progress"] > found[each["id"]][0]:
                found[each["id"]] = each["progress"], each["ms"]
    return found


@pytest.mark.parametrize("sealed", [False, True])
async def test_everyone_can_tell_the_standings_before_the_close(
    pair, server, connect, clock, sealed, monkeypatch
):
    monkeypatch.setattr(spectators, "SMALL", 0)  # so that a frame stands for many moves
    ann, bo = pair
    fan, late = await connect(server), await connect(server)
    code = await start_race(clock, ann, bo, sealed=sealed)
    await fan.enter("watch", code=code)
    await clock.advance(1000)
    await bo.play(*line_to(5))
    await clock.advance(1000)
    for n, move in enumerate([*line_to(10), *["undo"] * 10], 1):
        await ann.send("move", n=n, move=move)
    await ann.send("done")
    for each in (ann, bo, fan):
        await each.expect("progress", lambda news: seat(news, ann).get("through") == "done")
    await late.enter("watch", code=code)

    assert seat(late.snapshot, ann)["progress"] < 5
    for each in (ann, bo, fan, late):
        assert bests(each) == {ann.id: (10, 2000), bo.id: (5, 1000)}
    assert not any("best" in each for news in bo.of_type("progress") for each in news["players"])
    await bo.send("done")
    assert (await bo.expect("finished", ending="through"))["standings"][0]["id"] == ann.id


async def test_a_race_that_reaches_its_limit_says_that_time_ran_out(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo, time_limit_ms=9000)
    await clock.advance(2000)
    await ann.ask("progress", "done")
    await clock.advance(8000)
    await bo.expect("finished", ending="time")
    ends = [(each["through"], each["through_ms"]) for each in bo.snapshot["players"]]
    assert (bo.snapshot["ending"], ends) == ("time", [("done", 2000), ("time", 9000)])


async def test_a_race_that_a_win_cuts_short_says_so(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await ann.play(*winning_line("tripeaks", SEED))
    await bo.expect("finished", ending="decided")
    assert [each["through"] for each in bo.snapshot["players"]] == ["won", "beaten"]


async def test_the_result_says_that_a_bot_played_on(server, connect, clock):
    ann = await connect(server)
    await start_race(clock, ann, bots=["beginner"])
    await ann.play(*line_to(3))
    await finish(ann)
    assert [each.get("played_on") for each in ann.snapshot["players"]] == [None, True]
