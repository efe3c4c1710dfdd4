"""A short fault run, and proof that its check can fail."""

import pytest

from bench.faults.check import Check
from bench.faults.ledger import Ledger
from bench.faults.match import miscounts
from bench.faults.programme import Programme
from bench.faults.run import fault_run
from bench.faults.servers import DAY_MS, stock_deals
from harness.clock import SetClock
from samedeal_client import Api, Client
from samedeal_protocol.replies import Finished
from samedeal_server.store import keys


@pytest.mark.slow
async def test_no_move_result_or_rating_is_lost_to_any_fault():
    report = await fault_run(seed=1, races=20)
    assert report.trouble + report.findings == []
    assert report.races.keys() >= {"room", "quick", "daily", "ghost"}
    assert report.played.keys() >= {"match", "knockout", "club", "club tournament", "against bot"}
    assert report.played.keys() >= {"first in the queue", "first among friends"}
    assert report.spectators and len(report.games) > 1
    assert len(+report.injected) == 12


@pytest.mark.slow
async def test_the_check_fails_when_a_move_is_acknowledged_before_its_commit():
    report = await fault_run(seed=1, races=20, sabotage=True)
    assert any("an acknowledged move was lost" in finding for finding in report.findings)


@pytest.mark.slow
async def test_the_check_notices_each_record_that_does_not_match_the_races(
    store, server, monkeypatch
):
    monkeypatch.setattr("bench.faults.programme.any_game", lambda dice: "tripeaks")
    ledger = Ledger()
    await stock_deals(store, 20)
    await Programme([server.url], ledger, seed=1).play(races=1, at_once=3)
    clock = await SetClock(store, [server]).freeze()
    await clock.advance(2 * DAY_MS)

    async def findings():
        check = Check(Api(server.url), ledger)
        await check.run()
        return "\n".join(check.findings)

    assert await findings() == ""

    [day] = {account.date for account in ledger.races.values()} - {None}
    with store.client() as redis:
        [winner, loser] = (id.decode() for id in redis.zrange(keys.ladder("tripeaks"), 0, -1))
        redis.zrem(keys.ladder("tripeaks"), loser)
        redis.hincrby(keys.player(winner), "gained:tripeaks", 1)
        [(code, result)] = redis.hgetall(keys.results(winner)).items()
        redis.hset(keys.results(winner), "again", result)
        redis.zadd(keys.leaderboard("tripeaks", "daily", day), {loser: 0})
    account = ledger.races[code.decode()]
    account.standings[0].reverse()
    account.acknowledged[winner].pop()
    async with Client(server.url) as owner:
        ledger.clubs[(await owner.create_club("Late")).id] = {winner}

    found = await findings()
    for expected in (
        "ladder does not match",
        "the rating is",
        "not one result for each race",
        "leaderboard does not match",
        "heard other standings",
        "are stored",
        "those who joined and stayed",
    ):
        assert expected in found


def test_a_win_that_a_match_counts_twice_is_a_finding():
    run = {"name": "", "progress": 1, "ms": 1, "won": False, "moves": 1, "undos": 0, "aided": False}
    standings = [{"id": "a", "place": 1, **run}, {"id": "b", "place": 2, **run}]

    def findings(wins):
        score = {"first_to": 2, "wins": {"a": wins, "b": 0}, "winner": None}
        return [*miscounts([Finished(code="K7QXM2", seed="1", standings=standings, match=score)])]

    assert not findings(1) and findings(2)
