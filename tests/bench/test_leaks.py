"""A short leak check, and proof that it would notice a leak."""

import pytest

from bench.leaks import ALLOWANCE, LEVEL, MEMORY, excesses, leak_run, leftovers
from harness.stores import RedisServer
from samedeal_server.store import keys


@pytest.mark.slow
async def test_servers_and_the_store_let_go_of_races_that_have_ended():
    report = await leak_run(races=50)
    assert report.findings == []
    assert report.races >= 50


def test_one_task_too_many_or_memory_past_the_allowance_is_a_finding():
    level = dict.fromkeys((*LEVEL, MEMORY), 10)
    assert not [*excesses(level, level | {MEMORY: 10 + ALLOWANCE})]
    assert len([*excesses(level, level | {MEMORY: 11 + ALLOWANCE, "tasks": 11})]) == 2


def test_anything_in_the_store_that_is_not_meant_to_be_kept_is_a_finding(tmp_path):
    with RedisServer(tmp_path, durable=False) as store, store.client() as redis:
        redis.hset(keys.race("KEPT22"), "record", "")
        assert not [*leftovers(redis, ["KEPT22"])]
        redis.hset(keys.club("gone"), "name", "Gone")
        assert len([*leftovers(redis, ["KEPT22"], erased=["gone"])]) == 1
        redis.hset(keys.race("WHOLE2"), "seq", 1)
        redis.hset(keys.race("UNSEEN"), "record", "")
        redis.zadd(keys.TIMERS, {"KEPT22 racing": 1})
        redis.set(keys.quota("rooms", "127.0.0.1", 1), 1)
        assert len([*leftovers(redis, ["KEPT22", "WHOLE2"])]) == 4
