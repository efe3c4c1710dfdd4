import json
import re
from pathlib import Path
from typing import get_args

import pytest

from samedeal_protocol.base import Model
from samedeal_protocol.boards import Change, UnknownView
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import ErrorCode, Refusal
from samedeal_protocol.replies import REPLIES, AnyReply
from samedeal_protocol.requests import AnyRequest
from samedeal_protocol.schema import schema

DOCS = Path(__file__).parents[2] / "docs"


def test_the_published_schema_is_the_models():
    assert json.loads((DOCS / "protocol.schema.json").read_text()) == schema()


def test_every_message_and_error_is_documented():
    manual = "".join(page.read_text() for page in DOCS.rglob("*.md"))
    types = [each.model_fields["type"].default for each in get_args(AnyRequest | AnyReply)]
    assert [name for name in (*types, *get_args(ErrorCode)) if f"`{name}" not in manual] == []


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
        parts = [field.annotation for field in annotation.model_fields.values()]
    else:
        parts = get_args(annotation)
    for part in parts:
        yield from models_in(part)


def test_a_message_that_leaves_out_its_nulls_requires_no_field_that_may_be_null():
    inside = {part for each in models_in(AnyReply) if each.sparse for part in models_in(each)}
    assert [
        (model.__name__, name)
        for model in inside
        for name, field in model.model_fields.items()
        if field.is_required() and type(None) in get_args(field.annotation)
    ] == []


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


def test_unknown_values_of_any_set_leave_the_rest_of_a_message_whole():
    board = {"kind": "hexagons", "cells": [1, 2]}
    seat = {"id": "a", "name": "Ann", "progress": 3, "ready": True, "status": "napping"}
    room = dict.fromkeys(["undo", "hints", "sealed", "listed", "rated", "seed_chosen"], False)
    sent = {
        "type": "snapshot",
        "code": "K7QXM2",
        "variant": "hexagons",
        "seq": 1,
        "phase": "interval",
        "commitment": "c",
        "players": [seat | {"bot": "champion"}],
        "you": {"n": 0, "board": board, "legal": ["x"], "also": ["shuffle"]},
        "role": "umpire",
        "room": room | {"kind": "relay", "seats": 2, "difficulty": "fiendish"},
        "goal": 9,
        "now": 1,
    }
    snapshot = REPLIES.validate_json(json.dumps(sent))
    assert snapshot.model_dump(exclude_unset=True) == sent
    assert Change(stock=1).applied_to(snapshot.you.board) == UnknownView(**board)
    left = '{"type": "left", "code": null, "reason": "eclipse", "message": "Look up."}'
    assert REPLIES.validate_json(left).reason == "eclipse"


def test_no_message_from_the_server_holds_a_closed_set():
    definitions = schema()["$defs"]
    asked = {each.__name__ for each in get_args(AnyRequest)}
    told = {name: each for name, each in definitions.items() if name not in asked}
    closed = re.compile(r'(?<!"not": {)"enum"')
    assert [name for name, each in told.items() if closed.search(json.dumps(each))] == []
