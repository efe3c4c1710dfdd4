import errno
import os
import stat

import pytest

from samedeal_client.terminal.players import Players, PlayersFileError
from samedeal_client.terminal.visit import sign_in


def test_each_server_has_its_own_player_in_a_private_file(tmp_path):
    path = tmp_path / "new" / "players.json"
    Players(path).remember("http://one", "a")
    Players(path).remember("http://two", "b")
    assert [Players(path).tokens(f"http://{host}") for host in ("one", "two", "three")] == [
        ["a"],
        ["b"],
        [],
    ]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"http://one": 1}', b"\xff\xfe"])
def test_a_damaged_file_is_never_overwritten(tmp_path, damage):
    path = tmp_path / "players.json"
    path.write_bytes(damage)
    with pytest.raises(PlayersFileError, match="is damaged"):
        Players(path).remember("http://one", "a")
    assert path.read_bytes() == damage


def test_a_full_disk_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    players = Players(tmp_path / "players.json")
    players.remember("http://one", "a")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(PlayersFileError, match="No space left"):
        players.remember("http://one", "b")
    assert (players.tokens("http://one"), list(tmp_path.iterdir())) == (["a"], [players.path])


async def test_a_token_that_the_server_does_not_know_is_kept_behind_a_new_one(server, tmp_path):
    players = Players(tmp_path / "players.json")
    players.remember(server.url, "from-another-store")
    async with await sign_in(server.url, players) as first:
        assert players.tokens(server.url) == [first.token, "from-another-store"]
    async with await sign_in(server.ws_url, players) as second:
        assert second.player == first.player


async def test_a_player_remembered_at_127_0_0_1_is_the_same_at_localhost(server, clients, tmp_path):
    ann, players = await clients(server.url), Players(tmp_path / "players.json")
    players.remember(server.url, ann.token)
    for url in (f"localhost:{server.port}", server.url):
        async with await sign_in(url, players) as client:
            assert client.player == ann.player
    assert players.tokens(f"http://localhost:{server.port + 1}") == []
    assert players.tokens(f"http://localhost.example:{server.port}") == []
