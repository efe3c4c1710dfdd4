"""`samedeal admin` takes the same care of a store as a server does."""

import time

import pytest
from click.testing import CliRunner

from samedeal_server.cli import main
from samedeal_server.store import keys
from samedeal_server.store.format import VERSION


@pytest.fixture
def admin(store):
    return lambda *words: CliRunner().invoke(main, ["admin", *words, "--redis-url", store.url])


def test_a_mistyped_folder_is_named_and_not_made(tmp_path):
    result = CliRunner().invoke(main, ["admin", "log", "--data-dir", str(tmp_path / "typo")])
    assert result.exit_code == 1 and "There is no store in" in result.output
    assert not (tmp_path / "typo").exists()


def test_a_newer_store_is_refused(store, admin):
    store.command("SET", keys.FORMAT, VERSION + 1)
    assert "run the newer release" in admin("log").output


def test_nothing_is_written_while_an_older_release_runs(store, admin):
    store.command("SET", keys.FORMAT, 1)
    store.command("ZADD", keys.PROCESSES, (time.time() + 600) * 1000, "0ddba11")
    refused = admin("words", "--reset")
    assert refused.exit_code == 1 and "An older release runs" in refused.output
    assert admin("words").exit_code == 0
    assert store.command("GET", keys.FORMAT) == b"1"


def test_the_first_write_after_it_has_stopped_raises_the_format(store, admin):
    store.command("SET", keys.FORMAT, 1)
    store.command("ZADD", keys.PROCESSES, 1, "0ddba11")
    assert "The store is upgraded" in admin("words", "--reset").output
    assert store.command("GET", keys.FORMAT) == b"%d" % VERSION
    assert store.command("ZCARD", keys.PROCESSES) == 0
