"""Against a scripted server: what a real one cannot be made to say on cue."""

import asyncio
import contextlib
import json

import pytest
from websockets.asyncio.server import serve

from harness.ports import free_port
from samedeal_client import Client, Refusal, Unreachable
from samedeal_client.connection.pace import back_off
from tests.client.races import board_after

WELCOME = {
    "type": "welcome", "player": {"id": "p", "name": "Ann"}, "token": "secret", "now": 0,
    "games": [], "messages_per_second": 1000, "message_burst": 1000,
}  # fmt: skip
ROOM = dict.fromkeys(["undo", "hints", "sealed", "listed", "rated", "seed_chosen"], False)


def snapshot(code="AAAAAA"):
    return {
        "type": "snapshot", "code": code, "variant": "tripeaks", "seq": 1, "phase": "racing",
        "commitment": "", "role": "player", "goal": 28, "now": 0,
        "room": ROOM | {"kind": "solo", "seats": 1},
        "players": [{"id": "p", "name": "Ann", "progress": 0, "ready": True}],
        "you": {"n": 0, "board": board_after([]).model_dump(), "legal": ["d"], "also": []},
    }  # fmt: skip


def moved(n):
    return {"type": "moved", "n": n, "legal": ["d"], "also": [], "change": {}, "progress": 0}


def error(code, **more):
    return {"type": "error", "code": code, "message": f"It is {code}.", **more}


def echoing(id, replies):
    """The last reply has the id, or else an `ok` after it does."""
    if replies and isinstance(replies[-1], int):
        return replies
    if not replies or replies[-1]["type"] == "snapshot":
        replies = [*replies, {"type": "ok"}]
    return [*replies[:-1], replies[-1] | {"request_id": id}]


@contextlib.asynccontextmanager
async def scripted(**answers):
    """For each type of request, its successive answers: lists of frames and close codes."""
    heard = []
    usual = {"hello": [WELCOME], "ping": [{"type": "pong", "now": 0}], "join": [snapshot()]}

    async def converse(socket):
        async for frame in socket:
            heard.append(request := json.loads(frame))
            kind, id = request["type"], request.pop("request_id", None)
            replies = answers[kind].pop(0) if answers.get(kind) else usual[kind]
            for reply in replies if id is None or kind == "hint" else echoing(id, replies):
                if isinstance(reply, int):
                    return await socket.close(reply)
                await socket.send(json.dumps(reply))
        return None

    async with serve(converse, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}", heard


async def test_unknown_types_and_fields_are_ignored():
    news = [{"type": "fireworks"}, snapshot() | {"weather": "fine"}]
    async with scripted(join=[news]) as (url, _), Client(url) as client:
        assert (await client.join("AAAAAA")).legal == ["d"]


async def test_a_refusal_keeps_a_code_that_is_newer_than_the_client():
    async with scripted(join=[[error("moon_is_full")]]) as (url, _), Client(url) as client:
        with pytest.raises(Refusal, match="It is moon_is_full") as refused:
            await client.join("AAAAAA")
    assert refused.value.code == "moon_is_full"


async def test_a_snapshot_of_the_old_race_is_not_taken_for_the_answer():
    joins = [
        [snapshot()],
        [snapshot(), snapshot("BBBBBB")],
        [snapshot("BBBBBB"), error("room_full")],
    ]
    async with scripted(join=joins) as (url, _), Client(url) as client:
        await client.join("AAAAAA")
        assert (await client.join("BBBBBB")).code == "BBBBBB"
        with pytest.raises(Refusal, match="room_full"):
            await client.join("CCCCCC")


async def test_a_store_outage_is_a_dropped_connection_and_not_a_refusal():
    moves = [[error("store_unavailable", n=1), 1013], [moved(1)]]
    async with scripted(move=moves) as (url, heard), Client(url, name="Ann") as client:
        await client.join("AAAAAA")
        assert await client.move("d") == 1
    first, second = (request for request in heard if request["type"] == "hello")
    assert second == {"type": "hello", "protocol": 2, "token": "secret", "tab": first["tab"]}
    assert {"type": "join", "code": "AAAAAA", "resume": True, "enter": True} in heard


async def test_a_request_made_while_offline_is_sent_on_return():
    script = scripted(done=[[1012], []], create=[[snapshot("BBBBBB")]])
    async with script as (url, _), Client(url) as client:
        done = asyncio.create_task(client.done())
        await client.until(lambda: not client.online)
        assert (await client.create("tripeaks")).code == "BBBBBB"
        await done


async def test_a_token_that_is_refused_on_return_ends_every_wait():
    script = scripted(hello=[[WELCOME], [error("bad_token", request="hello")]], move=[[1012]])
    async with script as (url, _), Client(url) as client:
        await client.join("AAAAAA")
        waits = await asyncio.gather(client.move("d"), client.finished(), return_exceptions=True)
    assert [refused.code for refused in waits] == ["bad_token", "bad_token"]


async def test_a_full_server_is_named_as_the_cause():
    async with scripted(hello=[[error("server_full"), 1013]]) as (url, _):
        with pytest.raises(Unreachable, match="It is server_full"):
            await Client(url).connect()


async def test_a_port_with_no_server_is_reported_at_once():
    with pytest.raises(Unreachable, match=r"Cannot reach http://127.0.0.1:\d+: nothing is listen"):
        await Client(f"127.0.0.1:{free_port()}").connect()


async def test_closing_ends_the_requests_in_flight_and_refuses_more():
    async with scripted(hint=[[]]) as (url, _), Client(url) as client:
        hint = asyncio.create_task(client.hint())
        await client.ping()
    for request in (hint, client.ping()):
        with pytest.raises(Unreachable, match="closed"):
            await request


def test_waits_between_tries_are_random_and_grow_to_a_ceiling():
    first, late = ([back_off(failures) for _ in range(100)] for failures in (0, 5000))
    assert len(set(first)) > 90
    assert max(first) < min(late) <= max(late) <= 5


async def test_a_client_that_was_never_connected_says_so():
    with pytest.raises(Unreachable, match="not connected yet"):
        await Client(f"127.0.0.1:{free_port()}").ping()
