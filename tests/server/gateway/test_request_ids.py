"""A request with a `request_id` gets exactly one reply that echoes it."""

import pytest

from tests.support.games import finish, gather, start_race, stock


async def answer(player, type, request_id=7, **fields):
    await player.settle()
    player.heard.clear()
    await player.send(type, request_id=request_id, **fields)
    while "request_id" not in (reply := await player.next()):
        pass
    await player.settle()
    assert [each["request_id"] for each in player.heard if "request_id" in each] == [request_id]
    return reply


@pytest.mark.parametrize("request_id", [0, 2**53 - 1, 'a "name"'])
async def test_an_answer_echoes_the_id_as_it_was_sent(server, connect, request_id):
    assert (await answer(await connect(server), "ping", request_id))["type"] == "pong"


async def test_a_clubs_id_and_a_requests_id_do_not_collide(server, connect):
    ann = await connect(server)
    club = await answer(ann, "create_club", name="Office")
    assert (await answer(ann, "open_club", id=club["id"]))["id"] == club["id"]


async def test_of_two_replies_only_the_last_has_the_id(server, connect):
    assert (await answer(await connect(server), "replace_link"))["type"] == "private_link"


async def test_ok_follows_a_snapshot_which_nobody_gets_with_an_id(pair):
    ann, bo = pair
    await gather(ann, bo)
    assert (await answer(ann, "ready"))["type"] == "ok"
    assert ann.heard[0]["players"][0]["ready"]
    await bo.expect("snapshot", lambda snapshot: snapshot["players"][0]["ready"])
    assert not [each for each in bo.heard if "request_id" in each]


async def test_a_request_that_changes_nothing_is_answered(server, connect):
    ann = await connect(server)
    await stock(server)
    assert (await answer(ann, "unfollow"))["type"] == "ok"
    assert (await answer(ann, "follow", variant="tripeaks"))["type"] == "ok"
    await start_race(None, ann)
    await finish(ann)
    assert (await answer(ann, "done"))["type"] in ("ok", "error")


@pytest.mark.parametrize(
    ("type", "fields", "code"),
    [
        ("teleport", {}, "unknown_type"),
        ("join", {}, "bad_message"),
        ("join", {"code": "AAAAAA"}, "unknown_code"),
        ("start", {}, "not_seated"),
        ("move", {"n": 1, "move": "d"}, "not_seated"),
    ],
)
async def test_an_error_echoes_the_id(server, connect, type, fields, code):
    assert (await answer(await connect(server), type, **fields))["code"] == code


@pytest.mark.parametrize("request_id", [-1, 1.5, True, "", "x" * 65, [1]])
async def test_an_id_that_cannot_be_echoed_is_refused(server, connect, request_id):
    error = await (await connect(server)).ask("error", "ping", request_id=request_id)
    assert "request_id" in error["message"] and "request_id" not in error


async def test_moves_and_slow_requests_echo_theirs(server, connect):
    ann = await connect(server)
    await start_race(None, ann)
    assert (await answer(ann, "move", n=1, move="d"))["type"] == "moved"
    assert (await answer(ann, "move", n=2, move="p0"))["code"] == "illegal_move"
    assert "request_id" not in await ann.play("d")
    assert (await answer(ann, "hint"))["type"] == "hinted"


async def test_a_request_over_the_rate_limit_is_answered_once(servers, connect):
    ann = await connect(await servers(messages_per_second=1, message_burst=3))
    for id in range(6):
        await ann.send("ping", request_id=id)
    replies = [await ann.next() for _ in range(6)]
    assert [reply["request_id"] for reply in replies] == [*range(6)]
    assert replies[-1]["code"] == "rate_limited"
