"""However large a key or a store is, a backup and a restore work on a little of it at a time."""

import hashlib
import io
import json
import tracemalloc

import pytest

from harness.stores import RedisServer
from samedeal_server.store import keys
from samedeal_server.store.backup import BackupError, back_up, check, restore_from
from samedeal_server.store.backup.file import read
from samedeal_server.store.format import VERSION
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.redis.wire import Wire
from tests.server.store.test_backup import contents

MOST_WORDS = 6000  # in the commands and replies of one trip to Redis
FILL = """
for n = 1, tonumber(ARGV[2]) do
  if ARGV[1] == 'HSET' or ARGV[1] == 'ZADD' then
    redis.call(ARGV[1], KEYS[1], n, 'player' .. n)
  else
    redis.call(ARGV[1], KEYS[1], 'player' .. n)
  end
end
"""


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path / "store", durable=False) as store:
        store.command("SET", keys.FORMAT, VERSION)
        yield store


def words(value):
    return sum(map(words, value)) if isinstance(value, list | tuple) else 1


@pytest.fixture
def trips(monkeypatch):
    """A list that gains the size of each trip."""
    sizes, exchange = [], Wire.exchange

    def counted(wire, commands):
        replies = exchange(wire, commands)
        replies.add_done_callback(lambda done: sizes.append(words([commands, done.result()])))
        return replies

    monkeypatch.setattr(Wire, "exchange", counted)
    return sizes


async def test_no_trip_to_redis_grows_with_a_key_or_with_the_store(store, trips, tmp_path):
    with store.client() as redis:
        for command in ("HSET", "ZADD", "SADD", "RPUSH"):
            redis.eval(FILL, 1, f"sd:new:{{kind}}:{command}", command, 12_000)
        redis.pexpireat("sd:new:{kind}:ZADD", 4_102_444_800_123)
        for number in range(100):
            redis.eval(FILL, 1, keys.results(str(number)), "HSET", 3 * number + 1)
    before, file = contents(store), tmp_path / "backup"
    async with open_link(store.url) as link:
        saved = await back_up(link, file)
        store.flush()
        with file.open("rb") as backup:
            assert saved == check(backup) == 104
            await restore_from(link, backup)
    assert contents(store) == before
    assert 1000 < max(trips) < MOST_WORDS


async def test_memory_does_not_grow_with_the_days(store, tmp_path):
    file, peaks = tmp_path / "backup", []
    for days in (4, 24):
        for day in range(days):
            key = keys.leaderboard("tripeaks", "daily", str(day))
            store.command("EVAL", FILL, 1, key, "ZADD", 3000)
        async with open_link(store.url) as link:
            tracemalloc.start()
            await back_up(link, file)
            await link.call("FLUSHALL")
            with file.open("rb") as backup:
                await restore_from(link, backup)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def one_line_for_a_key(items, store_format=1):
    """A file as the releases wrote it that never split a key."""
    header = {"samedeal_backup": 1, "store_format": store_format}
    record = {"key": "sd:large", "type": "hash", "expires_at": 4_102_444_800_123, "items": items}
    lines = [json.dumps(each, separators=",:").encode() for each in (header, record)]
    ending = json.dumps({"sha256": hashlib.sha256(b"".join(lines)).hexdigest()}).encode()
    return io.BytesIO(b"\n".join([*lines, ending]))


@pytest.mark.parametrize("store_format", range(1, VERSION + 1))
async def test_an_old_files_long_line_is_restored_in_parts_with_its_format(store, store_format):
    awkward = ['a","b', "\\", '\\"]}', "李", "", {"base64": "/w=="}]
    items = [each for n in range(30_000) for each in (f"{n:030}", awkward[n % 6])]
    file = one_line_for_a_key(items, store_format)
    assert max(len(record.items) for record in read(file)[1]) <= 2000
    store.flush()
    assert check(file) == 1
    async with open_link(store.url) as link:
        await restore_from(link, file)
    values = [*(each.encode() for each in awkward[:5]), b"\xff"]
    assert contents(store) == {
        b"sd:large": ({b"%030d" % n: values[n % 6] for n in range(30_000)}, 4_102_444_800_123),
        keys.FORMAT.encode(): (b"%d" % store_format, -1),
    }


def test_damage_inside_a_long_line_is_refused():
    with pytest.raises(BackupError, match="damaged at line 2"):
        check(one_line_for_a_key(["x" * 40] * 30_000 + [7, "x"]))
