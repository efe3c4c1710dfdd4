import asyncio
import random
from datetime import date, timedelta

import pytest

from harness.waiting import eventually
from samedeal_server.services.moderation.penalties import set_struck
from samedeal_server.services.results import histories
from samedeal_server.store import keys
from samedeal_server.store.results.results import StoredResult
from tests.support.games import finish, start_race
from tests.support.sockets import get


def results(count):
    """Oldest first: a month's dailies and more, and races in two games against 80 people."""
    chance = random.Random(0)
    for at in range(count):
        variant, goal = chance.choice([("tripeaks", 28), ("klondike", 52)])
        run = chance.randint(1, 2), chance.choice([goal, 3]), 9000 - at, chance.random() < 0.1, True
        if at % 4 == 0:
            day = date(2025, 1, 1) + timedelta(at // 4)
            row = ["tripeaks", "daily", at, str(day), 1, *run[1:], None, [], 0, 40]
        else:
            rival = [f"{chance.randrange(80):02}a", chance.randint(1, 2), None]
            kind = "room" if at % 8 == 1 else "quick"
            row = [variant, kind, at, None, *run, (0, chance.randint(-9, 9), False), [rival]]
        yield StoredResult.model_validate([f"C{at}", *row])


@pytest.fixture
def full_reads(server, monkeypatch):
    """A list that grows each time the server goes through all of a player's results."""
    store, reads = server.services.store.results, []
    parts = store._parts
    monkeypatch.setattr(store, "_parts", lambda id: reads.append(id) or parts(id))
    return reads


@pytest.fixture
async def veteran(server, connect):
    ann = await connect(server)
    await asyncio.gather(*(server.services.store.results.add(ann.id, r) for r in results(120)))
    return ann


async def profile(server, player, query="", own=True):
    return (await get(server, f"/api/players/{player.id}?{query}", own and player.bearer)).json


@pytest.mark.slow
async def test_a_summary_that_grows_result_by_result_is_the_same_as_adding_all_up(
    server, veteran, full_reads, monkeypatch
):
    services = server.services
    await profile(server, veteran)
    for result in [*results(260)][120:]:
        await services.store.results.add(veteran.id, result)
        await asyncio.gather(*(services.histories.note(veteran.id, result.code) for _ in range(2)))
    queries = [(f"offset={o}", own) for own in (False, True) for o in (0, 130, 250, 999)]
    summarised = [await profile(server, veteran, *query) for query in queries]
    assert len(full_reads) == 1

    monkeypatch.setattr(histories, "LONG", 1000)
    assert summarised == [await profile(server, veteran, *query) for query in queries]
    public, own = summarised[0], summarised[4]
    assert public["total"] < own["total"] == 260
    assert [each["code"] for each in own["history"][:2]] == ["C259", "C258"]
    assert (len(own["rivals"]), own["best_streak"]) == (50, 65)
    assert own["games"][0]["full_months"] == ["2025-01", "2025-02"]


async def test_after_a_race_no_server_goes_through_a_long_history(server, veteran, full_reads):
    await asyncio.gather(*(profile(server, veteran) for _ in range(5)))
    code = await start_race(None, veteran)
    await finish(veteran)
    found = await profile(server, veteran)
    assert (found["total"], found["history"][0]["code"], len(full_reads)) == (121, code, 1)


async def test_a_race_gives_a_long_history_its_first_summary_and_deletion_takes_it(
    server, veteran, store
):
    await start_race(None, veteran)
    await finish(veteran)
    with store.client() as redis:
        await eventually(lambda: redis.exists(keys.summary(veteran.id)), "the summary")
        await veteran.send("delete_me")
        await eventually(lambda: not redis.exists(keys.summary(veteran.id)), "its deletion")


async def test_a_strike_or_a_result_out_of_order_shows_at_once(server, veteran):
    async def codes():
        found = await profile(server, veteran, "offset=2&limit=3")
        return found["total"], [each["code"] for each in found["history"]]

    store = server.services.store
    assert await codes() == (120, ["C117", "C116", "C115"])
    await set_struck(store, veteran.id, "C116", True)
    assert await codes() == (119, ["C117", "C115", "C114"])
    await set_struck(store, veteran.id, "C116", False)
    assert await codes() == (120, ["C117", "C116", "C115"])
    await store.results.add(
        veteran.id, next(results(1)).model_copy(update={"code": "Z", "at": 116})
    )
    await server.services.histories.note(veteran.id, "Z")
    assert await codes() == (121, ["C117", "Z", "C116"])


async def test_a_long_chart_is_thinned_and_the_export_leaves_nothing_out(server, connect):
    ann, services = await connect(server), server.services
    await asyncio.gather(*(services.store.results.add(ann.id, each) for each in results(1500)))
    export = (await get(server, "/api/me", {"Authorization": f"Bearer {ann.token}"})).json
    assert (len(export["history"]), len(export["rivals"])) == (1500, 80)
    whole = export["games"][0]["chart"]
    thin = (await services.histories.of(ann.id, "owner")).totals.games["tripeaks"].chart.points
    assert 250 <= len(thin) <= 500 < len(whole)
    assert [[*point] for point in thin] in (whole[::2], [*whole[::2], whole[-1]])
    assert [*thin[-1]] == whole[-1]


@pytest.mark.parametrize("count", [40, 320])
async def test_a_history_of_one_game_comes_in_pages(server, connect, count):
    ann, stored = await connect(server), [*results(count)]
    for result in stored:
        await server.services.store.results.add(ann.id, result)
        if result.at > count - 10:  # the first makes the summary, and the rest are added to it
            await server.services.histories.note(ann.id, result.code)
            await profile(server, ann)
    for own in True, False:
        wanted = [r.code for r in stored if r.variant == "klondike" and (own or r.is_public)][::-1]
        pages = [
            await profile(server, ann, f"variant=klondike&limit=70&offset={offset}", own)
            for offset in (0, 70)
        ]
        assert [each["code"] for page in pages for each in page["history"]] == wanted
        assert pages[0]["total"] == len(wanted)
