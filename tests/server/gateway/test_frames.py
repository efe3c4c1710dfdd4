import pytest
from websockets.frames import Frame, Opcode

from samedeal_protocol.replies import Error
from samedeal_server.gateway.connection import framed
from tests.support.games import start_race


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("{", "bad_json"),
        ("", "bad_json"),
        ('{"type": "rename", "name": "\\ud800"}', "bad_json"),
        (b'{"type": "ping"}', "binary_frame"),
        ('{"type": "teleport"}', "unknown_type"),
        ('{"type": 7}', "unknown_type"),
        ("[]", "bad_message"),
        ("null", "bad_message"),
        ("{}", "bad_message"),
        ('{"type": "move", "n": "1", "move": "d"}', "bad_message"),
        ('{"type": "move", "n": 0, "move": "d"}', "bad_message"),
        ('{"type": "move", "n": true, "move": "d"}', "bad_message"),
        ('{"type": "move", "n": 1, "move": "d\\nclosed {}"}', "illegal_move"),
        ("[" * 2000, "too_deep"),
    ],
)
async def test_a_bad_frame_gets_a_named_error_and_disturbs_no_race(server, connect, frame, code):
    ann = await connect(server)
    await start_race(None, ann)
    await ann.socket.send(frame)
    error = await ann.next()
    assert (error["type"], error["code"]) == ("error", code) and error["message"]
    assert (await ann.play("d"))["n"] == 1


async def test_a_malformed_move_is_refused_with_its_n_and_the_field_at_fault(server, connect):
    error = await (await connect(server)).ask("error", "move", n=3)
    assert (error["n"], error["request"]) == (3, "move") and "move: Field" in error["message"]


async def test_a_connection_survives_a_wrong_hello(server, connect):
    known = await connect(server)
    ann = await connect(server, hello=False)
    assert await ann.refused("create", variant="tripeaks") == "hello_first"
    assert await ann.refused("hello", protocol=3) == "bad_protocol"
    for token in ("", "nonsense", f"{known.id}.{'A' * 22}", "李" * 33):
        assert await ann.refused("hello", protocol=2, token=token) == "bad_token"
    await ann.hello(token=f" https://example.org/me#token={known.token} ", unknown="ignored")
    assert (ann.id, ann.token) == (known.id, known.token)


@pytest.mark.parametrize(
    "name", ["<b>", "=1+1", "Zoë", "李", "🃏", "👩‍👩‍👧", "🫨", "می‌خواهم", "a{b}:c *"]
)
async def test_a_name_shows_as_typed(server, connect, name):
    ann = await connect(server, name=f" {name} ")
    await start_race(None, ann)
    await ann.send("done")
    assert (await ann.expect("finished"))["standings"][0]["name"] == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("   ", "can be seen"),
        ("\u200b\u200d", "can be seen"),
        ("\u3164", "can be seen"),
        ("\u2800", "can be seen"),
        ("\u0301\ufe0f", "can be seen"),
        ("a\u202eb", "U+202E"),
        ("a\u200bb", "U+200B"),
        ("\x1b[31mred", "U+001B"),
        ("two\nlines", "U+000A"),
    ],
)
async def test_an_invisible_or_controlling_name_is_refused_with_the_reason(
    server, connect, name, reason
):
    ann = await connect(server, hello=False)
    error = await ann.ask("error", "hello", protocol=2, name=name)
    assert error["code"] == "bad_name" and reason in error["message"]
    await ann.hello()
    assert await ann.refused("rename", name=name) == "bad_name"


async def test_a_new_name_shows_in_the_race_at_once_and_never_reads_as_a_card(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    assert (await ann.ask("welcome", "rename", name="JD"))["player"]["name"] == "JD"
    assert (await bo.expect("snapshot"))["players"][0]["name"] == "JD."


@pytest.mark.parametrize("size", [124, 125, 126, 127, 65_535, 65_536])
def test_a_frame_of_any_size_is_what_the_library_would_send(size):
    message = Error(code="bad_json", message="")
    message.message = "x" * (size - len(message.encode()))
    assert len(message.encode()) == size
    assert framed(message) == Frame(Opcode.TEXT, message.encode()).serialize(mask=False)
