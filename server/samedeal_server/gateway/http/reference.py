"""The API's reference page, drawn from its OpenAPI description. It needs no script."""

import re
from html import escape
from typing import Any, TypeAlias

_Schema: TypeAlias = dict[str, Any]

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Samedeal API</title><link rel="stylesheet" href="/reference.css">
<h1>Samedeal API</h1>
<p>{about} Every route is a GET. A failure has a 4xx or 5xx status and a
<a href="#Problem">Problem</a>. Send a token as <code>Authorization: Bearer TOKEN</code>.
For programs there is <a href="/api/openapi.json">openapi.json</a>.</p>
<h2>Routes</h2>{routes}<h2>Models</h2>{models}</html>"""


def page(api: _Schema) -> str:
    routes = (_route(path, item["get"]) for path, item in api["paths"].items())
    models = (_model(name, model) for name, model in api["components"]["schemas"].items())
    return _PAGE.format(about=_text(api["info"]), routes="".join(routes), models="".join(models))


def _route(path: str, route: _Schema) -> str:
    [(media, answer)] = route["responses"]["200"]["content"].items()
    gives = _type(answer["schema"]) if media == "application/json" else escape(media)
    rows = [(each["name"], each["schema"]) for each in route.get("parameters", ())]
    return f"<h3><code>{escape(path)}</code></h3><p>{_text(route)} Gives {gives}.</p>{_table(rows)}"


def _model(name: str, model: _Schema) -> str:
    rows = [*model.get("properties", {}).items()]
    return f'<h3 id="{escape(name)}">{escape(name)}</h3><p>{_text(model)}</p>{_table(rows)}'


def _table(rows: list[tuple[str, _Schema]]) -> str:
    cells = (f"<th>{escape(name)}<td>{_type(each)}<td>{_text(each)}" for name, each in rows)
    return f"<table><tr>{'<tr>'.join(cells)}</table>" if rows else ""


def _type(schema: _Schema) -> str:
    if "$ref" in schema:
        name = escape(schema["$ref"].rpartition("/")[2])
        return f'<a href="#{name}">{name}</a>'
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " or ".join(map(_type, choices))
    if values := schema.get("enum") or schema.get("x-known"):
        return ", ".join(f"<code>{escape(str(value))}</code>" for value in values)
    if "prefixItems" in schema:
        return f"[{', '.join(map(_type, schema['prefixItems']))}]"
    if "items" in schema:
        return f"list of {_type(schema['items'])}"
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"map of {_type(values)}"
    return escape(schema.get("type", "any"))


def _text(schema: _Schema) -> str:
    return re.sub(r"`(.+?)`", r"<code>\1</code>", escape(schema.get("description", "")))
