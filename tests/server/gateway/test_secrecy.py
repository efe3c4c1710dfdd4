"""Reads every frame and API reply, as a cheat would."""

import json
import re

import pytest

from harness.clock import at
from samedeal_server.games import board_from_seed
from samedeal_server.race import views
from tests.support.games import finish, line_to, paced, quick_match, secret_seed, start_race
from tests.support.sockets import get

CARD = re.compile(r'"f?([A2-9TJQK][CDHS])(?:-t\d+)?"')
MOVE_OR_BOARD = re.compile(r'"(d|p\d+|t\d+[.-][^"]*|shape|board|change|moves)"')


def cards_in(*things):
    return set(CARD.findall(json.dumps(things)))


async def everything_public(server, code, *players):
    paths = ["/api/live", "/api/daily/tripeaks/today", f"/api/replays/{code}"]
    paths += [f"/api/replays/{code}/frames", f"/r/{code}", f"/watch/{code}", f"/replay/{code}"]
    for player in players:
        paths += [f"/api/players/{player.id}", f"/api/ghosts/{code}/{player.id}"]
        paths += [f"/ghost/{code}/{player.id}"]
    replies = [await get(server, path) for path in paths]
    replies += [
        await get(server, "/api/me", {"Authorization": f"Bearer {p.token}"}) for p in players
    ]
    return "".join(reply.body.decode() for reply in replies)


@pytest.mark.parametrize("variant", ["tripeaks", "yukon"])
async def test_an_open_race_shows_no_hidden_card_and_no_seed(
    server, connect, clock, store, variant
):
    ann, bo, fan = [await connect(server) for _ in range(3)]
    code = await start_race(clock, ann, bo, variant=variant, seed="", hints=True)
    seed = await secret_seed(store.url, code)
    assert cards_in([m for m in ann.heard if m.get("phase") != "racing"]) == set()
    await fan.enter("watch", code=code)
    board = board_from_seed(variant, seed)
    dealt = shown = cards_in(views.view(board).model_dump())
    for move in line_to(4, variant, seed):
        await ann.play(move)
        board = board.play(move)
        shown = shown | cards_in(views.view(board).model_dump())
    await ann.ask("hinted", "hint")
    await ann.ask("assessed", "assess")
    for guess in ("p0", "t6.0-t0"):
        assert await ann.refused("move", n=ann.n + 1, move=guess) == "illegal_move"
    for request in ("analyse", "ghost"):
        assert await fan.refused(request, code=code) == "not_finished"
    for each in (ann, bo):
        await each.enter("join", code=code)
    public = await everything_public(server, code, ann, bo)

    assert len(shown) < 52
    assert cards_in(ann.heard) == cards_in(fan.heard) == shown
    assert cards_in(bo.heard) == dealt
    assert not CARD.search(public)
    assert str(seed) not in json.dumps([ann.heard, bo.heard, fan.heard]) + public


async def test_a_sealed_race_shows_only_progress_until_it_closes(server, connect, clock, store):
    ann, bo, fan = [await connect(server) for _ in range(3)]
    code = await quick_match(clock, ann, bo)
    seed = await secret_seed(store.url, code)
    await fan.enter("watch", code=code)
    bo.heard.clear()
    async for move in paced(clock, [*line_to(10, seed=seed), "d", "undo"], 15_000):
        await ann.play(move)
    await bo.settle()
    # No frame for a draw, and no gap where one was.
    assert [news["seq"] - bo.snapshot["seq"] for news in bo.of_type("progress")] == [*range(1, 11)]
    await fan.enter("watch", code=code)
    public = await everything_public(server, code, ann, bo)
    for text in (json.dumps(fan.heard), json.dumps(bo.heard), public):
        assert not CARD.search(text) and not MOVE_OR_BOARD.search(text) and str(seed) not in text
    assert {each["id"]: each["progress"] for each in fan.snapshot["players"]}[ann.id] == 10
    assert await ann.refused("hint") == "not_allowed"

    await finish(ann, bo)
    assert (await fan.expect("finished"))["seed"] == str(seed)
    replay = (await get(server, f"/api/replays/{code}")).json
    assert sum(len(player["moves"]) for player in replay["players"]) == ann.n


async def test_a_daily_shows_nothing_until_its_last_attempt_could_have_ended(
    server, connect, clock, store
):
    await clock.set(at("2031-03-30 12:00"))
    ann, fan = await connect(server), await connect(server)
    codes = []
    for kind in ("daily", "practice"):
        attempt = await ann.enter("daily", variant="tripeaks")
        assert attempt["room"]["kind"] == kind and not attempt["room"]["hints"]
        codes.append(ann.code)
        seed = await secret_seed(store.url, ann.code)
        await ann.play(*line_to(2, seed=seed))
        assert await ann.refused("hint") == "not_allowed"
        assert await fan.refused("watch", code=ann.code) == "sealed"
        assert (await finish(ann))["seed"] is None
        assert await ann.refused("rematch") == "not_allowed"

    await clock.set(at("2031-03-31 00:04:59.999"))
    for code in codes:
        await ann.enter("join", code=code)
        for request in ("watch", "analyse", "ghost"):
            assert await ann.refused(request, code=code) == "sealed"
        public = await everything_public(server, code, ann)
        assert not CARD.search(public) and not MOVE_OR_BOARD.search(public)
        assert str(seed) not in json.dumps(ann.heard) + public
    [entry] = (await get(server, "/api/daily/tripeaks/2031-03-30")).json["entries"]
    assert entry["code"] is None

    await clock.advance(1)
    [entry] = (await get(server, "/api/daily/tripeaks/2031-03-30")).json["entries"]
    assert (await get(server, f"/api/replays/{entry['code']}")).json["seed"] == str(seed)
    assert (await fan.enter("ghost", code=entry["code"]))["room"]["kind"] == "ghost"
