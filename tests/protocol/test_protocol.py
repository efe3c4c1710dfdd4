import json
from pathlib import Path
from typing import get_args

import pytest

from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import ErrorCode, Refusal
from samedeal_protocol.replies import REPLIES, AnyReply
from samedeal_protocol.requests import AnyRequest
from samedeal_protocol.schema import schema

DOCS = Path(__file__).parents[2] / "docs"


def test_the_published_schema_is_the_models():
    assert json.loads((DOCS / "protocol.schema.json").read_text()) == schema()


def test_every_message_and_error_is_documented():
    manual = (DOCS / "protocol.md").read_text()
    types = [each.model_fields["type"].default for each in get_args(AnyRequest | AnyReply)]
    assert [name for name in (*types, *get_args(ErrorCode)) if f"`{name}" not in manual] == []


def test_fields_of_a_later_release_are_ignored():
    assert REPLIES.validate_json('{"type": "pong", "now": 1, "mood": "fine"}').now == 1


@pytest.mark.parametrize(
    "text",
    [
        " k7-qx m2 ",
        "K7QXM2",
        "ｋ７ｑｘｍ２",
        "https://example.org/r/k7qxm2?from=chat",
        "x/watch/K7QXM2/",
    ],
)
def test_a_code_is_read_as_people_type_it(text):
    assert parse_code(text) == "K7QXM2"


@pytest.mark.parametrize("text", ["", "K7QXM", "K7QXM22", "K7QXM0", "{K7QX}*"])
def test_what_is_not_a_code_is_refused(text):
    with pytest.raises(Refusal, match="six letters and digits"):
        parse_code(text)
