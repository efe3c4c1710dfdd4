"""What a log line holds, and what it never does."""

import json
import logging

import pytest

from samedeal_server.logs import JsonFormatter
from samedeal_server.store.errors import StoreError

SEED = 2**127 + 12345


def line_for(message, error=None, **fields):
    exc_info = error and (type(error), error, error.__traceback__)
    facts = {"name": "samedeal_server", "levelname": "INFO", "msg": message, "exc_info": exc_info}
    return JsonFormatter().format(logging.makeLogRecord(facts | fields))


def test_facts_are_fields_of_one_json_line():
    line = json.loads(line_for("closed", code="K7QXM2", moves=31))
    assert (line["level"], line["message"]) == ("info", "closed")
    assert (line["code"], line["moves"]) == ("K7QXM2", 31)


def test_a_players_text_cannot_end_the_line_or_steer_a_terminal():
    name = "Zoë\n\x1b[2J\x9b\u2028"
    line = line_for("renamed", player=name)
    assert line.isascii() and line.isprintable()
    assert json.loads(line)["player"] == name


@pytest.mark.parametrize(
    "line",
    [
        line_for("hello", token="hunter2"),
        line_for("hello", request={"type": "hello", "Token": "hunter2"}),
        line_for("cannot reach redis://user:hunter2@127.0.0.1:6379"),
        line_for("store", urls=["unix:///store.sock?password=hunter2&db=1"]),
        line_for("failed", ValueError("cannot parse 'hunter2'")),
        line_for("failed", StoreError("cannot reach rediss://:hunter2@127.0.0.1")),
        line_for("Exception in callback greet('hunter2')", name="asyncio"),
        line_for(f"dealt {SEED}"),
        line_for("dealt", number=SEED),
    ],
    ids=range(9),
)
def test_tokens_passwords_and_seeds_are_hidden(line):
    assert "hunter2" not in line
    assert str(SEED) not in line


def test_an_exception_gives_its_type_place_and_cause():
    try:
        raise StoreError("the store is full") from KeyError("key")
    except StoreError as error:
        first, cause = json.loads(line_for("failed", error))["exceptions"]
    assert (first["type"], first["message"]) == ("StoreError", "the store is full")
    assert "test_logs.py" in first["stack"][0]
    assert cause["type"] == "KeyError"
