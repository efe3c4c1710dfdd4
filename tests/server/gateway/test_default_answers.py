"""What a program gets when it asks in the plainest way."""

from datetime import date

from harness.clock import at
from harness.deals import SEED
from samedeal_server.race.events import Skill
from samedeal_server.store.races.stock import Shelf
from tests.support.games import finish, start_race, win_at
from tests.support.sockets import get


async def best_time(server, player):
    return (await get(server, f"/api/players/{player.id}", player.bearer)).json["games"][0]["best"]


async def test_rankings_list_people_unless_asked_for_more(server, connect, clock):
    await clock.set(at("2026-12-01 12:00"))
    rankings = server.services.store.rankings
    ann, robot = await connect(server, name="Ann"), await connect(server, name="Robot")
    for player, machine in ((ann, False), (robot, True)):
        await rankings.enter("tripeaks", date(2026, 12, 1), player.id, (28, 9000), machine)
        await rankings.set_ladder_entry("tripeaks", player.id, Skill(games=20), machine)

    for table in ("daily/tripeaks/today", "monthly/tripeaks/today", "ladder/tripeaks"):
        for path in (f"/api/{table}", f"/api/{table}.csv"):
            plain = (await get(server, path)).body
            assert b"Ann" in plain and b"Robot" not in plain
            assert b"Robot" in (await get(server, f"{path}?field=all")).body
    board = (await ann.ask("leaderboard", "follow", variant="tripeaks"))["board"]
    assert (board["field"], board["total"]) == ("people", 1)


async def test_a_profile_has_every_game_with_no_protocol_named(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    code = await start_race(clock, ann, bo, variant="freecell", listed=True)
    await finish(ann, bo)
    [result] = (await get(server, f"/api/players/{ann.id}")).json["history"]
    assert result["code"] == code


async def test_a_solo_game_is_a_best_time_only_if_its_cards_were_unknown(servers, connect, clock):
    server = await servers(message_burst=5000)
    ann, shelves = await connect(server), server.services.store.stock
    for _ in range(2):
        await shelves.put(Shelf("tripeaks", False, "easy"), SEED, 9)
    await start_race(clock, ann, seed=str(SEED))
    await win_at(clock, ann, 0)
    assert await best_time(server, ann) is None

    dealt = await start_race(clock, ann, seed="")
    await start_race(clock, ann, seed=ann.you["seed"])  # a look at the cards, in another game
    await ann.enter("join", code=dealt)
    await win_at(clock, ann, 0)
    assert await best_time(server, ann) is None

    blind = await start_race(clock, ann, seed="")
    await win_at(clock, ann, 0)
    assert (await best_time(server, ann))["code"] == blind
