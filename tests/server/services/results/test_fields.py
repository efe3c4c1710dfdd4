import random
from datetime import date

from samedeal_server.services.results import ratings
from samedeal_server.store import keys
from tests.support.games import finish, line_to, quick_match
from tests.support.sockets import get

DAYS = date(2031, 3, 3), date(2031, 3, 4)


async def test_people_and_machines_always_add_up_to_everyone(server):
    rankings, dice, truth = server.services.store.rankings, random.Random(1), {}
    for _ in range(60):
        id, machine = dice.choice("abcd"), dice.random() < 0.25
        runs = [dice.choice((None, (dice.randint(0, 2), 5))) for _ in DAYS]
        for day, run in zip(DAYS, runs, strict=True):
            await rankings.enter("tripeaks", day, id, run, machine, undos=run and run[0])
        runs = [*filter(None, runs)]
        truth[id] = runs and (sum(progress for progress, _ in runs), machine)
        for field, kinds in ("all", (True, False)), ("people", (False,)), ("machines", (True,)):
            wanted = {id: row[0] for id, row in truth.items() if row and row[1] in kinds}
            week = "tripeaks", "weekly", DAYS[0]
            for members in (None, [*"abcd"]):
                page = await rankings.leaderboard(*week, 0, 10, "", members, field)
                assert {row.id: row.progress for row in page.rows} == wanted
        assert await rankings.undos(*week, [*"abcd"]) == {i: r[0] for i, r in truth.items() if r}


async def test_tables_show_undos_and_a_field_can_be_followed_or_saved(server, connect, clock):
    ann, bot = await connect(server, name="Ann"), await connect(server, name="Bot", machine=True)
    for player in (ann, bot):
        await player.enter("daily", variant="tripeaks")
        await player.play("d", "undo", *(("d", "undo") if player is ann else ()))
        await finish(player)
    board = (await ann.ask("leaderboard", "follow", variant="tripeaks", field="people"))["board"]
    assert [(each["name"], each["undos"]) for each in board["entries"]] == [("Ann", 2)]
    assert (await get(server, f"/api/players/{ann.id}")).json["history"][0]["undos"] == 2
    saved = await get(server, "/api/weekly/tripeaks/today.csv?field=Machines")
    [row] = saved.body.decode().splitlines()[1:]
    assert row.endswith(f"{bot.id},1,yes")
    refused = await get(server, "/api/ladder/tripeaks?field=robots")
    assert (refused.status, refused.json["message"]) == (
        400,
        "field must be 'people', 'machines' or 'all'.",
    )


async def test_a_provisional_rating_is_below_established_ones(server, store, connect, clock):
    regular, ann, bo = (
        await connect(server, name="Regular"),
        await connect(server, name="Ann"),
        await connect(server, name="Bo"),
    )
    with store.client() as redis:
        skill = {"gained:tripeaks": -400, "sigma:tripeaks": 80, "games:tripeaks": 10}
        redis.hset(keys.player(regular.id), mapping=skill)
    await ratings.sync_ladder(server.services.store, regular.id, "tripeaks")
    await quick_match(clock, ann, bo)
    await ann.play(*line_to(1))
    await finish(ann, bo)
    ladder = (await get(server, "/api/ladder/tripeaks")).json["entries"]
    assert [each["name"] for each in ladder] == ["Regular", "Ann", "Bo"]
    saved = (await get(server, "/api/ladder/tripeaks.csv")).body.decode().splitlines()[1:]
    assert [int(row.split(",")[2]) for row in saved] == [each["rating"]["value"] for each in ladder]


async def test_a_person_waits_for_a_person_while_machines_meet(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    bots = [await connect(server, machine=True) for _ in range(2)]
    await ann.ask("queued", "queue", variant="tripeaks")
    await clock.advance(1)
    await quick_match(clock, *bots, wait_ms=9000)
    await bo.enter("queue", variant="tripeaks")
    assert {each["id"] for each in bo.snapshot["players"]} == {ann.id, bo.id}
