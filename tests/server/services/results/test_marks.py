import pytest

from samedeal_protocol.errors import Refusal
from samedeal_server.services.moderation import reviews
from samedeal_server.services.results import filing, marks
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.timers import LEASE_MS
from tests.support.games import finish, gather, play_daily, quick_match, start_race, win_at
from tests.support.sockets import get, poll

TABLES = ("daily/tripeaks/today", "weekly/tripeaks/today", "monthly/tripeaks/today")


async def scripted_daily(clock, player):
    await player.enter("daily", variant="tripeaks")
    return await win_at(clock, player, 0)


async def listed(server, table, field):
    page = (await get(server, f"/api/{table}?field={field}")).json
    assert (page["field"], page["total"]) == (field, len(page["entries"]))
    return [(entry["place"], entry["name"], entry["machine"]) for entry in page["entries"]]


async def test_a_script_is_marked_told_and_kept_among_the_machines(server, connect, clock):
    ann, script = await connect(server, name="Ann"), await connect(server, name="Script")
    await ann.enter("daily", variant="tripeaks")
    [honest] = (await win_at(clock, ann, 400))["standings"]
    [marked] = (await scripted_daily(clock, script))["standings"]
    assert (honest["machine"], honest["marked"]) == (False, False)
    assert (marked["machine"], marked["marked"], marked["won"]) == (True, True, True)

    for table in TABLES:
        assert await listed(server, table, "people") == [(1, "Ann", False)]
        assert await listed(server, table, "machines") == [(1, "Script", True)]
        everyone = (await get(server, f"/api/{table}?field=all")).json["entries"]
        assert [(each["place"], each["name"]) for each in everyone] == [(1, "Script"), (2, "Ann")]
    profile = (await get(server, f"/api/players/{script.id}")).json
    assert (profile["machine"], profile["total"]) == (True, 1)
    [mark] = (await script.ask("marks", "list_marks"))["marks"]
    assert (mark["code"], mark["state"]) == (script.code, "marked")
    assert (mark["evidence"]["reason"], mark["evidence"]["typical_ms"]) == ("reactions", 0)
    assert (await connect(server, token=script.token)).heard[0]["player"]["machine"]


async def test_a_game_that_is_not_ranked_is_not_judged(server, connect, clock):
    script = await connect(server)
    await start_race(clock, script, seats=1)
    assert not (await win_at(clock, script, 0))["standings"][0]["machine"]


async def test_a_declared_machine_is_labelled_wherever_it_appears(server, connect, clock):
    bot, ann = await connect(server, name="Bot", machine=True), await connect(server, name="Ann")
    assert bot.heard[0]["player"]["machine"]
    await gather(bot, ann)
    assert [each["machine"] for each in ann.snapshot["players"]] == [True, False]
    code = await start_race(clock, ann, bot, listed=True)
    live = await poll(lambda: get(server, "/api/live"), lambda reply: reply.json["races"])
    assert [each["machine"] for each in live.json["races"][0]["players"]] == [False, True]
    assert [each["machine"] for each in (await finish(ann, bot))["standings"]] == [False, True]

    replay = (await get(server, f"/api/replays/{code}")).json
    assert [each["machine"] for each in replay["players"]] == [False, True]
    assert (await get(server, f"/api/ghosts/{code}/{bot.id}")).json["player"]["machine"]
    profile = (await get(server, f"/api/players/{ann.id}")).json
    assert profile["rivals"][0]["machine"] and profile["history"][0]["rivals"][0]["machine"]
    [standing] = (await scripted_daily(clock, bot))["standings"]
    assert (standing["machine"], standing["marked"]) == (True, False)
    assert (await connect(server, token=bot.token)).heard[0]["player"]["machine"]


async def test_declaring_moves_earlier_results_and_reaches_another_device(
    server, servers, connect, clock
):
    ann = await connect(server, name="Ann")
    await play_daily(clock, ann, 2, 5000)
    await connect(await servers(), token=ann.token, machine=True)
    await ann.expect("welcome", lambda welcome: welcome["player"]["machine"])
    assert await listed(server, TABLES[1], "people") == []
    assert await listed(server, TABLES[1], "machines") == [(1, "Ann", True)]


async def test_a_marked_run_costs_the_person_no_rating_on_any_server(
    servers, server, connect, clock
):
    ann, script = (
        await connect(await servers(), name="Ann"),
        await connect(server, name="S"),
    )
    await quick_match(clock, ann, script)
    result = await win_at(clock, script, 0)
    assert await ann.expect("finished") == result
    winner, loser = result["standings"]
    assert winner["marked"] and winner["rating"]["after"] > 1500
    assert loser["rating"] is None
    assert await listed(servers.started[0], "ladder/tripeaks", "machines") == [(1, "S", True)]
    assert await listed(servers.started[0], "ladder/tripeaks", "people") == []


async def test_a_review_waits_in_the_queue_and_each_decision_can_be_reversed(
    server, connect, clock
):
    store, script = server.services.store, await connect(server, name="Quick")
    code = (await scripted_daily(clock, script))["code"]
    assert await reviews.waiting(store, 0, 10) == []
    for _ in range(2):
        [mark] = (await script.ask("marks", "ask_review", code=code.lower()))["marks"]
        assert mark["state"] == "asked"
    [review] = await reviews.waiting(store, 0, 10)
    assert (review.player, review.about.code) == (script.id, code) and review.about.evidence

    assert await marks.decide(store, script.id, code, "cleared") == "asked"
    await script.expect("welcome", lambda welcome: not welcome["player"]["machine"])
    assert await reviews.waiting(store, 0, 10) == []
    assert await listed(server, TABLES[0], "people") == [(1, "Quick", False)]
    assert await listed(server, TABLES[0], "machines") == []
    assert not (await script.enter("join", code=code))["players"][0]["machine"]

    assert await marks.decide(store, script.id, code, "asked") == "cleared"
    assert await listed(server, TABLES[0], "people") == []
    assert len(await reviews.waiting(store, 0, 10)) == 1
    await marks.decide(store, script.id, code, "upheld")
    assert await script.refused("ask_review", code=code) == "not_allowed"


async def test_a_moderator_can_mark_a_run_that_the_judge_passed(server, connect, clock):
    store, ann = server.services.store, await connect(server, name="Ann")
    code = (await play_daily(clock, ann, 2, 5000))["code"]
    assert await ann.refused("ask_review", code=code) == "not_found"
    before = await marks.decide(store, ann.id, code, "upheld")
    assert await listed(server, TABLES[0], "machines") == [(1, "Ann", True)]
    await marks.decide(store, ann.id, code, before)
    assert await listed(server, TABLES[0], "people") == [(1, "Ann", False)]
    with pytest.raises(Refusal, match="no result in race K7QXM2"):
        await marks.decide(store, ann.id, "K7QXM2", "upheld")


async def test_a_player_has_only_so_many_reviews_waiting(servers, server, connect, clock):
    script = await connect(await servers(reviews_per_player=1))
    first = (await scripted_daily(clock, script))["code"]
    await clock.advance(24 * 60 * 60 * 1000)
    second = (await scripted_daily(clock, script))["code"]
    await script.ask("marks", "ask_review", code=first)
    assert await script.refused("ask_review", code=second) == "too_many_reviews"


async def test_a_mark_whose_filing_broke_off_is_filed_later(server, connect, clock, monkeypatch):
    script = await connect(server, name="S")
    await play_daily(clock, script, 2, 5000)
    await clock.advance(24 * 60 * 60 * 1000)

    async def fails(store, id):
        raise StoreUnavailable("gone")

    with monkeypatch.context() as patch, pytest.raises(AssertionError, match="store_unavailable"):
        patch.setattr(filing, "file_all", fails)
        await scripted_daily(clock, script)
    await clock.advance(LEASE_MS)
    await poll(lambda: get(server, f"/api/players/{script.id}"), lambda it: it.json["total"] == 2)
    first_day = (await get(server, f"/api/players/{script.id}")).json["history"][1]["date"]
    assert await listed(server, f"daily/tripeaks/{first_day}", "machines") == [(1, "S", True)]


async def test_a_declaration_that_broke_off_is_finished_later(server, connect, clock, monkeypatch):
    bot = await connect(server, name="Bot")
    await play_daily(clock, bot, 2, 5000)

    async def fails(store, id):
        raise StoreUnavailable("gone")

    with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):
        patch.setattr(filing, "file_all", fails)
        await marks.declare(server.services.store, bot.id)
    await clock.advance(LEASE_MS)
    assert await poll(lambda: listed(server, TABLES[0], "machines")) == [(1, "Bot", True)]


async def test_marks_are_exported_and_deleted_with_their_player(server, store, connect, clock):
    script = await connect(server)
    code = (await scripted_daily(clock, script))["code"]
    await script.ask("marks", "ask_review", code=code)
    export = await get(server, "/api/me", {"Authorization": f"Bearer {script.token}"})
    assert [mark["code"] for mark in export.json["marks"]] == [code]
    await script.ask("deleted", "delete_me")
    with store.client() as redis:
        left = [key.decode() for key in redis.scan_iter()]
    assert [k for k in left if k.endswith(("marks", "reviews", "machines", "undos"))] == []
