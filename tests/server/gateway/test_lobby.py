import asyncio

from samedeal_server.games import commitment
from samedeal_server.race.absence import GONE_MS
from samedeal_server.race.lifecycle import KEEP_MS
from tests.support.games import begin, finish, gather, start_race, stock
from tests.support.sockets import get, poll


async def test_the_host_picks_the_terms_as_people_type_them(pair):
    ann, bo = pair
    options = {"seats": 8, "seed": "#0042", "time_limit_ms": 90_000, "undo": False}
    await ann.enter("create", variant="Triple Yukon", **options)
    lobby = await bo.enter("join", code=f" https://example.org/r/{ann.code.lower()} ")
    assert (lobby["variant"], lobby["host"]) == ("triple-yukon", ann.id)
    assert lobby["commitment"] == commitment("triple-yukon", 42)
    wanted = {"seats": 8, "time_limit_ms": 90_000, "undo": False, "seed_chosen": True}
    assert wanted.items() <= lobby["room"].items()
    assert [player["name"] for player in lobby["players"]] == ["Ann", "Bo"]


async def test_wrong_options_are_refused_by_name(server, connect):
    ann = await connect(server)
    assert await ann.refused("create", variant="spider") == "unknown_variant"
    assert await ann.refused("create", variant="yukon", seed="1.5") == "bad_seed"
    assert await ann.refused("create", variant="yukon", seats=9) == "bad_message"
    assert await ann.refused("create", variant="yukon", seats=1, bots=["expert"]) == "room_full"


async def test_a_full_room_a_started_race_and_an_unknown_code_disturb_nobody(
    server, connect, clock
):
    ann, bo, cy = [await connect(server) for _ in range(3)]
    code = await gather(ann, bo)
    assert await cy.refused("join", code=code) == "room_full"
    assert await ann.refused("join", code="222222") == "unknown_code"
    assert await ann.refused("join", code="nonsense!") == "unknown_code"
    await ann.send("ready")
    await bo.send("ready")
    await begin(clock, ann, bo)
    assert await cy.refused("join", code=code) == "already_started"
    await ann.play("d")


async def test_two_who_want_the_last_seat_on_two_servers_do_not_both_get_it(servers, connect):
    ann, bo, cy = [await connect(await servers()) for _ in range(3)]
    await ann.enter("create", variant="tripeaks", seed="1")
    await asyncio.gather(bo.send("join", code=ann.code), cy.send("join", code=ann.code))
    assert sorted([(await bo.next())["type"], (await cy.next())["type"]]) == ["error", "snapshot"]


async def test_the_countdown_lasts_three_seconds_and_waits_for_everyone(pair, clock):
    ann, bo = pair
    await gather(ann, bo)
    await ann.send("ready")
    await bo.expect("snapshot", lambda lobby: lobby["players"][0]["ready"], phase="lobby")
    await bo.send("ready")
    countdown = await ann.expect("snapshot", phase="countdown")
    assert countdown["start"] == clock.now + 3000 and "you" not in countdown
    await clock.advance(2999)
    assert await ann.refused("move", n=1, move="d") == "not_started"
    await clock.advance(1)
    racing = await ann.expect("snapshot", phase="racing")
    assert (racing["start"], racing["deadline"]) == (clock.now, clock.now + 300_000)


async def test_the_hosts_role_passes_on_when_they_leave(pair):
    ann, bo = pair
    await gather(ann, bo)
    assert await bo.refused("configure", undo=False) == "not_host"
    await ann.ask("left", "leave")
    await bo.expect("snapshot", lambda lobby: len(lobby["players"]) == 1, host=bo.id)
    assert not (await bo.enter("configure", undo=False))["room"]["undo"]


async def test_a_host_keeps_the_room_through_a_short_absence(pair, clock):
    ann, bo = pair
    code = await gather(ann, bo)
    await ann.ask("left", "leave", keep_seat=True)
    await bo.expect("snapshot", lambda lobby: not lobby["players"][0]["connected"], host=ann.id)
    await clock.advance(GONE_MS - 1)
    assert await bo.refused("remove", id=ann.id) == "not_host"
    assert (await ann.enter("join", code=code))["host"] == ann.id


async def test_a_guest_is_host_while_the_host_is_away_for_long(pair, server, connect, clock):
    ann, bo = pair
    code = await gather(ann, bo)
    ann.cut()
    await bo.expect("snapshot", lambda lobby: not lobby["players"][0]["connected"])
    await clock.advance(GONE_MS)
    await bo.expect("snapshot", host=bo.id)
    ann = await connect(server, token=ann.token)
    assert (await ann.enter("join", code=code))["host"] == ann.id


async def test_only_the_host_is_shown_the_chosen_deals_number(pair, server, connect):
    ann, bo = pair
    code = await gather(ann, bo, seed="#0042")
    fan, again = await connect(server), await connect(server, token=ann.token)
    assert "seed" not in bo.snapshot["room"]
    assert "seed" not in (await fan.enter("watch", code=code))["room"]
    assert (await again.enter("join", code=code))["room"]["seed"] == "42"
    await stock(server)
    assert "seed" not in (await again.enter("configure", seed=""))["room"]


async def test_start_now_leaves_the_empty_seats_behind_but_nobody_who_is_unready(pair, clock):
    ann, bo = pair
    code = await gather(ann, seats=5)
    assert await ann.refused("start") == "not_allowed"
    await bo.enter("join", code=code)
    assert await bo.refused("start") == "not_host"
    await ann.expect("snapshot", lambda lobby: len(lobby["players"]) == 2)
    lobby = await ann.enter("start")
    assert (lobby["phase"], lobby["room"]["seats"]) == ("lobby", 2)
    await bo.send("ready")
    await ann.expect("snapshot", phase="countdown")
    assert (await ann.enter("start"))["phase"] == "countdown"


async def test_a_double_tap_on_remove_or_on_the_offer_of_a_bot_acts_once(server, connect, clock):
    ann, bo, cy = [await connect(server) for _ in range(3)]
    await gather(ann, bo, cy)
    for _ in range(2):
        lobby = await ann.enter("remove", id=bo.id)
    assert [player["id"] for player in lobby["players"]] == [ann.id, cy.id]

    await stock(server)
    await bo.ask("queued", "queue", variant="tripeaks")
    first, second = await bo.enter("accept_bot"), await bo.enter("accept_bot")
    assert first["code"] == second["code"]


async def test_entering_another_room_frees_a_seat_in_the_first(pair):
    ann, bo = pair
    await gather(ann, bo)
    await bo.enter("create", variant="tripeaks", seed="2")
    await ann.expect("snapshot", lambda lobby: len(lobby["players"]) == 2)
    await ann.expect("snapshot", lambda lobby: len(lobby["players"]) == 1)


async def test_a_change_of_terms_makes_everyone_unready_and_deals_the_new_game(pair, clock):
    ann, bo = pair
    await gather(ann, bo)
    await bo.enter("ready")
    await ann.send("configure", variant="yukon")
    lobby = await bo.expect("snapshot", variant="yukon")
    assert not any(player["ready"] for player in lobby["players"])
    assert lobby["room"]["time_limit_ms"] == 15 * 60_000
    await ann.send("ready")
    await bo.send("ready")
    await begin(clock, ann, bo)
    await bo.play(bo.legal[0])


async def test_a_host_starts_with_fewer_by_taking_seats_away(pair, clock):
    ann, bo = pair
    await gather(ann, bo, seats=5)
    await ann.enter("ready")
    await bo.enter("ready")
    assert await ann.refused("configure", seats=1) == "not_allowed"
    await ann.send("configure", seats=2)
    await ann.expect("snapshot", phase="countdown")


async def test_a_host_can_remove_a_player(pair):
    ann, bo = pair
    await gather(ann, bo)
    assert await ann.refused("remove", id="nobody") == "unknown_player"
    await ann.send("remove", id=bo.id)
    await bo.expect("left", reason="removed")
    assert await bo.refused("join", code=ann.code, resume=True) == "not_seated"
    assert "removed" in (await bo.ask("error", "join", code=ann.code))["message"]


async def test_a_solo_game_starts_at_once_with_a_short_seed_that_deals_it_again(server, connect):
    ann = await connect(server)
    solo = await ann.enter("create", variant="tripeaks", seats=1)
    assert solo["phase"] == "racing" and "deadline" not in solo and solo["room"]["hints"]
    seed = solo["you"]["seed"]
    assert len(seed) <= 7
    link = f"https://example.org/solo/tripeaks/{seed}"
    again = await ann.enter("create", variant="tripeaks", seats=1, seed=link)
    assert again["you"]["board"] == solo["you"]["board"]


async def test_both_asking_for_a_rematch_at_once_on_two_servers_get_one_race(pair, clock, store):
    ann, bo = pair
    old = await start_race(clock, ann, bo)
    await finish(ann, bo)
    await asyncio.gather(ann.send("rematch"), bo.send("rematch"))
    for player in pair:
        new = await player.expect("snapshot", phase="countdown")
        assert {each["id"] for each in new["players"]} == {ann.id, bo.id}
        assert new["commitment"] != commitment("tripeaks", 1)
    assert ann.code == bo.code != old
    with store.client() as redis:
        assert len(list(redis.scan_iter("sd:race:*"))) == 3  # with the first's replay code


async def test_a_rematch_is_offered_to_the_other_player(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    assert await ann.refused("rematch") == "not_finished"
    await finish(ann, bo)
    await ann.enter("rematch")
    await bo.expect("rematch_offered", code=ann.code)
    assert (await bo.enter("rematch"))["phase"] == "countdown"


async def test_a_stranger_can_take_a_seat_in_a_rematch_only_after_a_minute(
    pair, server, connect, clock
):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await finish(ann, bo)
    await ann.enter("rematch")
    stranger = await connect(server)
    assert await stranger.refused("join", code=ann.code) == "room_full"
    await clock.advance(60_000)
    await stranger.enter("join", code=ann.code)


async def test_an_abandoned_lobby_and_solo_game_expire_and_leave_nothing(
    server, connect, clock, store
):
    ann, bo = await connect(server), await connect(server)
    lobby = await gather(ann, seats=2)
    solo = await start_race(clock, bo)
    await clock.advance(KEEP_MS - 1)
    await bo.play("d")
    await clock.advance(1)
    await ann.expect("left", code=lobby, reason="expired")
    assert (await get(server, f"/api/replays/{solo}")).json["code"] == "not_finished"
    await clock.advance(KEEP_MS)
    await bo.expect("left", code=solo, reason="expired")

    async def remains():
        with store.client() as redis:
            return [*redis.scan_iter("sd:race:*"), *redis.zrange("sd:due", 0, -1)]

    await poll(remains, lambda found: not found)
    assert await ann.refused("join", code=lobby) == "unknown_code"
