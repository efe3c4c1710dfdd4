"""`serve` and `restore` refuse a Redis that could lose what it has acknowledged."""

import shlex

import pytest

from harness.processes import ServeProcess, run_samedeal
from harness.stores import RedisCluster, RedisServer, Sentinel
from harness.waiting import wait_until
from samedeal_server.store.checks import permissions
from samedeal_server.store.checks.durability import risks
from samedeal_server.store.redis.link import open_link

BY_DEFAULT = {"SAMEDEAL_ACCEPT_DATA_LOSS": ""}


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path / "store") as store:
        yield store
        store.kill()  # it will not stop while it writes its first log


async def risks_of(url):
    async with open_link(url) as link:
        return await risks(link.topology)


def mend(store, advice):
    """Run the first command that was printed."""
    words = shlex.split(next(line for line in advice.splitlines() if "redis-cli" in line))
    assert words[:5] == ["redis-cli", "-h", "127.0.0.1", "-p", str(store.port)]
    store.command(*words[5:])


@pytest.mark.slow
async def test_a_stock_redis_is_refused_untouched_until_it_is_mended_or_accepted(store):
    store.command("CONFIG", "SET", "appendonly", "no", "appendfsync", "everysec")
    run = run_samedeal("serve", "--port", 0, "--redis-url", store.url, env=BY_DEFAULT)
    assert (run.returncode, run.stdout) == (1, "")
    assert "--accept-data-loss" in run.stderr and store.command("DBSIZE") == 0
    async with ServeProcess("--redis-url", store.url, "--accept-data-loss", env=BY_DEFAULT):
        pass
    mend(store, run.stderr)
    async with ServeProcess("--redis-url", store.url, env=BY_DEFAULT):
        pass


@pytest.mark.slow
async def test_a_backup_is_taken_from_a_lossy_redis_but_not_restored_to_one(
    server, store, tmp_path
):
    store.command("CONFIG", "SET", "maxmemory-policy", "allkeys-lru")
    file, other = tmp_path / "backup.jsonl", ("--redis-url", f"{store.url}/1")
    assert run_samedeal("backup", file, "--redis-url", store.url, env=BY_DEFAULT).returncode == 0
    assert "noeviction" in run_samedeal("restore", file, *other, env=BY_DEFAULT).stderr
    assert "db1" not in store.client().info("keyspace")
    run = run_samedeal("restore", file, *other, "--accept-data-loss", env=BY_DEFAULT)
    assert "Restored" in run.stdout


@pytest.mark.parametrize(
    "setting",
    [
        "appendonly no",
        "appendfsync everysec",
        "no-appendfsync-on-rewrite yes",
        "maxmemory-policy volatile-lru",
    ],
)
async def test_each_unsafe_setting_is_named_with_its_remedy(store, setting):
    store.command("CONFIG", "SET", *setting.split())
    [risk] = await risks_of(store.url)
    assert f"has {setting}." in risk
    mend(store, risk)
    assert await risks_of(store.url) == []


async def test_a_user_that_cannot_read_the_settings_is_told_what_it_needs(store):
    store.command("ACL", "SETUSER", "site", "on", ">hunter2", *permissions.ACL.split())
    url = store.url.replace("//", "//site:hunter2@")
    assert await risks_of(url) == []
    store.command("ACL", "SETUSER", "site", "-config|get")
    [risk] = await risks_of(url)
    assert "hunter2" not in risk
    mend(store, risk)
    assert await risks_of(url) == []


async def test_a_redis_without_config_counts_as_unsafe(tmp_path):
    with RedisServer(tmp_path, flags=["--rename-command", "CONFIG", ""]) as store:
        [risk] = await risks_of(store.url)
    assert "does not let its settings be read" in risk


@pytest.mark.slow
async def test_every_primary_of_a_cluster_is_checked(tmp_path):
    with RedisCluster(tmp_path) as cluster:
        for node in cluster.nodes:
            node.command("CONFIG", "SET", "appendfsync", "no")
            [risk] = await risks_of(cluster.url)
            mend(node, risk)


@pytest.mark.slow
async def test_a_replica_that_sentinel_may_promote_is_checked_while_it_lives(store, tmp_path):
    with RedisServer(tmp_path / "replica", durable=False) as replica:
        replica.follow(store)
        with Sentinel(tmp_path / "sentinel", store) as sentinel:
            wait_until(sentinel.knows_replicas, "the sentinel to find the replica")
            [risk] = await risks_of(sentinel.store_url)
            assert f"replica at 127.0.0.1:{replica.port} has appendonly no" in risk
            replica.kill()
            assert await risks_of(sentinel.store_url) == []
            store.command("CONFIG", "SET", "appendfsync", "no")
            [risk] = await risks_of(sentinel.store_url)
            mend(store, risk)
