from datetime import date

from harness.clock import at
from samedeal_server.services.parsing import DAY_MS
from tests.support.games import play_daily, stock
from tests.support.sockets import get


async def test_equal_results_share_a_place_and_are_not_ordered_by_name(server, connect, clock):
    await clock.set(at("2031-03-30 12:00"))
    await stock(server)
    for name, progress, ms in [
        ("Zed", 4, 5000),
        ("Amy", 4, 5000),
        ("Bo", 4, 5001),
        ("Cy", 5, 9000),
    ]:
        await play_daily(clock, await connect(server, name=name), progress, ms)
    board = (await get(server, "/api/daily/tripeaks/today")).json
    places = {
        each["name"]: (each["place"], each["progress"], each["ms"]) for each in board["entries"]
    }
    assert places == {
        "Cy": (1, 5, 9000),
        "Zed": (2, 4, 5000),
        "Amy": (2, 4, 5000),
        "Bo": (4, 4, 5001),
    }
    assert board["next_daily"] == at("2031-03-31 00:00")


async def test_places_hold_across_pages_and_around_me_has_a_percentile(server, clock):
    await clock.set(at("2031-03-30 12:00"))
    for i in range(40):
        result = (0, 0) if i > 35 else (28, 1000 * (i // 4))
        await server.services.store.rankings.enter(
            "tripeaks", date(2031, 3, 30), f"p{i:02}", result
        )
    board = (await get(server, "/api/daily/tripeaks/today?offset=6&limit=4&around=p21")).json
    assert [each["place"] for each in board["entries"]] == [5, 5, 9, 9]
    assert (board["total"], board["me"]["entry"]["place"], board["me"]["percentile"]) == (
        40,
        21,
        50,
    )
    assert [each["place"] for each in board["me"]["entries"]] == [17, 17, 21, 21, 21, 21, 25]
    [last] = (await get(server, "/api/daily/tripeaks/today?offset=39")).json["entries"]
    assert (last["place"], last["progress"], last["ms"]) == (37, 0, 0)
    assert (await get(server, "/api/daily/tripeaks/today?offset=40")).json["entries"] == []


async def test_an_open_leaderboard_updates_live_from_another_server(servers, connect, clock):
    one, two = await servers(), await servers()
    await stock(one)
    ann, fan = await connect(one), await connect(two)
    assert (await fan.ask("leaderboard", "follow", variant="tripeaks"))["board"]["total"] == 0
    await play_daily(clock, ann, 2, 1000)
    assert (await fan.expect("leaderboard"))["board"]["entries"][0]["id"] == ann.id


async def test_a_month_of_dailies_adds_up_and_earns_a_streak_and_a_badge(servers, connect, clock):
    server = await servers(message_burst=5000)
    await stock(server, 30)
    ann = await connect(server)
    for day in range(29):  # all of February, and the first of March
        await clock.set(at("2031-02-01 12:00") + day * DAY_MS)
        await play_daily(clock, ann, 2, 1000)

    async def total(period, day):
        [entry] = (await get(server, f"/api/{period}/tripeaks/{day}")).json["entries"]
        return entry["progress"], entry["ms"]

    assert await total("monthly", "2031-02-14") == (56, 28_000)
    assert await total("monthly", "today") == (2, 1000)
    assert await total("weekly", "2031-02-02") == (4, 2000)  # a Sunday
    assert await total("weekly", "today") == (12, 6000)

    async def record():
        return (await get(server, f"/api/players/{ann.id}")).json["games"][0]

    await clock.advance(DAY_MS)
    assert {"streak": 29, "full_months": ["2031-02"]}.items() <= (await record()).items()
    await clock.advance(DAY_MS)
    assert {"streak": 0, "best_streak": 29}.items() <= (await record()).items()
    assert len((await record())["days"]) == 29
