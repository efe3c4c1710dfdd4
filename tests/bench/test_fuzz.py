"""A short fuzz run, and proof that it would notice a crash."""

import logging
import random
from types import SimpleNamespace

import pytest

from bench.faults.servers import crashes
from bench.fuzz import replays
from bench.fuzz.notes import Notes
from bench.fuzz.run import fuzz_run
from samedeal_server.logs import JsonFormatter


@pytest.mark.slow
async def test_bad_input_crashes_nothing_and_spoils_no_other_race():
    notes = await fuzz_run(seed=1, frames=5000)
    assert notes.findings == []
    assert notes.bystanders
    assert notes.replies.keys() >= {"moved", "finished", "left", "queued", "tournament"}
    assert notes.refusals.keys() >= {"bad_json", "bad_message", "out_of_order", "not_started"}
    assert notes.statuses.keys() >= {"200", "400", "404"}
    assert notes.verdicts["spoiled ones parsed"]


def test_an_exception_in_a_servers_log_is_a_finding():
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (KeyError, KeyError(), None)})
    [finding] = crashes(SimpleNamespace(output=JsonFormatter().format(record)))
    assert "KeyError" in finding


def test_a_replay_that_crashes_the_reader_is_a_finding(monkeypatch):
    monkeypatch.setattr(replays, "read_replay", lambda file: 1 / 0)
    notes = Notes()
    replays.fuzz_replays(random.Random(1), notes, [b'{"version": 1}'], count=1)
    assert "ZeroDivisionError" in notes.findings[0]
