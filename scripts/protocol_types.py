"""Rewrites the two files that follow from the protocol's models. Run it after changing one.

./dev run python -m scripts.protocol_types
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeAlias

from samedeal_protocol.schema import schema

ROOT = Path(__file__).resolve().parents[1]
SCHEMA_FILE = ROOT / "docs" / "protocol.schema.json"
TYPES_FILE = ROOT / "client" / "web" / "protocol.d.ts"

Schema: TypeAlias = dict[str, Any]

_HEADER = """\
/** The wire format. `python -m scripts.protocol_types` writes this file; don't edit it. */
// prettier-ignore
declare namespace Wire {
"""
_ANY_STRING = "(string & {})"  # a plain `string` would swallow the known values
_PLAIN = {
    "string": "string",
    "integer": "number",
    "number": "number",
    "boolean": "boolean",
    "null": "null",
}


def declarations(protocol: Schema) -> str:
    """A TypeScript type for each definition in the schema."""
    definitions = protocol["$defs"]
    requests = set(map(_type, definitions["Request"]["oneOf"]))
    types = (
        f"  type {name} = {_declared(definition, is_request=name in requests)};\n"
        for name, definition in definitions.items()
    )
    return f"{_HEADER}{''.join(types)}}}\n"


def _declared(definition: Schema, *, is_request: bool) -> str:
    if "properties" not in definition:
        return _type(definition)
    lines = []
    for name, field in definition["properties"].items():
        # The server writes its defaults out, all but null.
        filled_in = not is_request and field.get("default") is not None
        mark = "" if filled_in or name in definition.get("required", ()) else "?"
        lines.append(f"    {name}{mark}: {_type(field)};\n")
    return f"{{\n{''.join(lines)}  }}"


def _type(node: Schema) -> str:
    match node:
        case {"$ref": str(path)}:
            return path.rpartition("/")[2]
        case {"anyOf": options} | {"oneOf": options}:
            return _union(map(_type, options))
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return _union(map(json.dumps, values))
        case {"x-known": values}:
            return _union([*map(json.dumps, values), _ANY_STRING])
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            each = _type(item)
            return f"({each})[]" if " | " in each else f"{each}[]"
        case {"additionalProperties": dict(value)}:
            return f"Record<string, {_type(value)}>"
        case {"type": str(name)} if name in _PLAIN:
            return _PLAIN[name]
    raise ValueError(f"no TypeScript type for {node}")


def _union(types: Iterable[str]) -> str:
    return " | ".join(types)


if __name__ == "__main__":
    SCHEMA_FILE.write_text(json.dumps(schema(), indent=1) + "\n")
    TYPES_FILE.write_text(declarations(schema()))
    print(f"Wrote {SCHEMA_FILE} and {TYPES_FILE}")
