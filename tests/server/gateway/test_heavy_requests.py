"""No request over HTTP can hold up a race, and each one gets a status."""

import asyncio
import gzip
from functools import partial

import pytest

from harness.proxy import Proxy
from harness.stores import RedisServer
from samedeal_protocol.replay import Replay
from samedeal_server.gateway.http import protocol, web
from samedeal_server.gateway.socket import upgrade
from samedeal_server.race import replay
from samedeal_server.services.live import heartbeat
from tests.support.games import finish, start_race
from tests.support.sockets import get, poll


@pytest.fixture
def jobs(monkeypatch):
    """`jobs(server)` gives a list of what that server then sends to its solver's process."""

    def watch(server):
        lane, sent = server.services.solving.slow, []
        run = lane.run
        monkeypatch.setattr(lane, "run", lambda job, claim: sent.append(claim) or run(job, claim))
        return sent

    return watch


@pytest.fixture
def one_redis(tmp_path):
    with RedisServer(tmp_path, durable=False) as redis:
        yield redis.start()


async def test_a_long_replay_is_built_once_elsewhere_and_follows_a_rename(servers, connect, jobs):
    server = await servers(message_burst=1000)
    ann, sent = await connect(server, name="Ann"), jobs(server)
    code = await start_race(None, ann)
    for n, move in enumerate(["d", "undo"] * 300, 1):
        await ann.send("move", n=n, move=move)
    await finish(ann)

    path = f"/api/replays/{code}"
    ask = partial(get, server, f"{path}/frames")  # again after a 503, as the build goes on
    replies = await asyncio.gather(*(poll(ask, lambda it: it.status != 503) for _ in range(10)))
    assert [len(reply.json["players"][0]["steps"]) for reply in replies] == [600] * 10
    assert len(sent) == 1

    zipped = await poll(
        partial(get, server, path, {"Accept-Encoding": "gzip"}), lambda it: it.status != 503
    )
    replay.verify(Replay.model_validate_json(gzip.decompress(zipped.body)))
    await ann.ask("welcome", "rename", name="Anna")
    assert (await get(server, path)).json["players"][0]["name"] == "Anna"


async def test_an_address_has_a_cap_on_pages_and_the_api_but_not_on_files(servers):
    server = await servers(requests_per_address=1)  # with a burst of a minute's worth

    async def statuses(path, count):
        return {(await get(server, path)).status for _ in range(count)}

    assert await statuses("/api/live", 30) | await statuses("/", 30) == {200}
    assert 429 in await statuses("/api/live", 30)
    assert 429 in await statuses("/", 5)
    assert await statuses("/main.js", 5) == {200}


async def test_one_dead_link_opened_many_times_locks_nobody_out(servers, connect):
    server = await servers(wrong_codes_per_address=2)
    ann, bo = await connect(server), await connect(server)
    code = await start_race(None, ann)
    for _ in range(5):
        assert await bo.refused("join", code="222222") == "unknown_code"
    await bo.enter("watch", code=code)


async def test_a_post_with_a_body_gets_a_status_and_a_big_cookie_gets_in(server, connect):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"POST / HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: 3\r\n\r\na=1")
    reply = await reader.read()
    writer.close()
    assert reply.startswith(b"HTTP/1.1 405") and b"Only GET and HEAD" in reply
    assert (await get(server, "/", {"Cookie": "a=" + "b" * 9000})).status == 200
    assert (await connect(server, headers={"Cookie": "a=" + "b" * 9000})).id


async def test_a_connection_serves_many_requests_and_is_dropped_when_it_stalls(server, monkeypatch):
    monkeypatch.setattr(protocol, "_STALL_SECONDS", 1)
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 2 + b"GET /healthz HTT")
    assert (await reader.read()).count(b"200 OK") == 2
    writer.close()


async def test_with_the_store_hung_requests_get_a_status_and_the_page_loads(
    servers, one_redis, monkeypatch
):
    async with Proxy(one_redis.port) as proxy:
        server = await servers(f"redis://{proxy.address}")
        monkeypatch.setattr(heartbeat, "SILENCE_MS", 200)
        monkeypatch.setattr(web, "_ANSWER_SECONDS", 0.2)
        for line in proxy.lines:
            line.flowing.clear()
        await poll(lambda: get(server, "/healthz"), lambda reply: reply.status == 503)
        assert (await get(server, "/api/live")).json["code"] == "store_unavailable"
        assert (await get(server, "/r/222222")).status == 200
        for line in proxy.lines:
            line.flowing.set()


async def test_an_upgrade_that_cannot_be_read_does_not_keep_its_connection(server, monkeypatch):
    monkeypatch.setattr(upgrade, "_HANDSHAKE_SECONDS", 0.05)
    ended, handler = asyncio.Event(), upgrade.Sockets.handler

    async def watched(*arguments):
        await handler(*arguments)
        ended.set()

    monkeypatch.setattr(upgrade.Sockets, "handler", watched)
    _, writer = await asyncio.open_connection("127.0.0.1", server.port)
    head = b"GET /ws HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    writer.write(head + b"X-Long: " + b"x" * 10_000 + b"\r\n\r\n")
    await asyncio.wait_for(ended.wait(), 5)
    writer.close()
