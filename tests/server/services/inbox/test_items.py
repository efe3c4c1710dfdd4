from samedeal_server.services.live import race_news
from samedeal_server.services.moderation import actions
from samedeal_server.services.modes.tournaments.calls import SOON_MS
from samedeal_server.services.modes.tournaments.runner import TournamentRunner
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.timers import LEASE_MS
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import begin, finish, line_to, start_race
from tests.support.inboxes import inbox, stored


async def test_the_newest_hundred_items_are_kept_and_each_is_new_once(server, connect, clock):
    ann, inboxes, heard = await connect(server), server.services.store.inboxes, []
    inboxes.on_post.append(lambda id, item: heard.append(item.subject))
    for n in [*range(102), 101]:
        await inboxes.post(ann.id, Item(kind="result", subject=str(n)))
    assert len(heard) == 102
    assert [item["id"] for item in await stored(ann)] == [f"result:{n}" for n in range(101, 1, -1)]


async def test_dropping_a_stale_item_spares_one_that_has_replaced_it(server, connect):
    ann, inboxes = await connect(server), server.services.store.inboxes
    await inboxes.post(ann.id, Item(kind="result", subject="A", place=1))
    [stale] = await inboxes.of(ann.id)
    await inboxes.post(ann.id, Item(kind="result", subject="A", place=2))
    await inboxes.drop(ann.id, stale)
    assert [item["place"] for item in await stored(ann)] == [2]


async def test_only_a_connection_that_opens_its_inbox_has_a_subscription(server, connect):
    ann, subscriber = await connect(server), server.services.store.subscriber
    before = len(subscriber)
    await stored(ann)
    assert len(subscriber) == before
    await ann.ask("inbox", "open_inbox")
    assert len(subscriber) == before + 1
    await ann.ask("deleted", "delete_me")
    assert len(subscriber) == before


async def test_a_race_that_closes_without_its_player_becomes_a_result(pair, clock):
    ann, bo = pair
    code = await start_race(clock, ann, bo)
    await ann.ask("left", "leave", keep_seat=True)
    assert len((await ann.ask("unfinished", "list_unfinished", follow=True))["games"]) == 1
    await bo.play(*line_to(28))
    await bo.expect("finished")
    await ann.expect("unfinished", games=[])
    [item] = await stored(ann)
    assert (item["kind"], item["code"], item["outcome"]) == ("result", code, "lost")
    assert await stored(bo) == []


async def test_a_rematch_offer_is_there_for_as_long_as_someone_waits(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await finish(ann, bo)
    await bo.ask("left", "leave")
    await bo.ask("inbox", "open_inbox")
    await ann.enter("rematch")
    await inbox(bo, "rematch", code=ann.code, urgent=True)
    await ann.ask("left", "leave", keep_seat=True)
    await inbox(bo)
    await ann.enter("join", code=ann.code)
    await inbox(bo, "rematch")
    await bo.send("decline", code=ann.code)
    await ann.expect("left", reason="declined")


async def test_a_ghosts_owner_hears_how_it_did(pair, clock):
    ann, bo = pair
    code = await start_race(clock, ann)
    await ann.play(*line_to(1))
    await finish(ann)
    await ann.ask("inbox", "open_inbox")
    await bo.enter("ghost", code=code)
    await begin(clock, bo)
    await bo.play(*line_to(2))
    await finish(bo)
    [item] = await inbox(ann, "ghost", outcome="lost")
    assert item["player"]["name"] == "Bo"


async def test_an_entrant_who_is_elsewhere_is_called_when_the_host_starts(server, connect, clock):
    evening = Evening(server, connect, clock)
    ann, _ = await evening.open("Ann", "Bo")
    await ann.ask("left", "leave", keep_seat=True)
    await ann.ask("inbox", "open_inbox")
    await evening.start()
    await inbox(ann, "tournament", code=evening.code, stage="begun", name="Friday", round=1)


async def test_a_tournament_calls_before_its_time_and_leaves_when_called_off(
    server, connect, clock
):
    evening = Evening(server, connect, clock)
    [ann] = await evening.open("Ann", starts_at=clock.now + 2 * SOON_MS)
    await ann.ask("left", "leave", keep_seat=True)
    await ann.ask("inbox", "open_inbox")
    await clock.advance(SOON_MS)
    await inbox(ann, "tournament", stage="soon")
    [listed] = (await ann.ask("unfinished", "list_unfinished", follow=True))["tournaments"]
    assert (listed["code"], listed["host"]["name"]) == (evening.code, "Host")
    await evening.host.send("finish")
    await ann.expect("unfinished", tournaments=[])
    assert await stored(ann) == []


async def test_a_moderators_decision_and_its_undoing_reach_the_player(server, connect):
    ann, store = await connect(server), server.services.store
    await ann.ask("inbox", "open_inbox")
    account = await store.players.get(ann.id)
    action = await actions.take(store, actions.OPERATOR, "ban", account, note="private")
    assert "private" not in str(await inbox(ann, "moderation", decision="ban", undone=False))
    await actions.undo(store, actions.OPERATOR, action.id)
    await inbox(ann, "moderation", undone=True)


async def died(*arguments):
    """Stands for the work that a server did not live to do."""


async def test_a_call_that_a_crash_broke_off_is_made_by_a_timer(
    server, connect, clock, monkeypatch
):
    monkeypatch.setattr(TournamentRunner, "_call", died)
    evening = Evening(server, connect, clock)
    ann, bo = await evening.open("Ann", "Bo")
    await ann.ask("left", "leave", keep_seat=True)
    await evening.start(bo)
    assert (await ann.ask("inbox", "open_inbox"))["items"] == []
    await clock.advance(LEASE_MS)
    await inbox(ann, "tournament", stage="begun")


async def test_an_item_leaves_even_if_the_news_of_its_end_is_lost(pair, servers, monkeypatch):
    ann, bo = pair
    await ann.enter("challenge", player=bo.id, variant="tripeaks")
    assert (await bo.ask("inbox", "open_inbox"))["unread"] == 1
    monkeypatch.setattr(race_news, "changed", died)
    await ann.ask("left", "leave")
    servers.started[1].services.heartbeat.on_death()
    await inbox(bo)
