"""A short fuzz run, and proof that it leaves nothing out and would notice a crash."""

import ast
import logging
import random
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import pytest

from bench.faults.servers import crashes
from bench.fuzz import replays
from bench.fuzz.notes import Notes
from bench.fuzz.outlook import Circle, Outlook
from bench.fuzz.paths import QUERY, ROUTES
from bench.fuzz.requests import Wishes
from bench.fuzz.run import fuzz_run
from samedeal_protocol.requests import REQUESTS, AnyRequest
from samedeal_server import gateway
from samedeal_server.gateway.http import api, embeds, pages, tournaments
from samedeal_server.logs import JsonFormatter

GATEWAY = Path(gateway.__file__).parent
# Each module that matches on a path, and the part of the path that it is not shown.
MATCHERS = {"assets": "", "unfurl": "", "embeds": "embed/"}  # they take a path apart themselves


@pytest.mark.slow
async def test_bad_input_crashes_nothing_and_spoils_no_other_race():
    notes = await fuzz_run(seed=1, frames=5000)
    assert notes.findings == []
    assert notes.bystanders
    assert notes.replies.keys() >= {"moved", "finished", "left", "queued", "tournament"}
    assert notes.replies.keys() >= {"club", "credentials", "passkey_options"}
    assert notes.refusals.keys() >= {"bad_json", "bad_message", "out_of_order", "not_started"}
    assert notes.statuses.keys() >= {"200", "400", "404"}
    assert notes.verdicts["spoiled ones parsed"]


def test_every_field_of_every_request_is_sent():
    requests, sent = Wishes(random.Random(1), Notes(), Circle()), set()
    for _ in range(5000):
        wish = requests.any(Outlook(0))
        kind = type(REQUESTS.validate_python(wish))
        sent |= {(kind, name) for name in wish}
    assert sent == {(kind, name) for kind in get_args(AnyRequest) for name in kind.model_fields}


def path_patterns(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Match) and "path" in ast.unparse(node.subject):
            yield from (ast.unparse(case.pattern) for case in node.cases)


def fits(pattern, path):
    found = []
    exec(f"match path:\n case {pattern}: found.append(path)", {"path": path, "found": found})
    return bool(found)


def test_every_route_and_every_query_field_is_asked_for():
    sources = {file.stem: file.read_text() for file in GATEWAY.glob("http/*.py")}
    patterns = {name: found for name, text in sources.items() if (found := [*path_patterns(text)])}
    assert patterns.keys() == MATCHERS.keys()
    for name, start in MATCHERS.items():
        paths = [each.removeprefix(start).split("/") for each in ROUTES if each.startswith(start)]
        assert [each for each in patterns[name] if not any(fits(each, p) for p in paths)] == []
    fields = set()
    for start, module in ("/api", api), ("/api", tournaments), ("/embed", embeds), ("", pages):
        paths = [f"/{each}".removeprefix(start) for each in ROUTES if f"/{each}".startswith(start)]
        for route in module.router.routes:
            assert any(map(route.path_regex.match, paths)), route.path
            fields |= {each.name for each in route.dependant.query_params}
    assert fields == QUERY.keys()


def test_an_exception_in_a_servers_log_is_a_finding():
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (KeyError, KeyError(), None)})
    [finding] = crashes(SimpleNamespace(output=JsonFormatter().format(record)))
    assert "KeyError" in finding


def test_a_replay_that_crashes_the_reader_is_a_finding(monkeypatch):
    monkeypatch.setattr(replays, "read_replay", lambda file: 1 / 0)
    notes = Notes()
    replays.fuzz_replays(random.Random(1), notes, [b'{"version": 1}'], count=1)
    assert "ZeroDivisionError" in notes.findings[0]
