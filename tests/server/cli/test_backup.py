"""`samedeal backup` and `samedeal restore`, with real games in the store."""

import asyncio
import io
import os
import shutil
import subprocess

import pytest

from harness.processes import SAMEDEAL, ServeProcess, environment, run_samedeal
from harness.stores import RedisCluster
from samedeal_server.store import keys
from samedeal_server.store.backup import check
from samedeal_server.store.embedded import EmbeddedStore
from samedeal_server.store.format import VERSION
from tests.support.games import finish, quick_match, secret_seed, winning_line
from tests.support.sockets import get, poll


def succeed(*arguments):
    run = run_samedeal(*arguments)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def refusal(*arguments):
    run = run_samedeal(*arguments)
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    return line


async def play_a_rated_race_and_a_daily(server, store_url, ann, bob):
    """Returns the paths that show the outcome, once it has reached them."""
    rated = await quick_match(None, ann, bob)
    await ann.play(*winning_line("tripeaks", await secret_seed(store_url, rated)))
    await ann.expect("finished")
    await bob.enter("daily", variant="tripeaks")
    await bob.play(*winning_line("tripeaks", await secret_seed(store_url, bob.code))[:8])
    await finish(bob)
    daily = f"/api/daily/tripeaks/{bob.snapshot['room']['date']}?field=all"  # both were marked
    await poll(lambda: get(server, daily), lambda reply: reply.json["entries"])
    profiles = [f"/api/players/{player.id}" for player in (ann, bob)]
    for profile in profiles:
        await poll(lambda at=profile: get(server, at), lambda reply: rated.encode() in reply.body)
    replay = f"/api/replays/{rated}"
    return [
        *profiles,
        daily,
        daily.replace("daily", "weekly"),
        "/api/ladder/tripeaks?field=all",
        replay,
    ]


async def pages(server, paths):
    replies = {path: await get(server, path) for path in paths}
    assert {reply.status for reply in replies.values()} == {200}
    return {path: reply.json for path, reply in replies.items()}


@pytest.mark.slow
async def test_backup_wipe_and_restore_give_the_same_site_on_any_store(tmp_path, connect):
    data, file = tmp_path / "data", tmp_path / "backup.jsonl"
    async with ServeProcess("--data-dir", data) as server:
        ann, bob = await connect(server, name="Zoë"), await connect(server, name="李")
        async with EmbeddedStore(data) as private:
            paths = await play_a_rated_race_and_a_daily(server, private.url, ann, bob)
        await ann.enter("create", variant="yukon", seats=1)
        await ann.play(ann.legal[0])
        before = await pages(server, paths)
        assert "Saved" in await asyncio.to_thread(succeed, "backup", file, "--data-dir", data)
    shutil.rmtree(data)

    with RedisCluster(tmp_path / "cluster") as cluster:
        for where in (("--data-dir", data), ("--redis-url", cluster.url)):
            assert "Restored" in succeed("restore", file, *where)
            async with ServeProcess(*where) as server:
                assert await pages(server, paths) == before
                back = await connect(server, token=ann.token)
                await back.enter("join", code=ann.code)
                assert (back.id, back.n, back.legal) == (ann.id, 1, ann.legal)
            assert "already holds" in refusal("restore", file, *where)


@pytest.fixture
def backup(store, tmp_path):
    with store.client() as client:
        client.set(keys.FORMAT, VERSION)
        client.set("sd:key", "value")
    succeed("backup", tmp_path / "backup.jsonl", "--redis-url", store.url)
    return tmp_path / "backup.jsonl"


def test_restore_reads_standard_input(backup, store):
    store.flush()
    command = [*SAMEDEAL, "restore", "-", "--redis-url", store.url]
    subprocess.run(command, input=backup.read_bytes(), env=environment(), check=True)
    with store.client() as client:
        assert client.get("sd:key") == b"value"


def back_up_to(output, *where, cwd=None):
    command = [*SAMEDEAL, "backup", "-", *where]
    return subprocess.run(
        command, stdout=output, stderr=subprocess.PIPE, env=environment(), cwd=cwd
    )


def test_a_dash_puts_the_backup_and_nothing_else_on_standard_output(backup, store, tmp_path):
    run = back_up_to(subprocess.PIPE, "--redis-url", store.url, cwd=tmp_path)
    assert (run.returncode, run.stderr) == (0, b"Saved 1 keys to standard output.\n")
    assert check(io.BytesIO(run.stdout)) == 1
    assert [*tmp_path.iterdir()] == [backup]


def test_a_backup_that_fails_puts_nothing_on_standard_output(store):
    run = back_up_to(subprocess.PIPE, "--redis-url", store.url)
    assert (run.returncode, run.stdout) == (1, b"")
    assert b"no Samedeal data" in run.stderr


def test_a_pipe_that_nobody_reads_fails_the_backup(backup, store):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        run = back_up_to(pipe, "--redis-url", store.url)
    assert (run.returncode, run.stderr) == (
        1,
        b"Error: Cannot write standard output: Broken pipe.\n",
    )


def test_a_cut_off_file_is_refused_before_any_store_is_made(backup, tmp_path):
    backup.write_bytes(backup.read_bytes()[:-10])
    assert "cut off" in refusal("restore", backup, "--data-dir", tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_mistyped_data_directory_does_not_replace_a_good_backup(backup, tmp_path):
    good = backup.read_bytes()
    assert "no store in" in refusal("backup", backup, "--data-dir", tmp_path / "typo")
    assert backup.read_bytes() == good
    assert not (tmp_path / "typo").exists()


def test_a_file_that_cannot_be_written_is_named(backup, store, tmp_path):
    line = refusal("backup", tmp_path / "absent/backup.jsonl", "--redis-url", store.url)
    assert "absent/backup.jsonl: No such file or directory" in line
