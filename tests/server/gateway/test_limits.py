import json

import pytest
from websockets.exceptions import InvalidStatus

from harness.waiting import eventually
from samedeal_server.config import Config
from samedeal_server.gateway.admission import Admission
from samedeal_server.gateway.bucket import Bucket
from samedeal_server.gateway.socket import session
from tests.support.games import gather, start_race
from tests.support.sockets import get

HOUR = 3_600_000


def padded(size):
    return json.dumps({"type": "ping", "pad": "x" * (size - len('{"type": "ping", "pad": ""}'))})


async def let_go(server, down_to):
    """A client can see its socket close before the server has freed the place."""
    await eventually(lambda: server.count_connections() == down_to, "the server to let go")


async def test_a_frame_may_be_8_kib(server, connect):
    ann = await connect(server)
    await ann.socket.send(padded(8192))
    await ann.expect("pong")
    await ann.socket.send(padded(8193))
    assert await ann.closed() == 1009


async def test_json_may_be_nested_eight_deep_whatever_its_strings_hold(server, connect):
    ann = await connect(server)
    await ann.ask("pong", "ping", x=json.loads("[" * 7 + "]" * 7), y='\\"[[[[{{{{[[[[')
    assert await ann.refused("ping", x=json.loads("[" * 8 + "]" * 8)) == "too_deep"


def test_the_bucket_allows_its_burst_and_then_its_rate():
    bucket = Bucket(30, 120)
    assert [bucket.take(0) for _ in range(121)] == [True] * 120 + [False]
    assert [bucket.take(1) for _ in range(31)] == [True] * 30 + [False]
    assert sum(bucket.take(1000) for _ in range(200)) == 120


async def test_a_burst_may_be_120_messages_and_a_refused_move_can_be_sent_again(
    server, connect, monkeypatch
):
    class Time:
        seconds = 0.0

        @classmethod
        def monotonic(cls):
            return cls.seconds

    monkeypatch.setattr(session, "time", Time)
    ann = await connect(server)
    await start_race(None, ann)
    Time.seconds += 60
    for n in range(1, 122):
        await ann.send("move", n=n, move="d" if n % 2 else "undo")
    error = await ann.expect("error")
    assert (ann.n, error["n"], error["code"]) == (120, 121, "rate_limited")
    Time.seconds += 1
    await ann.play("d")


async def test_a_player_has_only_so_many_moves(servers, connect):
    ann = await connect(await servers(max_moves=3))
    await start_race(None, ann)
    await ann.play("d", "undo", "d")
    assert await ann.refused("move", n=4, move="d") == "too_many_moves"
    await ann.ask("finished", "done")


async def test_a_lobby_takes_only_so_many_changes_and_a_seat_so_many_returns(
    servers, connect, clock
):
    server = await servers(max_changes=10)
    ann, bo = await connect(server), await connect(server)
    await gather(ann, seats=2)
    while ann.snapshot["seq"] < 10:
        await ann.enter("configure", undo=not ann.snapshot["room"]["undo"])
    assert await ann.refused("ready") == "too_many_changes"

    code = await start_race(clock, ann, bo)
    for _ in range(9):
        await ann.ask("left", "leave", keep_seat=True)
        await ann.enter("join", code=code)
    await ann.ask("left", "leave", keep_seat=True)
    assert await ann.refused("join", code=code) == "too_many_changes"
    await (await connect(server, token=bo.token)).enter("join", code=code)


async def test_a_name_may_have_24_characters(server, connect):
    ann = await connect(server, name="e\u0301" * 24)
    assert await ann.refused("rename", name="x" * 25) == "bad_name"


async def test_a_connection_must_say_hello_in_time(servers, connect):
    server = await servers(hello_seconds=1)
    prompt, silent = await connect(server), await connect(server, hello=False)
    assert await silent.closed() == 1008
    assert silent.heard[0]["code"] == "hello_timeout"
    await prompt.settle()


async def test_an_address_has_only_so_many_connections(servers, connect):
    server = await servers(connections_per_address=2)
    first, _ = await connect(server), await connect(server)
    third = await connect(server, hello=False)
    assert await third.closed() == 1013
    assert third.heard[0]["code"] == "too_many_connections"
    await first.socket.close()
    await let_go(server, down_to=1)
    await connect(server)


async def test_a_full_server_refuses_newcomers_and_lets_racers_back_in(servers, connect, clock):
    server = await servers(max_connections=2)
    ann, bo = await connect(server), await connect(server)
    code = await start_race(clock, ann, bo)

    newcomer = await connect(server, hello=False)
    assert await newcomer.refused("hello", protocol=2) == "server_full"
    assert await newcomer.closed() == 1013
    await let_go(server, down_to=2)
    idler = await connect(server, token=bo.token)
    assert await idler.refused("create", variant="tripeaks") == "server_full"
    await idler.closed()
    await let_go(server, down_to=2)

    again = await connect(server, token=ann.token)
    await again.enter("join", code=code, resume=True)
    await again.play("d")
    await bo.play("d")


async def test_an_address_makes_only_so_many_guests_an_hour_on_all_servers(servers, connect, clock):
    one, two = await servers(guests_per_address=2), await servers(guests_per_address=2)
    known, _ = await connect(one), await connect(two)
    third = await connect(one, hello=False)
    assert await third.refused("hello", protocol=2) == "too_many_guests"
    await connect(one, token=known.token)
    await clock.advance(HOUR)
    await third.hello()


async def test_an_address_makes_only_so_many_races_an_hour(servers, connect, clock):
    ann = await connect(await servers(rooms_per_address=2))
    await start_race(None, ann)
    await start_race(None, ann)
    for request in ("create", "daily", "queue"):
        assert await ann.refused(request, variant="tripeaks") == "too_many_rooms"
    await ann.play("d")


async def test_guessing_codes_is_capped_over_http_too_but_never_locks_a_racer_out(
    servers, connect, clock
):
    server = await servers(wrong_codes_per_address=3)
    ann, guesser = await connect(server, name="Ann"), await connect(server)
    code = await start_race(None, ann)
    assert await guesser.refused("join", code="222222") == "unknown_code"
    assert (await get(server, "/api/replays/333333")).status == 404
    await guesser.enter("watch", code=code)
    await get(server, "/r/444444")

    for guess in ("555555", code):
        assert await guesser.refused("join", code=guess) == "too_many_wrong_codes"
        assert await guesser.refused("watch", code=guess) == "too_many_wrong_codes"
        assert (await get(server, f"/api/replays/{guess}")).status == 429
        assert b"Ann" not in (await get(server, f"/r/{guess}")).body
    await (await connect(server, token=ann.token)).enter("join", code=code)


@pytest.mark.parametrize(("trusted", "third_guest"), [((), "error"), (("127.0.0.0/8",), "welcome")])
async def test_a_forwarded_address_is_believed_only_from_a_named_proxy(
    servers, connect, clock, trusted, third_guest
):
    server = await servers(guests_per_address=1, trusted_proxies=trusted)
    await connect(server, headers={"X-Forwarded-For": "2001:db8::1"})
    for forwarded, answer in [("192.0.2.1, 2001:db8::2", "error"), ("192.0.2.1", third_guest)]:
        guest = await connect(server, hello=False, headers={"X-Forwarded-For": forwarded})
        await guest.send("hello", protocol=2)
        assert (await guest.next())["type"] == answer


@pytest.mark.parametrize(
    ("hops", "address"),
    [
        ("198.51.100.9, 203.0.113.5:51234", "203.0.113.5"),
        ("198.51.100.9, [2001:db8::1]:51234, 10.0.0.2:80", "2001:db8::/64"),
        ("198.51.100.9, unknown", "10.0.0.1"),
        ("198.51.100.9, , 10.0.0.2", "10.0.0.1"),
    ],
)
def test_a_hop_may_have_a_port_and_an_unreadable_one_ends_the_search(hops, address):
    admission = Admission(Config(trusted_proxies=("10.0.0.0/8",)))
    assert admission.address("::ffff:10.0.0.1", [hops]) == address


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("cards.test:443", "https://cards.test", 204),
        ("cards.test", "http://cards.test:8080", 204),
        ("127.0.0.1:8001", "https://cards.test", 403),
    ],
)
async def test_behind_a_proxy_a_page_is_let_in_or_both_it_and_the_log_are_told_why(
    server, caplog, host, origin, status
):
    reply = await get(server, f"/origin?{origin}", {"Host": host})
    causes = [record.cause for record in caplog.records if hasattr(record, "cause")]
    assert reply.status == status
    assert causes == ([reply.json["message"]] if status == 403 else [])
    assert all(host in cause and "Host header" in cause for cause in causes)


async def test_only_our_own_pages_and_those_of_named_sites_may_connect(servers, connect):
    server = await servers(origins=("https://friend.example",))
    for origin in (server.url, "https://Friend.example"):
        await connect(server, headers={"Origin": origin})
    for origin in ("https://stranger.example", "null", "http://127.0.0.1:1", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(server, headers={"Origin": origin})
