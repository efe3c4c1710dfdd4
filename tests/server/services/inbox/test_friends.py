import pytest

from samedeal_server.services.moderation import actions
from tests.support.games import finish, line_to, play_daily, start_race
from tests.support.inboxes import befriend, inbox, stored
from tests.support.sockets import get


async def friend(player, **fields):
    def fits(told):
        return any(fields.items() <= each.items() for each in told["friends"])

    return (await player.expect("friends", fits))["friends"][0]


async def test_players_who_have_met_become_friends_once_both_say_so(pair, servers, clock):
    ann, bo = pair
    assert await ann.refused("add_friend", player=bo.id) == "not_met"
    await start_race(clock, ann, bo)
    await ann.play(*line_to(1))
    await finish(ann, bo)
    await bo.ask("inbox", "open_inbox")
    assert (await ann.ask("relation", "add_friend", player=bo.id))["friendship"] == "asked"
    await inbox(bo, "friend", stage="offered")
    listed = await ann.ask("friends", "list_friends", follow=True)
    assert (listed["friends"], [each["id"] for each in listed["asked"]]) == ([], [bo.id])
    assert (await bo.ask("relation", "add_friend", player=ann.id))["friendship"] == "friends"
    await friend(ann, name="Bo", presence="online", wins=1, losses=0)
    export = (await get(servers.started[0], "/api/me", ann.bearer)).json
    assert (export["friends"][0]["id"], export["inbox"][0]["stage"]) == (bo.id, "accepted")


async def test_a_friends_presence_race_and_daily_are_kept_live(pair, servers, connect, clock):
    ann, bo = pair
    await befriend(clock, ann, bo)
    await ann.send("list_friends", follow=True)
    await friend(ann, presence="offline")
    await bo.ask("inbox", "open_inbox")
    await friend(ann, presence="online")
    await play_daily(clock, bo, 3, 5000)
    await friend(ann, dailies=[{"variant": "tripeaks", "progress": 3, "ms": 5000}])
    stranger = await connect(servers.started[0])
    await start_race(clock, bo, stranger, listed=False)
    await friend(ann, presence="racing", watch=None)
    await finish(bo, stranger)
    code = await start_race(clock, bo, stranger, listed=True)
    await friend(ann, presence="racing", watch=code)
    bo.cut()
    await friend(ann, presence="offline")


@pytest.mark.parametrize("how", ["remove_friend", "block", "ban", "delete_me"])
async def test_a_friendship_ends_for_both(pair, servers, clock, how):
    ann, bo = pair
    await befriend(clock, ann, bo)
    await ann.ask("friends", "list_friends", follow=True)
    if how == "ban":
        store = servers.started[0].services.store
        await actions.take(store, actions.OPERATOR, "ban", await store.players.get(bo.id))
    else:
        await bo.send(how, player=ann.id)
    await ann.expect("friends", friends=[], asked=[])
    assert await stored(ann) == []


@pytest.mark.parametrize("answer", ["remove_friend", "block"])
async def test_a_request_that_is_declined_or_blocked_just_stays_unanswered(pair, clock, answer):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await finish(ann, bo)
    asked = await ann.ask("relation", "add_friend", player=bo.id)
    await bo.send(answer, player=ann.id)
    await bo.settle()
    assert await ann.ask("relation", "add_friend", player=bo.id) == asked
    assert await stored(bo) == []
