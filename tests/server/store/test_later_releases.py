"""What a later release writes is read past, and kept."""

import asyncio
import json
import zlib

import pytest

from samedeal_protocol.errors import Refusal
from samedeal_server.race.events import Terms
from samedeal_server.store import format, keys
from samedeal_server.store.tickets import Ticket
from tests.support.games import begin, finish, line_to, play_daily, stock
from tests.support.sockets import get, poll


async def test_unknown_entries_and_terms_outlive_a_change_of_terms_and_compaction(
    server, connect, clock, store
):
    ann, bo = await connect(server), await connect(server)
    terms = {"kind": "room", "variant": "tripeaks", "seed": 1, "expires": 2**50, "hosted": True}
    lines = [f"opened {json.dumps({'terms': terms | {'handicap': [1, 2]}})}", 'cheered {"n":3}']
    lines += [f'seated {{"id":"{ann.id}","name":"Ann","team":"red"}}']
    log = {seq: f"{clock.now} {line}" for seq, line in enumerate(lines, 1)}
    with store.client() as redis:
        redis.hset(keys.race("K7QXM2"), mapping=log | {"seq": 3, "revision": 3})

    for player in (ann, bo):
        await player.enter("join", code="K7QXM2")
    await ann.enter("configure", undo=False)
    for player in (ann, bo):
        await player.send("ready")
    await begin(clock, ann, bo)
    await ann.play(*line_to(2))
    await finish(ann, bo)

    with store.client() as redis:
        record = zlib.decompress(redis.hget(keys.race("K7QXM2"), "record")).decode()
    last_terms = json.loads(record.rpartition(" opened ")[2].partition("\n")[0])["terms"]
    assert (last_terms["handicap"], last_terms["undo"]) == ([1, 2], False)
    assert 'cheered {"n":3}' in record and '"team":"red"' in record and "Ann" not in record
    assert (await get(server, "/api/replays/K7QXM2")).json["standings"][0]["progress"] == 2


async def test_results_with_more_columns_or_of_other_games_leave_a_profile_whole(
    server, connect, clock, store
):
    await stock(server)
    ann = await connect(server)
    await play_daily(clock, ann, 3, 1000)
    with store.client() as redis:
        row = json.loads(redis.hget(keys.results(ann.id), ann.code))
        rivals = [["bot-1", 2, "expert", "red"]]
        longer = ["RELAY2", row[1], "relay", *row[3:11], rivals, 0, 3, "more"]
        other = ["HEXES2", "hexagons", *row[2:]]
        redis.hset(keys.results(ann.id), mapping={r[0]: json.dumps(r) for r in (longer, other)})

    async def kinds(headers):
        profile = (await get(server, f"/api/players/{ann.id}", headers)).json
        return sorted(each["kind"] for each in profile["history"])

    assert await kinds(ann.bearer) == ["daily", "relay"]
    assert await kinds({}) == ["daily"]


async def test_beside_the_first_release_a_result_and_a_ticket_are_as_long_as_it_reads(
    server, connect, clock, store
):
    await stock(server)
    ann = await connect(server)
    with store.client() as redis:
        redis.zadd(keys.PROCESSES, {"0a1b2c3d": 2**50})
        await poll(lambda: asyncio.sleep(0, server.services.store.format.is_shared))
        await play_daily(clock, ann, 3, 1000)
        await ann.ask("queued", "queue", variant="tripeaks")
        assert len(json.loads(redis.hget(keys.results(ann.id), ann.code))) == 12
        assert len(json.loads(redis.hget(keys.QUEUE, ann.id))) == 9


async def test_an_unknown_chore_stays_and_holds_up_no_other(server, clock, store):
    with store.client() as redis:
        redis.zadd(keys.CHORES, {"K7QXM2 next heat": 1, "K7QXM3 lobby": 2})
        left = await poll(
            lambda: asyncio.sleep(0, redis.zrange(keys.CHORES, 0, -1)), lambda left: len(left) < 2
        )
    assert left == [b"K7QXM2 next heat"]


async def test_a_longer_ticket_is_changed_with_its_last_fields_kept(server, store):
    fields = [*Ticket("ann", "tripeaks", 1500, 1, False, "3-later", 0)[:-1], {"team": "red"}]
    tickets = server.services.store.tickets
    with store.client() as redis:
        redis.hset(keys.QUEUE, "ann", json.dumps(fields))
        ticket = await tickets.of("ann")
        assert await tickets.swap((ticket, ticket._replace(code="K7QXM2")))
        changed = [*fields[:7], "K7QXM2", *fields[8:]]
        assert redis.hget(keys.QUEUE, "ann").decode() == json.dumps(changed)


async def test_nothing_new_is_written_until_the_last_older_server_has_gone(
    servers, store, monkeypatch
):
    monkeypatch.setattr(format, "_SETTLING_SECONDS", 0)
    terms = Terms(kind="relay", variant="tripeaks", seed=1, expires=2**50)
    with store.client() as redis:
        redis.set(keys.FORMAT, 1)
        redis.zadd(keys.PROCESSES, {"0a1b2c3d": 2**50})  # as the first release names itself
        services = (await servers(pulse_seconds=0.01)).services
        await services.pulse.wait(10)
        with pytest.raises(Refusal, match="being upgraded"):
            await services.referee.open(terms)
        assert redis.get(keys.FORMAT) == b"1"

        redis.zrem(keys.PROCESSES, "0a1b2c3d")
        await poll(lambda: asyncio.sleep(0, services.store.format.is_current))
        assert redis.get(keys.FORMAT) == b"2"
        assert await services.referee.open(terms)
