import pytest

from samedeal_protocol.schema import schema
from scripts.protocol_types import TYPES_FILE, declarations


def test_the_browsers_types_are_the_models():
    assert TYPES_FILE.read_text() == declarations(schema()), "run python -m scripts.protocol_types"


def test_a_field_that_the_generator_cannot_describe_stops_it():
    protocol = schema()
    protocol["$defs"]["Pong"]["properties"]["now"] = {"not": {"type": "string"}}
    with pytest.raises(ValueError, match="no TypeScript type"):
        declarations(protocol)
