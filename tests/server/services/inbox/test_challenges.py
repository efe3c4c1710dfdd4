from samedeal_server.race.lifecycle import KEEP_MS
from tests.support.games import begin, finish, stock
from tests.support.inboxes import befriend, inbox, stored


async def challenge(one, other, **options):
    await one.enter("challenge", **{"player": other.id, "variant": "tripeaks"} | options)
    return one.code


async def test_a_challenge_reaches_every_device_on_another_server_and_is_raced(
    pair, servers, connect, clock
):
    ann, bo = pair
    phone = await connect(servers.started[0], token=bo.token)
    for device in (bo, phone):
        assert await device.ask("inbox", "open_inbox") == {
            "type": "inbox",
            "items": [],
            "unread": 0,
        }
    code = await challenge(ann, bo)
    assert ann.snapshot["room"]["challenged"] == bo.id
    for device in (bo, phone):
        [item] = await inbox(device, "challenge", urgent=True)
        assert (item["code"], item["player"]["name"], item["read"]) == (code, "Ann", False)
    assert await (await connect(servers.started[0])).refused("join", code=code) == "room_full"
    assert await ann.refused("add_bot") == await ann.refused("configure", seats=3) == "not_allowed"
    await bo.send("mark_read")
    await phone.expect("inbox", unread=0)
    await bo.enter("join", code=code)
    await inbox(phone)
    for player in pair:
        await player.send("ready")
    await begin(clock, ann, bo)
    await finish(ann, bo)
    assert await stored(bo) == []


async def test_a_challenge_leaves_when_declined_withdrawn_or_a_week_old(pair, clock):
    ann, bo = pair
    await bo.ask("inbox", "open_inbox")
    code = await challenge(ann, bo)
    assert await ann.refused("decline", code=code) == "not_found"
    await bo.send("decline", code=code)
    await ann.expect("left", reason="declined")
    assert await stored(bo) == []

    await challenge(ann, bo)
    await inbox(bo, "challenge")
    await ann.send("leave")
    await inbox(bo)

    await challenge(ann, bo)
    await inbox(bo, "challenge")
    await clock.advance(KEEP_MS)
    await inbox(bo)


async def test_a_challenger_who_went_elsewhere_keeps_the_seat_and_hears_the_answer(pair):
    ann, bo = pair
    code = await challenge(ann, bo)
    assert await challenge(ann, bo) == code
    await ann.enter("create", variant="tripeaks", seats=1, seed="1")
    await ann.ask("inbox", "open_inbox")
    await bo.enter("join", code=code)
    await inbox(ann, "challenge", stage="accepted", urgent=True)
    await bo.send("decline", code=code)
    await inbox(ann, "challenge", stage="declined")


async def test_a_blocked_challenger_is_answered_as_anyone_and_never_heard(pair):
    ann, bo = pair
    before = await ann.ask("relation", "show_relation", player=bo.id)
    await challenge(ann, bo)
    await bo.ask("blocks", "block", player=ann.id)
    assert await stored(bo) == []
    assert await ann.ask("relation", "show_relation", player=bo.id) == before
    await challenge(ann, bo, variant="freecell", seed="1")
    assert await stored(bo) == []
    assert await bo.refused("challenge", player=ann.id, variant="tripeaks") == "not_allowed"


async def test_a_player_can_take_challenges_from_friends_only(pair, clock):
    ann, bo = pair
    await bo.ask("friends", "allow_challenges", challengers="friends")
    assert await ann.refused("challenge", player=bo.id, variant="tripeaks") == "friends_only"
    await befriend(clock, ann, bo)
    await challenge(ann, bo)


async def test_open_challenges_and_their_rate_are_limited(servers, connect, clock):
    server = await servers(open_challenges=2, invitations_per_player=3)
    await stock(server, 5)
    ann, *others = [await connect(server) for _ in range(5)]

    async def refusal(other):
        error = await ann.ask("error", "challenge", player=other.id, variant="tripeaks")
        assert error["code"] == "too_many_challenges"
        return error["message"]

    await challenge(ann, others[0])
    await challenge(ann, others[1])
    assert "2 open challenges" in await refusal(others[2])
    await ann.ask("left", "leave")
    await challenge(ann, others[2])
    await ann.ask("left", "leave")
    assert "3 challenges an hour" in await refusal(others[3])


async def test_deleting_the_challenged_player_calls_the_challenge_off(pair):
    ann, bo = pair
    await challenge(ann, bo)
    await bo.ask("deleted", "delete_me")
    await ann.expect("left", reason="declined")
