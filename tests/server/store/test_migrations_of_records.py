"""Histories and ghosts' tries, as earlier releases stored them."""

from samedeal_server.store import keys
from samedeal_server.store.migrations import ghost_try_order, listed_games
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.results.results import StoredResult
from samedeal_server.store.tournaments.lists import StoredRecord
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import begin, finish, start_race
from tests.support.sockets import get, poll


async def twice(migration, store):
    async with open_link(store.url) as link:
        for _ in range(2):
            await migration.migrate(link)


async def test_old_games_are_private_and_listed_ones_come_back(server, connect, clock, store):
    evening = Evening(server, connect, clock)
    ann, bo = await evening.open("Ann", "Bo", rounds=1, listed=True)
    await evening.round(1, {ann: 3, bo: 2})
    public = {ann.code}
    for listed in (False, True):
        code = await start_race(clock, ann, bo, listed=listed)
        await finish(ann, bo)
    public.add(code)
    profile, tournaments = f"/api/players/{ann.id}", f"/api/players/{ann.id}/tournaments"
    await poll(lambda: server.services.store.tournaments.is_wrapped_up(evening.code))
    with store.client() as redis:
        for kind, key in (StoredResult, keys.results), (StoredRecord, keys.player_tournaments):
            for row in kind.read_all(redis.hvals(key(ann.id))):
                row.listed = False  # which leaves the column out
                redis.hset(key(ann.id), row.code, row.stored())
    assert [(await get(server, path)).json["total"] for path in (profile, tournaments)] == [0, 0]

    await twice(listed_games, store)
    assert {each["code"] for each in (await get(server, profile)).json["history"]} == public
    assert (await get(server, tournaments)).json["total"] == 1
    assert (await get(server, profile, ann.bearer)).json["total"] == 3


async def test_old_tries_are_put_in_order(server, connect, clock, store):
    ann, bo = await connect(server), await connect(server)
    code = await start_race(clock, ann)
    await finish(ann)
    for _ in range(2):
        await bo.enter("ghost", code=code)
        await begin(clock, bo)
        await finish(bo)
    before = (await get(server, f"/api/ghosts/{code}/{ann.id}")).json["tries"]
    with store.client() as redis:
        redis.delete(keys.ghost_try_order(ann.id))

    await twice(ghost_try_order, store)
    assert (await get(server, f"/api/ghosts/{code}/{ann.id}")).json["tries"] == before
    assert (len(before), before[0]["code"]) == (2, bo.code)
