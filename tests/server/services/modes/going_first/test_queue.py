"""Going first in the queue, and being paired with a run."""

import asyncio

import pytest

from samedeal_server.race.going_first import WAIT_MS
from samedeal_server.race.race import COUNTDOWN_MS
from samedeal_server.services.moderation import penalties
from samedeal_server.services.results import marks
from samedeal_server.store import keys
from samedeal_server.store.races.runs import StoredRun
from samedeal_server.store.races.tickets import Ticket
from tests.server.services.modes.going_first import steps
from tests.server.services.modes.going_first.steps import leave_run, run, take, waiting_runs
from tests.support.games import begin, quick_match, win_at
from tests.support.sockets import get, poll


async def test_a_run_is_raced_later_as_one_rated_race(server, clock, ann, bo):
    await steps.look_for_run(clock, ann)
    await ann.expect("go_first_offered", variant="tripeaks")
    began = clock.now
    assert (await ann.enter("go_first"))["phase"] == "racing"
    pending = await run(clock, ann, 3)
    assert (pending["pending"], pending["seed"], len(pending["standings"])) == (True, None, 1)
    assert (await get(server, "/api/queues")).json["runs"] == {"tripeaks": 1}
    [own] = (await ann.ask("unfinished", "list_unfinished"))["waiting"]
    assert (own["code"], own["progress"], own["expires"]) == (ann.code, 3, clock.now + WAIT_MS)
    assert await steps.history(server, ann) == []
    await ann.ask("left", "leave")

    await clock.advance(WAIT_MS // 2)
    assert await take(clock, bo) == ann.code
    rival = bo.snapshot["players"][0]
    assert (rival["id"], rival["recorded"], rival["recorded_at"]) == (ann.id, True, began)
    assert bo.snapshot["deadline"] == clock.now + steps.LIMIT_MS
    result = await run(clock, bo, 2)
    first, second = result["standings"]
    assert (first["id"], result["pending"], result["seed"]) == (ann.id, False, "1")
    assert first["rating"]["after"] > 1500 > second["rating"]["after"]
    for player in (ann, bo):
        assert [each["code"] for each in await steps.history(server, player)] == [ann.code]
    assert len((await steps.verified_replay(server, ann.code)).players) == 2
    [news] = (await ann.ask("inbox", "open_inbox"))["items"]
    assert (news["kind"], news["code"], news["outcome"]) == ("result", ann.code, "won")
    assert await waiting_runs(server) == 0


async def test_a_live_rival_comes_before_a_run(server, connect, clock, ann, bo):
    code = await leave_run(clock, ann)
    assert await quick_match(clock, bo, await connect(server)) != code
    assert await waiting_runs(server) == 1


async def test_ratings_start_from_what_they_are_at_the_close(server, connect, clock, ann, bo):
    await leave_run(clock, ann)
    await leave_run(clock, ann)
    changes = []
    for taker in (bo, await connect(server)):
        await take(clock, taker)
        changes.append((await run(clock, taker, 1))["standings"][0]["rating"])
    assert changes[1]["before"] == changes[0]["after"]
    # From the stale rating, the second win against a newcomer would gain as much as the first.
    assert 0 < changes[1]["after"] - changes[1]["before"] < changes[0]["after"] - 1500


async def test_the_nearest_rating_is_preferred_and_then_the_oldest(server, connect, clock, store):
    codes = []
    for gained in (600, -10, -10, 5):
        player = await connect(server)
        skill = "gained:tripeaks", gained, "sigma:tripeaks", 100, "games:tripeaks", 20
        store.command("HSET", keys.player(player.id), *skill)
        codes.append(await leave_run(clock, player))
    taken = [await take(clock, await connect(server)) for _ in codes]
    assert taken == [*codes[1:], codes[0]]


async def test_a_crowd_of_equal_ratings_is_read_oldest_first_from_either_side(server):
    runs = [StoredRun(at, f"CODE{at}", "ann", "tripeaks", True) for at in range(20)]
    for each in runs:
        await server.services.store.runs.offer(each, 1500, machine=False)
    for rating in (1400, 1500, 1600):
        assert [*await server.services.store.runs.nearest("tripeaks", False, rating, 3)] == runs[:3]


async def test_two_takers_at_once_on_two_servers_do_not_share_a_run(
    servers, server, connect, clock, ann, bo
):
    code, both = await leave_run(clock, ann), (server, await servers())
    takers = bo, await connect(both[1])
    tickets = [Ticket(each.id, "tripeaks", 1500, clock.now, False, "", 0) for each in takers]
    takes = (each.services.runs.take(t, set()) for each, t in zip(both, tickets, strict=True))
    assert sorted(await asyncio.gather(*takes), key=bool) == [None, code]


async def test_a_run_that_is_still_being_played_is_paired_once_it_is_over(server, clock, ann, bo):
    code = await steps.go_first(ann)
    await steps.reach(clock, ann, 1)
    await steps.look_for_run(clock, bo)
    await bo.expect("go_first_offered")
    await ann.ask("finished", "done")
    assert (await bo.expect("snapshot"))["code"] == code


async def test_a_run_with_no_progress_is_dropped(server, store, ann):
    code = await steps.go_first(ann)
    assert not (await ann.ask("finished", "done"))["pending"]
    await ann.expect("left", reason="dropped")
    await poll(lambda: asyncio.to_thread(store.command, "EXISTS", keys.race(code)), lambda n: not n)
    assert (await waiting_runs(server), await server.services.store.runs.of(ann.id)) == (0, [])


@pytest.mark.parametrize("how", ["leave", "drop"])
async def test_a_run_with_progress_cannot_be_withdrawn(server, clock, ann, bo, how):
    code = await steps.go_first(ann)
    await steps.reach(clock, ann, 1)
    if how == "leave":
        await ann.ask("left", "leave")
    else:
        ann.cut()
        await clock.advance(steps.LIMIT_MS)
    await poll(lambda: waiting_runs(server))
    assert await take(clock, bo) == code


async def test_the_queue_returns_a_player_to_their_unfinished_run(server, connect, ann):
    code = await steps.go_first(ann)
    again = await connect(server, token=ann.token)
    assert (await again.enter("queue", variant="yukon"))["code"] == code
    assert (await again.enter("go_first"))["code"] == code


async def test_a_fourth_run_is_refused_and_nobody_races_their_own(server, clock, ann):
    for _ in range(3):
        await leave_run(clock, ann)
    await steps.look_for_run(clock, ann)
    assert await ann.refused("go_first") == "too_many_runs"
    await clock.advance(5000)
    await ann.expect("bot_offered")
    assert await waiting_runs(server) == 3 and not ann.of_type("go_first_offered")


@pytest.mark.parametrize("how", ["leave", "drop", "delete"])
async def test_a_run_whose_taker_is_gone_before_the_first_card_waits_again(
    server, connect, clock, ann, bo, how
):
    code = await leave_run(clock, ann)
    await steps.count_down(clock, bo)
    assert await bo.refused("move", n=1, move="d") == "not_started"
    if how == "drop":
        await bo.ask("left", "leave", keep_seat=True)
        async with server.services.replicas.visit(code) as replica:
            await poll(lambda: asyncio.sleep(0, not replica.race.taker.connected))
        await clock.advance(COUNTDOWN_MS)
    else:
        await bo.ask(*(("left", "leave") if how == "leave" else ("deleted", "delete_me")))
    await poll(lambda: waiting_runs(server))
    cy = await connect(server)
    assert await take(clock, cy) == code
    assert {each["id"] for each in (await run(clock, cy))["standings"]} == {ann.id, cy.id}
    assert not any("you" in each for each in bo.of_type("snapshot"))


async def test_a_taker_who_drops_after_the_first_card_has_had_the_run(server, clock, ann, bo):
    await leave_run(clock, ann)
    await take(clock, bo)
    bo.cut()
    await clock.advance(steps.LIMIT_MS)
    result = await ann.expect("finished", pending=False)
    assert [(each["id"], bool(each["rating"])) for each in result["standings"]] == [
        (ann.id, True),
        (bo.id, True),
    ]


@pytest.mark.parametrize("by_the_first", [True, False])
async def test_a_block_keeps_two_apart_and_the_next_run_is_found(
    server, connect, clock, ann, bo, by_the_first
):
    await leave_run(clock, ann)
    one, other = (ann, bo) if by_the_first else (bo, ann)
    await one.ask("blocks", "block", player=other.id)
    await steps.finds_no_run(clock, bo)
    later = await leave_run(clock, await connect(server))
    assert await take(clock, bo) == later


async def test_a_banned_players_run_waits_only_once_the_ban_is_lifted(server, clock, ann, bo):
    code = await leave_run(clock, ann)
    await penalties.set_banned(server.services.store, ann.id, True)
    assert await waiting_runs(server) == 0
    await steps.finds_no_run(clock, bo)
    await penalties.set_banned(server.services.store, ann.id, False)
    assert await take(clock, bo) == code


async def test_a_player_who_is_banned_in_the_queue_gets_no_run_and_makes_none(
    server, clock, ann, bo
):
    await leave_run(clock, ann)
    await bo.ask("queued", "queue", variant="tripeaks")
    await server.services.store.players.set_banned(bo.id, True)
    await clock.advance(steps.LIVE_ONLY_MS)
    await bo.expect("go_first_offered")
    assert await bo.refused("go_first") == "banned"
    assert await waiting_runs(server) == 1


async def test_a_scripts_run_is_marked_before_anyone_is_paired_with_it(
    server, connect, clock, ann, bo
):
    code = await steps.go_first(ann)
    assert (await win_at(clock, ann, 0))["pending"]
    assert (await get(server, "/api/queues")).json["machine_runs"] == {"tripeaks": 1}
    await steps.finds_no_run(clock, bo)
    assert await take(clock, await connect(server, machine=True)) == code


async def test_a_run_follows_its_player_to_the_machines_and_back(server, clock, ann, bo):
    code = await leave_run(clock, ann)
    await marks.declare(server.services.store, ann.id)
    await steps.finds_no_run(clock, bo)
    await marks.declare(server.services.store, ann.id, False)
    assert await take(clock, bo) == code


async def test_a_marked_taker_costs_the_first_player_no_rating(clock, ann, bo):
    await leave_run(clock, ann)
    await take(clock, bo)
    script, person = (await win_at(clock, bo, 0))["standings"]
    assert script["marked"] and person["rating"] is None


async def test_a_deleted_players_run_is_gone(server, store, clock, ann, bo):
    code = await leave_run(clock, ann)
    export = (await get(server, "/api/me", ann.bearer)).json
    assert [each["code"] for each in export["waiting_runs"]] == [code]
    await steps.count_down(clock, bo)
    await ann.ask("deleted", "delete_me")
    await bo.expect("left", reason="no_show")
    await bo.expect("queued")
    assert await waiting_runs(server) == 0
    assert not store.command("EXISTS", keys.race(code))


async def test_a_race_goes_on_if_its_first_player_is_deleted_during_it(server, clock, ann, bo):
    code = await leave_run(clock, ann)
    await steps.count_down(clock, bo)
    await begin(clock, bo)
    await ann.ask("deleted", "delete_me")
    result = await run(clock, bo, 3)
    assert result["standings"][0]["rating"] and result["standings"][1]["name"] != "Ann"
    await steps.verified_replay(server, code)


async def test_after_seven_days_a_run_is_closed_unrated_and_opens(server, clock, ann, bo):
    code = await leave_run(clock, ann)
    await ann.ask("left", "leave")
    await clock.advance(WAIT_MS - 1)
    assert (await get(server, f"/api/replays/{code}")).json["code"] == "sealed"
    await clock.advance(1)
    [result] = await poll(lambda: steps.history(server, ann))
    assert (result["rating"], result["rivals"]) == (None, [])
    assert (await steps.verified_replay(server, code)).seed == "1"
    assert [each["seats"] for each in (await ann.ask("inbox", "open_inbox"))["items"]] == [1]
    await steps.finds_no_run(clock, bo)
