"""The JSON Schema of the protocol. `python -m samedeal_protocol.schema` prints it."""

import json
from functools import reduce
from operator import or_
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter

from samedeal_protocol import PROTOCOL, api, tournaments
from samedeal_protocol.base import Envelope, Model
from samedeal_protocol.replay import Replay
from samedeal_protocol.replies import REPLIES
from samedeal_protocol.requests import REQUESTS

_TOURNAMENT_BODIES = (
    tournaments.TournamentTable,
    tournaments.Tournaments,
    tournaments.TournamentRecords,
)


def schema() -> dict[str, Any]:
    bodies: Any = reduce(or_, [*_models_of(api), *_TOURNAMENT_BODIES])
    roots: dict[str, TypeAdapter[Any]] = {
        "Request": REQUESTS,
        "Reply": REPLIES,
        "ReplayFile": TypeAdapter(Replay),
        "HttpBody": TypeAdapter(bodies),
    }
    made, shared = TypeAdapter.json_schemas(
        [(name, "validation", adapter) for name, adapter in roots.items()]
    )
    definitions = shared["$defs"]
    for definition in definitions.values():
        # A model fills its own type in, but on the wire it must be there.
        if "type" in definition.get("properties", ()):
            definition["required"] = ["type", *definition.get("required", ())]
    envelope = Envelope.model_json_schema()["properties"]
    for reply in made["Reply", "validation"]["oneOf"]:
        definitions[reply["$ref"].rpartition("/")[2]]["properties"] |= envelope
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Samedeal protocol {PROTOCOL}",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in roots],
        "$defs": definitions | {name: made[name, "validation"] for name in roots},
    }


def _models_of(module: ModuleType) -> list[type[Model]]:
    models = (each for each in vars(module).values() if isinstance(each, type))
    return [model for model in models if model.__module__ == module.__name__]


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
