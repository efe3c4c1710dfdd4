import asyncio
from itertools import pairwise

import pytest

from samedeal_server.services.results import recording
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.timers import LEASE_MS
from tests.support.games import finish, line_to, quick_match, stock
from tests.support.sockets import get, poll


async def lead_and_press_done(clock, ann, rival):
    code = await quick_match(clock, ann, rival, wait_ms=9000)
    await ann.play(*line_to(1))
    await ann.send("done")
    await ann.settle()
    return code


async def overlapping(servers, connect, clock, count):
    """Ann is through and ahead in so many races, each held open on a server of its own."""
    server = await servers()
    await stock(server, count)
    ann = await connect(server)
    rivals = [await connect(await servers()) for _ in range(count)]
    for rival in rivals:
        await lead_and_press_done(clock, ann, rival)
    return server, ann, rivals


async def agreed_chain(server, id):
    """The player's changes, oldest first, once every page has been found to agree on them."""
    profile = (await get(server, f"/api/players/{id}")).json
    history, [record] = profile["history"][::-1], profile["games"]
    chain = [each["rating"] for each in history]
    for each in history:
        standings = (await get(server, f"/api/replays/{each['code']}")).json["standings"]
        assert [row["rating"] for row in standings if row["id"] == id] == [each["rating"]]
    assert chain[0]["before"] == 1500
    assert all(old["after"] == new["before"] < new["after"] for old, new in pairwise(chain))
    assert [rating for _, rating in record["chart"]] == [each["after"] for each in chain]
    ladder = (await get(server, "/api/ladder/tripeaks")).json["entries"]
    assert record["rating"]["value"] == ladder[0]["rating"]["value"] == chain[-1]["after"]
    return chain


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_each_change_starts_where_the_last_ended(servers, connect, clock, order):
    server, ann, rivals = await overlapping(servers, connect, clock, 2)
    heard = [(await finish(rivals[i]))["standings"][0]["rating"] for i in order]
    assert await agreed_chain(server, ann.id) == heard


async def test_races_that_close_at_once_on_different_servers_make_one_chain(
    servers, connect, clock
):
    server, ann, rivals = await overlapping(servers, connect, clock, 4)
    heard = await asyncio.gather(*map(finish, rivals))
    changes = sorted((each["standings"][0]["rating"] for each in heard), key=lambda c: c["after"])
    assert await agreed_chain(server, ann.id) == changes


@pytest.mark.parametrize("step", ["record", "rebase"])
async def test_a_race_whose_settling_broke_off_takes_its_place_in_the_chain_later(
    servers, connect, clock, monkeypatch, step
):
    server, ann, (first, broken, last) = await overlapping(servers, connect, clock, 3)
    await finish(first)
    works = getattr(recording, step)

    async def fails_for_one_race(store, subject):
        if getattr(subject, "race", subject).code == broken.code:
            raise StoreUnavailable("gone")
        await works(store, subject)

    with monkeypatch.context() as patch:
        patch.setattr(recording, step, fails_for_one_race)
        await broken.send("done")
        await broken.closed()
        await clock.advance(1000)
        await finish(last)
    await clock.advance(LEASE_MS)
    await poll(lambda: get(server, f"/api/players/{ann.id}"), lambda it: it.json["total"] == 3)
    assert len(await agreed_chain(server, ann.id)) == 3


async def test_a_race_in_which_nobody_made_progress_moves_no_rating(server, connect, clock):
    await stock(server, 2)
    ann, bo = await connect(server), await connect(server)
    await lead_and_press_done(clock, ann, bo)
    await finish(bo)
    before = (await get(server, "/api/ladder/tripeaks")).json

    await quick_match(clock, ann, bo, wait_ms=9000)
    await ann.play("d")
    assert [each["rating"] for each in (await finish(ann, bo))["standings"]] == [None, None]
    assert (await get(server, "/api/ladder/tripeaks")).json == before
    assert (await server.services.store.players.skill(bo.id, "tripeaks")).games == 1


async def test_the_ladder_gives_a_players_own_row_beyond_the_page(server, connect, clock):
    await stock(server)
    ann, bo = await connect(server), await connect(server)
    await lead_and_press_done(clock, ann, bo)
    await finish(bo)
    ladder = (await get(server, f"/api/ladder/tripeaks?limit=1&around={bo.id}")).json
    assert [each["id"] for each in ladder["entries"]] == [ann.id]
    assert [(each["id"], each["place"]) for each in ladder["around"]] == [(ann.id, 1), (bo.id, 2)]
