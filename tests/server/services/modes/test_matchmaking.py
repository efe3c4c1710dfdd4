import asyncio
from collections import Counter

from harness.waiting import eventually
from samedeal_server.services.modes.pairing import pairs
from samedeal_server.store.races.tickets import Ticket
from tests.support.games import finish, line_to, quick_match, stock
from tests.support.sockets import get


def ticket(player, rating, since=0, variant="tripeaks", let_down=False):
    return Ticket(player, variant, rating, since, let_down, "process", 0)


def paired(now, *tickets):
    return [(a.player, b.player) for a, b in pairs([*tickets], now)]


def test_pairing_prefers_near_ratings_and_widens_with_the_wait():
    assert paired(0, ticket("a", 1500), ticket("b", 1600), ticket("c", 1510)) == [("a", "c")]
    far = ticket("a", 1500), ticket("b", 2000)
    assert paired(1000, *far) == []
    assert paired(5000, *far) == [("a", "b")]
    assert paired(10**6, ticket("a", 1500), ticket("b", 1500, variant="yukon")) == []


def test_one_who_was_let_down_is_at_the_head_of_the_queue():
    waiting = ticket("a", 1500, 0), ticket("b", 1500, 1), ticket("c", 1500, 9, let_down=True)
    assert paired(10, *waiting) == [("c", "a")]


async def test_two_hundred_who_queue_at_once_on_two_servers_make_a_hundred_races(
    servers, connect, clock, store
):
    both = await servers(), await servers()
    await stock(both[0], 300)
    players = await asyncio.gather(*(connect(both[i % 2]) for i in range(200)))
    await asyncio.gather(*(player.send("queue", variant="tripeaks") for player in players))
    await asyncio.gather(*(player.expect("snapshot", phase="countdown") for player in players))
    assert Counter(Counter(player.code for player in players).values()) == {2: 100}
    seats = Counter(seat["id"] for player in players for seat in player.snapshot["players"])
    assert seats == {player.id: 2 for player in players}
    with store.client() as redis:
        assert len(list(redis.scan_iter("sd:race:*"))) == 100 and not redis.exists("sd:queue")


async def test_a_pair_whose_race_is_made_during_a_poll_takes_only_one_deal(
    server, connect, clock, monkeypatch
):
    await stock(server, 2)
    services, was_read, picks = server.services, asyncio.Event(), []
    read, pick = services.store.tickets.all, services.deals.pick

    async def pick_after_a_read(*what, **how):
        picks.append(what)
        await was_read.wait()
        return await pick(*what, **how)

    async def read_and_fall_behind():
        tickets = await read()
        if services.matchmaking._pairing:
            was_read.set()
            await eventually(lambda: not services.matchmaking._pairing, "the race to be made")
        return tickets

    monkeypatch.setattr(services.deals, "pick", pick_after_a_read)
    monkeypatch.setattr(services.store.tickets, "all", read_and_fall_behind)
    await quick_match(clock, await connect(server), await connect(server))
    assert len(picks) == 1


async def test_nobody_is_paired_with_themselves_or_twice(servers, connect, clock):
    one, two = await servers(), await servers()
    await stock(one, 2)
    ann, bo = await connect(one), await connect(two)
    other_tab = await connect(two, token=ann.token)
    await ann.ask("queued", "queue", variant="yukon")
    await other_tab.ask("queued", "queue", variant="tripeaks")
    await ann.expect("left", reason="replaced", code=None)
    await bo.send("queue", variant="tripeaks")
    race = await other_tab.expect("snapshot")
    assert race["room"]["rated"] and race["room"]["sealed"]
    assert (await ann.enter("queue", variant="yukon"))["code"] == race["code"]


async def test_nobody_is_paired_with_one_who_has_gone(server, connect, clock):
    await stock(server)
    left, dropped, ann, bo = [await connect(server) for _ in range(4)]
    await left.ask("queued", "queue", variant="tripeaks")
    await left.ask("left", "leave")
    await dropped.ask("queued", "queue", variant="tripeaks")
    await dropped.socket.close()
    await server.services.store.tickets.swap((None, ticket("of-a-dead-server", 1500)))
    await quick_match(clock, ann, bo)
    assert {seat["id"] for seat in ann.snapshot["players"]} == {ann.id, bo.id}


async def test_a_place_that_was_swept_away_by_mistake_is_put_back(server, connect, clock):
    await stock(server)
    ann, bo = await connect(server), await connect(server)
    await ann.ask("queued", "queue", variant="tripeaks")
    tickets = server.services.store.tickets
    await tickets.swap((await tickets.of(ann.id), None))
    await bo.send("queue", variant="tripeaks")
    await ann.expect("snapshot")
    assert not ann.of_type("left")


async def test_a_pairing_that_another_process_collected_still_seats_the_player(
    server, connect, clock, monkeypatch
):
    await stock(server)
    matchmaking = server.services.matchmaking
    tell = matchmaking._tell

    async def collected_first(waiting, stored):
        if stored and stored.code:
            await matchmaking._collect(stored)
            stored = None
        await tell(waiting, stored)

    monkeypatch.setattr(matchmaking, "_tell", collected_first)
    ann, bo = await connect(server), await connect(server)
    await quick_match(clock, ann, bo)
    assert not ann.of_type("left") and ann.code == bo.code


async def test_if_the_other_never_comes_nothing_is_rated_and_one_is_queued_again(
    server, connect, clock
):
    await stock(server, 2)
    ann, absent, bo = [await connect(server) for _ in range(3)]
    await absent.ask("queued", "queue", variant="tripeaks")
    absent.socket.transport.pause_reading()  # asleep, with its socket still open
    await ann.send("queue", variant="tripeaks")
    await ann.expect("snapshot", phase="lobby")
    assert await bo.refused("join", code=ann.code) == "room_full"
    await clock.advance(10_000)
    await ann.expect("left", reason="no_show")
    await ann.expect("queued")
    assert (await server.services.store.tickets.of(ann.id)).let_down
    assert (await get(server, f"/api/players/{ann.id}")).json["total"] == 0
    await bo.send("queue", variant="tripeaks")
    await ann.expect("snapshot", phase="countdown")


async def test_one_who_is_gone_at_the_end_of_the_countdown_never_came(server, connect, clock):
    await stock(server)
    ann, bo = await connect(server), await connect(server)
    for player in (ann, bo):
        await player.send("queue", variant="tripeaks")
    for player in (ann, bo):
        await player.expect("snapshot", phase="countdown")
    bo.cut()
    await ann.expect(
        "progress", lambda news: any(p.get("connected") is False for p in news["players"])
    )
    await clock.advance(3000)
    await ann.expect("left", reason="no_show")
    await ann.expect("queued")
    assert ann.you is None


async def test_after_ten_seconds_a_bot_is_offered_and_the_place_is_kept(server, connect, clock):
    await stock(server, 2)
    ann, bo, cy = [await connect(server) for _ in range(3)]
    await ann.ask("queued", "queue", variant="tripeaks")
    await clock.advance(10_000)
    await ann.expect("bot_offered")
    await bo.send("queue", variant="tripeaks")
    await ann.expect("snapshot")

    assert await cy.refused("accept_bot") == "not_allowed"
    await cy.ask("queued", "queue", variant="tripeaks")
    race = await cy.enter("accept_bot", level="expert")
    assert (race["phase"], race["room"]["rated"]) == ("countdown", False)
    assert race["players"][1]["bot"] == "expert"
    assert await server.services.store.tickets.of(cy.id) is None


async def test_a_result_moves_both_ratings_the_ladder_and_the_score_against_a_rival(
    server, connect, clock
):
    await stock(server, 10)
    ann, bo = await connect(server, name="Sam"), await connect(server, name="Sam")
    changes = []
    for race in range(10):
        await quick_match(clock, ann, bo, wait_ms=9000 if race else 0)  # as their ratings part
        await ann.play(*line_to(1))
        won, lost = (await finish(ann, bo))["standings"]
        assert won["rating"]["after"] > won["rating"]["before"]
        assert lost["rating"]["after"] < lost["rating"]["before"]
        changes.append(won["rating"])
    assert [each["provisional"] for each in changes] == [True] * 9 + [False]
    assert [each["before"] for each in changes] == [1500] + [c["after"] for c in changes[:-1]]

    ladder = (await get(server, "/api/ladder/tripeaks")).json["entries"]
    assert [(entry["id"], entry["rating"]["value"]) for entry in ladder] == [
        (ann.id, won["rating"]["after"]),
        (bo.id, lost["rating"]["after"]),
    ]
    profile = (await get(server, f"/api/players/{ann.id}")).json
    assert [point[1] for point in profile["games"][0]["chart"]] == [c["after"] for c in changes]
    assert profile["rivals"] == [
        {"id": bo.id, "name": "Sam", "machine": False, "wins": 10, "draws": 0, "losses": 0}
    ]


async def test_leaving_a_race_that_has_begun_does_not_dodge_the_loss(server, connect, clock):
    await stock(server)
    ann, bo = await connect(server), await connect(server)
    await quick_match(clock, ann, bo)
    await ann.play(*line_to(1))
    await bo.ask("left", "leave")
    await finish(ann)
    assert (await get(server, f"/api/players/{bo.id}")).json["games"][0]["rating"]["value"] < 1500


async def test_one_who_is_done_may_queue_on_a_server_that_has_not_heard_so(
    servers, connect, clock, monkeypatch
):
    one, two = await servers(), await servers()
    await stock(one, 2)
    ann, bo = await connect(one), await connect(two)
    await quick_match(clock, ann, bo)
    monkeypatch.setattr(two.services.store.subscriber, "_hear", lambda *news: None)
    await ann.send("done")
    await ann.settle()
    again = await connect(two, token=ann.token)
    await again.ask("queued", "queue", variant="tripeaks")
