"""Offers of a rematch, and a room's first link."""

import pytest

from tests.support.games import begin, finish, gather, quick_match, start_race, stock


@pytest.fixture
async def people(servers, connect):
    """Two players and a spectator, on two servers."""
    one, two = await servers(), await servers()
    await stock(one, 4)
    return [await connect(server) for server in (one, two, two)]


async def play_a_rematch(clock, *players):
    for player in players:
        await player.enter("rematch")
    await begin(clock, *players)
    return players[0].code


async def test_spectators_keep_the_result_until_the_rematch_starts(people, server, connect, clock):
    ann, bo, fan = people
    old = await start_race(clock, ann, bo)
    await fan.enter("watch", code=old)
    await finish(ann, bo)
    await ann.enter("rematch")
    await bo.expect("rematch_offered", code=ann.code, by=ann.id, unrated=False)
    late = await connect(server)
    assert (await late.enter("watch", code=old, latest=True))["code"] == old
    await bo.send("rematch")
    for each in (fan, late):
        await each.expect("snapshot", code=ann.code, role="spectator")
        assert "lobby" not in {snapshot["phase"] for snapshot in each.of_type("snapshot")}


@pytest.mark.parametrize("keep_seat", [False, True])
async def test_an_offer_is_withdrawn_when_its_asker_leaves(people, clock, keep_seat):
    ann, bo, _ = people
    old = await start_race(clock, ann, bo)
    await finish(ann, bo)
    await ann.enter("rematch")
    await bo.expect("rematch_offered")
    await ann.ask("left", "leave", keep_seat=keep_seat)
    await bo.expect("rematch_withdrawn", code=ann.code)
    assert "rematch" not in await bo.enter("join", code=old)

    await ann.enter("join", code=old)
    await bo.enter("rematch")
    await ann.expect("rematch_offered", by=bo.id)
    await ann.send("rematch")
    await ann.expect("snapshot", phase="countdown")


async def test_a_player_who_is_watching_is_offered_the_rematch_and_told_it_is_unrated(
    people, clock
):
    ann, bo, _ = people
    code = await quick_match(clock, ann, bo)
    await bo.ask("progress", "done")
    await bo.enter("watch", code=code)
    await finish(ann)
    await ann.enter("rematch")
    await bo.expect("rematch_offered", unrated=True)
    assert (await bo.enter("rematch"))["role"] == "player"


async def test_the_first_link_leads_on_to_the_rooms_current_race(people, server, connect, clock):
    ann, bo, fan = people
    first = await start_race(clock, ann, bo)
    for _ in range(2):
        await finish(ann, bo)
        current = await play_a_rematch(clock, ann, bo)
    assert (await fan.enter("watch", code=first, latest=True))["code"] == current
    assert await fan.refused("join", code=first) == "already_started"

    program = await connect(server, token=bo.token)
    assert (await program.enter("join", code=first))["code"] == first
    await program.expect("finished", code=first)
    bo = await connect(server, token=bo.token)
    assert (await bo.enter("join", code=first, latest=True))["code"] == current
    await bo.play("d")

    await finish(ann, bo)
    await ann.enter("rematch")
    assert (await bo.enter("join", code=first, latest=True))["rematch"] == ann.code
    await clock.advance(60_000)
    assert (await fan.enter("join", code=first))["code"] == ann.code


async def test_a_late_rematch_follows_the_rooms_last_race(people, clock):
    ann, bo, cy = people
    first = await start_race(clock, ann, bo, cy)
    await finish(ann, bo, cy)
    await ann.enter("rematch")
    await bo.enter("rematch")
    await ann.send("start")
    await cy.expect("rematch_withdrawn")
    await begin(clock, ann, bo)
    await finish(ann, bo)
    assert cy.code == first
    await cy.enter("rematch")
    await ann.expect("rematch_offered", code=cy.code)


async def test_a_removed_guest_stays_out_of_the_rematch(people, clock):
    ann, bo, pest = people
    code = await gather(ann, bo, pest)
    await ann.enter("remove", id=pest.id)
    await bo.enter("ready")
    await ann.send("start")
    await begin(clock, ann, bo)
    await finish(ann, bo)
    await ann.enter("rematch")
    await clock.advance(60_000)
    assert await pest.refused("join", code=code) == "not_allowed"
