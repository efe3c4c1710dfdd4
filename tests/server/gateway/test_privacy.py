"""What is played in private stays between its players, and no shared link leads into their room."""

import pytest

from samedeal_client import Api
from samedeal_server.store import keys
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import begin, finish, line_to, quick_match, start_race, stock, win_at
from tests.support.sockets import get


@pytest.fixture
async def trio(server, connect):
    await stock(server, 6)
    return [await connect(server, name=name) for name in ("Ann", "Bo", "Eve")]


async def rematch(clock, *players):
    for player in players:
        await player.enter("rematch")
    await begin(clock, *players)
    return players[0].code


async def test_others_see_only_ranked_and_listed_games_on_a_profile(server, clock, trio):
    ann, bo, eve = trio
    private = await start_race(clock, ann, bo, seed="")
    await win_at(clock, ann, 0)
    await eve.enter("ghost", code=private)
    await begin(clock, eve)
    await finish(eve)
    solo = await start_race(clock, ann)
    await finish(ann)
    listed = await start_race(clock, ann, eve, listed=True)
    await finish(ann, eve)
    quick = await quick_match(clock, ann, eve)
    await finish(ann, eve)

    path = f"/api/players/{ann.id}"
    for headers in ({}, eve.bearer):
        reply = await get(server, path, headers)
        public, [game] = reply.json, reply.json["games"]
        assert [each["code"] for each in public["history"]] == [quick, listed]
        assert (public["total"], game["played"], game["wins"], game["best"]) == (2, 2, 0, None)
        assert public["ghost_tries"] == []
        assert not any(secret.encode() in reply.body for secret in (private, solo, bo.id))

    reply = await get(server, path, ann.bearer)
    assert {each["code"] for each in reply.json["history"]} == {quick, listed, solo, private}
    assert {each["id"] for each in reply.json["rivals"]} == {bo.id, eve.id}
    assert reply.json["games"][0]["best"]["code"] == private
    assert len(reply.json["ghost_tries"]) == 1
    assert reply.headers["Cache-Control"] == "no-store"
    assert "Access-Control-Allow-Origin" not in reply.headers
    assert (await get(server, path, {"Authorization": "Bearer wrong"})).status == 401
    assert (await Api(server.url).profile(ann.id, token=ann.token)).total == 4


@pytest.mark.parametrize("listed", [False, True])
async def test_a_tournament_is_on_a_public_profile_only_if_listed(server, connect, clock, listed):
    evening = Evening(server, connect, clock)
    ann, bo = await evening.open("Ann", "Bo", rounds=1, listed=listed)
    await evening.round(1, {ann: 3, bo: 2})
    for path in (f"/api/players/{ann.id}", f"/api/players/{ann.id}/tournaments"):
        assert (await get(server, path)).json["total"] == int(listed)
        assert (await get(server, path, ann.bearer)).json["total"] == 1


async def test_no_replay_or_ghost_link_leads_into_a_room_but_its_own_link_does(server, clock, trio):
    ann, bo, eve = trio
    room = await start_race(clock, ann, bo)
    await ann.play(*line_to(3))
    shared = (await finish(ann, bo))["replay"]
    running = await rematch(clock, ann, bo)

    assert await eve.refused("join", code=shared, latest=True) == "unknown_code"
    assert (await eve.enter("watch", code=shared, latest=True))["phase"] == "finished"
    assert (await eve.expect("finished"))["standings"][0]["name"] == "Ann"
    assert (await eve.ask("analysed", "analyse", code=shared))["code"] == shared
    await eve.enter("ghost", code=shared)
    await begin(clock, eve)
    await finish(eve)
    paths = [
        f"/api/replays/{code}{more}" for code in (shared, eve.code) for more in ("", "/frames")
    ]
    paths += [f"/api/ghosts/{shared}/{ann.id}", f"/replay/{shared}", f"/ghost/{shared}/{ann.id}"]
    replies = [await get(server, path) for path in paths]
    assert {reply.status for reply in replies} == {200}
    assert b"Beat Ann" in replies[-1].body
    seen = f"{[reply.body for reply in replies]}{eve.heard}"
    assert room not in seen and running not in seen

    # A link from before there were replay codes opens the same file.
    assert (await get(server, f"/api/replays/{room}")).json == replies[0].json
    assert (await eve.enter("watch", code=room, latest=True))["code"] == running


async def test_a_practice_game_does_not_tell_spectators_of_its_room(server, clock, trio):
    ann, bo, eve = trio
    room = await start_race(clock, ann, bo)
    await finish(ann, bo)
    assert (await ann.enter("carry_on"))["room"]["carries_on"] == room
    await eve.enter("watch", code=ann.code)
    assert room not in str(eve.heard)


async def test_a_public_race_does_not_lead_strangers_to_an_unlisted_rematch(server, clock, trio):
    ann, bo, eve = trio
    quick = await quick_match(clock, ann, bo)
    await finish(ann, bo)
    lobby = (await ann.enter("rematch"))["code"]
    assert await eve.refused("join", code=quick, latest=True) == "race_over"
    await ann.send("configure", listed=False)
    await ann.expect("snapshot", lambda snapshot: not snapshot["room"]["listed"])

    await eve.enter("watch", code=quick)
    await bo.enter("rematch")
    await ann.send("ready")
    await begin(clock, ann, bo)
    assert (await eve.enter("watch", code=quick, latest=True))["code"] == quick
    await eve.settle()
    assert lobby not in str(eve.heard)
    assert (await ann.enter("join", code=quick, latest=True))["code"] == lobby


async def test_a_replay_code_that_is_taken_is_chosen_again(server, clock, trio, store, monkeypatch):
    ann, bo, _ = trio
    other = await start_race(clock, bo)
    room = await start_race(clock, ann)
    letters = iter(other + "ABCDEF")
    monkeypatch.setattr("secrets.choice", lambda _: next(letters, "Z"))
    assert (await finish(ann))["replay"] == "ABCDEF"
    with store.client() as redis:  # as if the server had died between its two steps
        redis.delete(keys.race("ABCDEF"))
    assert (await get(server, f"/api/replays/{room}")).json["code"] == "ABCDEF"
    assert (await get(server, "/api/replays/ABCDEF")).json["players"][0]["id"] == ann.id
