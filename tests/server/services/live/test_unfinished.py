from samedeal_server.services.live.unfinished import MOST_LISTED
from samedeal_server.store import keys
from samedeal_server.store.migrations import unfinished_games
from samedeal_server.store.redis.link import open_link
from tests.support.games import finish, gather, line_to, start_race
from tests.support.sockets import get, poll


async def listed(player, **fields):
    reply = await player.ask("unfinished", "list_unfinished", **fields)
    return [game["code"] for game in reply["games"]]


async def test_any_device_lists_unfinished_games_with_the_most_urgent_first(
    servers, connect, clock
):
    server = await servers()
    ann, bo, cy = [await connect(server) for _ in range(3)]
    soon = await start_race(clock, ann, bo, time_limit_ms=60_000)
    await ann.play(*line_to(2))
    later = await start_race(clock, ann, cy, time_limit_ms=600_000)
    older = await start_race(clock, ann)
    await clock.advance(1000)
    newer = await start_race(clock, ann)

    elsewhere = await connect(await servers(), token=ann.token)
    assert await listed(elsewhere) == [soon, later, newer, older]
    assert elsewhere.heard[-1]["games"][0]["progress"] == 2
    export = (await get(server, "/api/me", {"Authorization": ann.token})).json
    assert export["unfinished"] == elsewhere.heard[-1]["games"]

    await finish(ann)
    await clock.advance(60_000)
    assert await listed(elsewhere) == [later, older]


async def test_a_game_that_is_given_up_or_over_is_not_listed(server, connect, clock, store):
    ann, bo = await connect(server), await connect(server)
    lobby = await gather(ann, seats=2)
    assert await poll(lambda: listed(ann)) == [lobby]  # it is noted in the background
    await start_race(clock, ann, bo)
    await ann.send("done")
    assert await listed(ann) == []
    await finish(bo)
    assert not store.command("EXISTS", keys.unfinished(ann.id))


async def test_no_number_of_solo_games_hides_a_running_race(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    running = await start_race(clock, ann, bo)
    await clock.advance(1000)
    for _ in range(MOST_LISTED + 1):
        await start_race(clock, ann)
    codes = await listed(ann)
    assert codes[0] == running and len(codes) == MOST_LISTED


async def test_a_game_from_before_the_lists_is_put_on_its_players(server, connect, store):
    ann, bo = await connect(server), await connect(server)
    code = await start_race(None, ann)
    await listed(ann)
    store.command("DEL", keys.unfinished(ann.id))
    async with open_link(store.url) as link:
        await unfinished_games.migrate(link)
    assert (await listed(ann), await listed(bo)) == ([code], [])
