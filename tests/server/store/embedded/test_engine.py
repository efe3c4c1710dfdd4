"""Which engine is chosen, and what happens when there is none."""

import os
import shlex
import sys

import pytest

from samedeal_server.store.embedded import engine
from samedeal_server.store.embedded.engine import Release, find_engine
from samedeal_server.store.errors import StoreError
from tests.support.required import require


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """An empty PATH and cache. Call it to put there a program that announces a version."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(engine.platformdirs, "user_cache_path", lambda name: tmp_path / name)

    def install(name, announcement):
        (folder / name).write_text(f"#!/bin/sh\necho {shlex.quote(announcement)}\n")
        (folder / name).chmod(0o755)
        return folder / name

    return install


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """Stands in for the fetching child, which fails as it does without a network."""
    child = tmp_path / "python"
    child.write_text("#!/bin/sh\necho 'no route to the channel'\nexit 1\n")
    child.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(child))


def test_an_engine_on_the_path_is_used_without_a_fetch(machine, offline):
    path = machine("redis-server", "Redis server v=7.0.15 sha=00000000:0 bits=64")
    assert find_engine() == engine.Engine(path, Release("Redis", (7, 0)))


def test_an_engine_too_old_for_the_data_is_passed_over(machine, offline):
    machine("valkey-server", "Valkey server v=8.1.1")
    newer = machine("redis-server", "Redis server v=8.2.0")
    assert find_engine(Release("Redis", (7, 4))).path == newer


@pytest.mark.slow
def test_valkey_is_fetched_once_when_the_path_has_only_redis_6(machine, tmp_path, capfd):
    machine("redis-server", "Redis server v=6.2.7")
    try:
        fetched = find_engine()
    except StoreError as error:
        require("Could not fetch" not in str(error), f"conda-forge is out of reach: {error}")
        raise
    assert fetched.path == tmp_path / "samedeal/valkey/bin/valkey-server"
    assert fetched.release.family == "Valkey"
    assert "fetching Valkey" in capfd.readouterr().err
    assert find_engine() == fetched
    assert capfd.readouterr() == ("", "")
    assert sorted(os.listdir(tmp_path / "samedeal")) == ["fetch.lock", "valkey"]


def test_a_failed_fetch_gives_its_cause_and_the_ways_forward(machine, offline):
    with pytest.raises(StoreError, match=r"no route to the channel.*--redis-url.*docker compose"):
        find_engine()


def test_nothing_is_fetched_for_data_that_valkey_cannot_read(machine, offline):
    with pytest.raises(StoreError, match=r"Put Redis 8\.0 or later on the PATH"):
        find_engine(Release("Redis", (8, 0)))


@pytest.mark.parametrize(
    ("reader", "writer", "readable"),
    [
        ("Valkey server v=9.1.0", "Valkey 8.0", True),
        ("Valkey server v=8.0.2", "Valkey 9.1", False),
        ("Server v=7.2.5", "Redis 7.2", True),
        ("Valkey server v=9.1.0", "Redis 7.4", False),
        ("Redis server v=8.10.0", "Redis 8.2", True),
        ("Redis server v=8.2.0", "Valkey 8.0", False),
    ],
)
def test_an_engine_reads_only_the_formats_that_it_knows(reader, writer, readable):
    assert Release.parse(reader).can_read(Release.parse(writer)) == readable
