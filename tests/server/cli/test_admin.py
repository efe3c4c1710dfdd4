"""`samedeal admin` takes the same care of a store as a server does."""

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


def test_an_older_store_is_migrated_first(store, admin):
    store.command("SET", keys.FORMAT, 1)
    assert admin("log").exit_code == 0
    assert store.command("GET", keys.FORMAT) == b"%d" % VERSION
