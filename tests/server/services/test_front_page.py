import asyncio

from harness.clock import at
from samedeal_server.games import VARIANTS
from samedeal_server.services.live.highlights import Highlights
from samedeal_server.services.moderation import actions
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store.results.results import StoredResult
from tests.support.games import finish, line_to, play_daily, start_race, stock
from tests.support.sockets import get


async def record(server, player, n, **fields):
    usual = {"variant": "tripeaks", "kind": "solo", "date": None, "progress": 28, "ms": 60_000}
    fair = {"place": 1, "aided": False, "blind": True, "rating": None, "opponents": []}
    result = StoredResult(code=f"R{n}", at=n, **usual | fair | fields)
    await server.services.store.results.add(player.id, result)


async def test_today_has_the_leaders_for_all_and_a_players_own_part_for_them(
    server, connect, clock
):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server)
    ann, bo = await connect(server), await connect(server, name="Bo")
    await play_daily(clock, ann, 1, 1000)
    await play_daily(clock, bo, 2, 1000)
    await ann.ask("club", "create_club", name="Office")
    own = (await get(server, "/api/today", {"Authorization": ann.token})).json["you"]
    assert own["dailies"] == [{"variant": "tripeaks", "place": 2, "field": 2}]
    assert (own["streak"], [club["name"] for club in own["clubs"]]) == (1, ["Office"])
    shared = (await get(server, "/api/today")).json
    assert (shared["you"], [each["name"] for each in shared["leaders"]]) == (None, ["Bo"])
    assert shared["next_daily"] == at("2031-05-21 00:00")

    for day, streak in {"2031-05-21": 1, "2031-05-22": 0}.items():
        await clock.set(at(f"{day} 00:01"))
        later = (await get(server, "/api/today", {"Authorization": ann.token})).json
        assert (later["leaders"], later["you"]["dailies"]) == ([], [])
        assert later["you"]["streak"] == streak


async def test_nobody_leads_a_daily_without_scoring(server, connect, clock):
    await stock(server)
    await play_daily(clock, await connect(server), 0, 1000)
    assert (await get(server, "/api/today")).json["leaders"] == []


async def test_a_thousand_asking_at_once_share_one_reading(server):
    answers = await asyncio.gather(*(server.services.front_page.today(None) for _ in range(1000)))
    assert len({*map(id, answers)}) == 1


async def test_one_streak_runs_across_all_games(server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    ann = await connect(server)
    days = [(18, "tripeaks"), (19, "yukon"), (20, "tripeaks"), (20, "yukon")]
    for n, (day, variant) in enumerate(days):
        await record(server, ann, n, kind="daily", variant=variant, date=f"2031-05-{day}")
    profile = (await get(server, f"/api/players/{ann.id}")).json
    assert (profile["streak"], [game["streak"] for game in profile["games"]]) == (3, [1, 2])


async def test_statistics_count_fair_wins_and_show_a_trend(server, connect):
    ann = await connect(server)
    games = [{"progress": 5}, {"progress": 9}, {"ms": 120_000}]
    games += [{"moves": 40}, {"ms": 30_000, "moves": 35}, {"ms": 1000, "moves": 30, "aided": True}]
    for n, fields in enumerate(games):
        await record(server, ann, n, **fields)
    own = {"Authorization": ann.token}
    [game] = (await get(server, f"/api/players/{ann.id}", own)).json["games"]
    assert [[*game[span].values()] for span in ("overall", "earlier", "recent")] == [
        [6, 0.667, 70_000, 50],
        [3, 0.333, 120_000, None],
        [3, 1, 45_000, 50],
    ]


async def own_day(server, player):
    return (await get(server, "/api/today", {"Authorization": player.token})).json["you"]


async def test_yesterdays_place_is_given_beside_todays_and_for_one_day_only(server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server, 2)
    ann, bo = await connect(server), await connect(server)
    await play_daily(clock, ann, 1, 1000)
    await play_daily(clock, bo, 2, 1000)
    await clock.set(at("2031-05-21 12:00"))
    await play_daily(clock, ann, 1, 1000)
    own = await own_day(server, ann)
    assert own["yesterday"] == [{"variant": "tripeaks", "place": 2, "field": 2}]
    assert own["dailies"] == [{"variant": "tripeaks", "place": 1, "field": 1}]
    await clock.set(at("2031-05-22 12:00"))
    assert (await own_day(server, bo))["yesterday"] == []


async def test_an_attempt_that_runs_past_midnight_holds_the_streak(server, connect, clock):
    await clock.set(at("2031-05-20 23:59"))
    await stock(server)
    ann = await connect(server)
    await record(server, ann, 1, kind="daily", date="2031-05-19")
    await record(server, ann, 2, kind="daily", date="2031-05-19", variant="yukon")
    await ann.enter("daily", variant="tripeaks")
    await clock.set(at("2031-05-21 00:01"))
    profile = (await get(server, f"/api/players/{ann.id}")).json
    assert (profile["streak"], [game["streak"] for game in profile["games"]]) == (2, [2, 0])
    assert (await own_day(server, ann))["streak"] == 2


async def test_a_ban_or_a_strike_leaves_no_place_until_it_is_undone(server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server)
    ann, store = await connect(server), server.services.store
    await play_daily(clock, ann, 1, 1000)

    async def places():
        history = (await get(server, f"/api/players/{ann.id}")).json["history"]
        own = await own_day(server, ann)
        [daily] = own["dailies"]
        return daily["place"], [each["field"] for each in history], len(own["struck"])

    for kind, expected in {"ban": (None, [None], 0), "strike": (None, [], 1)}.items():
        account = await store.players.get(ann.id)
        action = await actions.take(store, actions.OPERATOR, kind, account, code=ann.code)
        assert await places() == expected
        await actions.undo(store, actions.OPERATOR, action.id)
        assert await places() == (1, [1], 0)


async def test_each_games_daily_is_featured_in_its_turn(server, clock):
    featured = []
    for day in range(len(VARIANTS)):
        await clock.set(at("2031-05-20 12:00") + day * DAY_MS)
        featured.append((await get(server, "/api/today")).json["featured"])
    assert sorted(featured) == sorted(VARIANTS)


async def test_the_best_public_races_are_replayed_until_a_player_is_banned_or_deleted(
    server, connect, clock
):
    services = server.services

    async def race(progress, **options):
        pair = await connect(server), await connect(server)
        await start_race(clock, *pair, **options)
        for move in line_to(progress):
            await pair[0].play(move)
        replay = (await finish(*pair))["replay"]
        assert (await get(server, f"/api/replays/{replay}")).status == 200
        return pair[0], replay

    ann, better = await race(9, listed=True)
    bo, newer = await race(2, listed=True)
    await race(0, listed=True)
    await race(12)
    assert (await get(server, "/api/today")).json["replays"] == [better, newer]

    highlights = Highlights(services.store, services.tasks, services.replicas)
    account = await services.store.players.get(ann.id)
    await actions.take(services.store, actions.OPERATOR, "ban", account)
    assert await highlights.replays() == [newer]
    await bo.ask("deleted", "delete_me")
    assert await highlights.replays() == []
