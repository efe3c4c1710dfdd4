"""Backups between real stores of both shapes, and files that must be refused."""

import asyncio
import gzip
import io
from types import SimpleNamespace

import pytest

from harness.stores import RedisCluster, RedisServer
from samedeal_server.store import keys
from samedeal_server.store.backup import BackupError, back_up, check, reading, restore_from
from samedeal_server.store.backup.file import Header, Record, write
from samedeal_server.store.checks.permissions import ACL
from samedeal_server.store.errors import StoreError
from samedeal_server.store.format import VERSION, claim
from samedeal_server.store.redis.link import open_link

YEAR_2100 = 4_102_444_800_123


@pytest.fixture(scope="module")
def engines(tmp_path_factory):
    single = RedisServer(tmp_path_factory.mktemp("single"), durable=False)
    cluster = RedisCluster(tmp_path_factory.mktemp("cluster"), durable=False)
    with single, cluster:
        yield single, cluster


@pytest.fixture
def source(engines):
    """One server, with a key of each type."""
    for engine in engines:
        engine.flush()
    with engines[0].client() as client:
        client.set(keys.FORMAT, VERSION)
        client.set("sd:binary", bytes(range(256)), pxat=YEAR_2100)
        client.set("sd:blank", "")
        client.hset("sd:player:{a}", mapping={"name": 'Zoë "李"\u2028\r\n', b"\xff": b"\x00\xfe"})
        client.hset("sd:player:{a}:results", mapping={f"race{n}": n for n in range(1501)})
        client.rpush("sd:deals", *range(2500, 0, -1))
        client.sadd("sd:{}:set", "x", "y")
        client.zadd("sd:ladder", {"a": 0.1 + 0.2, "b": -(2**53) + 1, "c": float("inf")})
        client.pexpireat("sd:ladder", YEAR_2100)
    return engines[0]


@pytest.fixture
def cluster(engines, source):
    return engines[1]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.jsonl"


async def save(store, file):
    async with open_link(store.url) as link:
        await back_up(link, file)
    return file.read_bytes()


async def load(store, data):
    check(io.BytesIO(data))
    async with open_link(store.url) as link:
        await restore_from(link, io.BytesIO(data))


def contents(store):
    with store.client() as client:
        readers = {
            b"string": client.get,
            b"hash": client.hgetall,
            b"set": client.smembers,
            b"list": lambda key: client.lrange(key, 0, -1),
            b"zset": lambda key: list(map(tuple, client.zrange(key, 0, -1, withscores=True))),
        }
        return {
            key: (readers[client.type(key)](key), client.pexpiretime(key))
            for key in client.scan_iter()
        }


async def test_every_value_and_expiry_survives_a_move_to_a_cluster_and_back(source, cluster, file):
    before = contents(source)
    await load(cluster, await save(source, file))
    assert contents(cluster) == before
    source.flush()
    await load(source, await save(cluster, file))
    assert contents(source) == before


async def test_another_programs_keys_are_neither_saved_nor_in_the_way(source, cluster, file):
    source.command("SET", "shop:basket", "pears")
    with cluster.client() as client:
        client.set("shop:basket", "plums")
        await load(cluster, await save(source, file))
        assert client.get("shop:basket") == b"plums"
    assert b"pears" not in file.read_bytes()


async def test_a_key_that_expired_since_the_backup_stays_expired(cluster):
    data = io.BytesIO()
    record = Record(key="sd:lobby", type="string", expires_at=1000, items=[b"old"])
    write(data, Header(samedeal_backup=1, store_format=VERSION), [record.line()])
    await load(cluster, data.getvalue())
    assert list(contents(cluster)) == [keys.FORMAT.encode()]


async def test_keys_with_one_tag_agree_though_written_during_the_backup(source, cluster, file):
    both = "redis.call('INCR', KEYS[1]) redis.call('INCR', KEYS[2])"

    async def play(link):
        while True:
            await link.call("EVAL", both, 2, "sd:a:{pair}", "sd:z:{pair}")

    source.command("MSET", *(word for n in range(500) for word in (f"sd:m:{{{n}}}", n)))
    source.command("EVAL", both, 2, "sd:a:{pair}", "sd:z:{pair}")
    async with open_link(source.url) as link:
        playing = asyncio.create_task(play(link))
        await load(cluster, await save(source, file))
        playing.cancel()
    restored = contents(cluster)
    assert restored[b"sd:a:{pair}"] == restored[b"sd:z:{pair}"] != (b"1", -1)


async def test_keys_made_changed_or_deleted_after_the_scan_are_saved_so(
    source, cluster, file, monkeypatch
):
    scan = reading.scan

    async def scan_and_then_play(link):
        async for batch in scan(link):
            yield batch
        source.command("HSET", "sd:player:{a}", "tries", 1)
        source.command("HSET", "sd:player:{a}:tries", "K7QXM2", "won")
        source.command("LPOP", "sd:deals")
        source.command("DEL", "sd:blank")

    monkeypatch.setattr(reading, "scan", scan_and_then_play)
    await load(cluster, await save(source, file))
    assert contents(cluster) == contents(source)


async def test_only_its_owner_can_read_the_file(source, file):
    file.touch(mode=0o644)
    await save(source, file)
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("XADD", "sd:stream", "*", "a", "b"), "'sd:stream' is a stream"),
        (("FLUSHALL",), "holds no Samedeal data"),
        (("SET", keys.FORMAT, VERSION + 1), "newer release"),
    ],
)
async def test_a_backup_that_fails_leaves_the_last_one(source, file, command, cause):
    last = await save(source, file)
    source.command(*command)
    with pytest.raises((BackupError, StoreError), match=cause):
        await save(source, file)
    assert file.read_bytes() == last
    assert list(file.parent.iterdir()) == [file]


async def test_a_store_with_data_is_refused_and_left_alone(source, file):
    data = await save(source, file)
    source.command("SET", "sd:blank", "newer")
    before = contents(source)
    with pytest.raises(BackupError, match="already holds Samedeal data"):
        await load(source, data)
    assert contents(source) == before


async def test_a_restore_that_broke_off_is_not_served_and_can_be_run_again(source, file):
    data, before = await save(source, file), contents(source)
    source.flush()
    source.command("ACL", "SETUSER", "default", "-zadd")
    try:
        with pytest.raises(StoreError):
            await load(source, data)
    finally:
        source.command("ACL", "SETUSER", "default", "+@all")
    async with open_link(source.url) as link:
        with pytest.raises(StoreError, match="restore"):
            await claim(link)
    await load(source, data)
    assert contents(source) == before


def without_line(data, number):
    lines = data.splitlines(keepends=True)
    del lines[number]
    return b"".join(lines)


REFUSED = {
    "is empty": lambda data: b"",
    "does not begin as": lambda data: b'{"variant": "tripeaks"}\n',
    "is compressed": gzip.compress,
    "is not UTF-8": lambda data: data.decode().encode("utf-16"),
    "cut off at line": lambda data: data[: len(data) // 2],
    "checksum is missing": lambda data: without_line(data, -1),
    "damaged at line 2": lambda data: data.replace(b'"type"', b"\0" * 6, 1),
    "checksum does not match": lambda data: data.replace(b'"2499"', b'"2498"'),
    "damaged or edited": lambda data: without_line(data, 2),
    "goes on after": lambda data: data + data,
    "newer Samedeal": lambda data: data.replace(b'_backup":1', b'_backup":2'),
    "holds store format 9": lambda data: data.replace(b'"store_format":', b'"store_format":9'),
}


@pytest.mark.parametrize("cause", REFUSED)
async def test_a_file_that_is_not_sound_is_refused_with_the_cause(source, file, cause):
    spoilt = REFUSED[cause](await save(source, file))
    with pytest.raises(BackupError, match=cause):
        check(io.BytesIO(spoilt))


async def test_a_file_that_went_through_windows_is_still_read(source, cluster, file):
    data = await save(source, file)
    await load(cluster, b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\r\n")
    assert contents(cluster) == contents(source)


async def backed_up_while(source, file, script, *names):
    """Back up while a script runs as fast as it can, and restore in the same place."""

    async def play(link):
        while True:
            await link.call("EVAL", script, len(names), *names)

    async with open_link(source.url) as link:
        playing = asyncio.create_task(play(link))
        data = await save(source, file)
        playing.cancel()
    source.flush()
    await load(source, data)
    return contents(source)


async def test_a_long_log_that_grows_all_the_time_has_no_gap(source, file):
    move = "redis.call('HSET', KEYS[1], redis.call('HINCRBY', KEYS[1], 'seq', 1), 'move')"
    source.command("EVAL", f"for _ = 1, 9000 do {move} end", 1, keys.race("A"))
    log, _ = (await backed_up_while(source, file, move, keys.race("A")))[b"sd:race:A"]
    seq = int(log.pop(b"seq"))
    assert sorted(map(int, log)) == list(range(1, seq + 1))
    assert seq > 9000


async def test_a_long_history_agrees_with_a_rating_that_moves_as_it_is_read(
    source, file, monkeypatch
):
    win = "redis.call('HSET', KEYS[2], redis.call('HINCRBY', KEYS[1], 'games', 1), 'won')"
    names, records_of, wins = (keys.player("b"), keys.results("b")), reading.records_of, []
    source.command("EVAL", f"for _ = 1, 5000 do {win} end", 2, *names)

    def win_and_read(link, value):
        if value.key == keys.results("b") and len(wins) < 9:
            wins.append(source.command("EVAL", win, 2, *names))
        return records_of(link, value)

    monkeypatch.setattr(reading, "records_of", win_and_read)
    data = await save(source, file)
    source.flush()
    await load(source, data)
    assert int(source.command("HGET", names[0], "games")) == source.command("HLEN", names[1]) > 5000


async def test_the_documented_acl_is_enough(source, file):
    source.command("ACL", "SETUSER", "samedeal", "on", ">secret", *ACL.split())
    as_user = SimpleNamespace(url=source.url.replace("//", "//samedeal:secret@"))
    before, data = contents(source), await save(as_user, file)
    source.flush()
    await load(as_user, data)
    assert contents(source) == before
