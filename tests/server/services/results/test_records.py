import csv
import io

from harness.clock import at
from tests.support.games import finish, line_to, play_daily, quick_match, stock
from tests.support.sockets import get


def rows_of(reply):
    return [*csv.reader(io.StringIO(reply.body.decode("utf-8-sig")))]


async def test_the_export_gives_a_dailys_place_on_its_leaderboard(server, connect, clock):
    await stock(server)
    players = [await connect(server) for _ in range(3)]
    for player, progress in zip(players, (2, 5, 5), strict=True):
        await play_daily(clock, player, progress, 1000)
    exports = [await get(server, "/api/me", {"Authorization": each.token}) for each in players]
    results = [each.json["history"][0] for each in exports]
    assert [(each["place"], each["field"]) for each in results] == [(3, 3), (1, 3), (1, 3)]


async def test_a_follower_of_the_week_is_kept_up_with_the_day(server, connect, clock):
    await stock(server)
    ann, bo = await connect(server), await connect(server)
    await play_daily(clock, ann, 1, 1000)
    await ann.ask("leaderboard", "follow", variant="tripeaks", period="weekly")
    await play_daily(clock, bo, 2, 1000)
    day = (await ann.expect("leaderboard", lambda news: news["board"]["total"] == 2))["day"]
    assert (day["period"], day["me"]["entry"]["place"], day["total"]) == ("daily", 2, 2)


async def test_a_date_is_playable_only_if_it_has_a_deal_or_can_be_given_one(server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server)
    await play_daily(clock, ann := await connect(server), 1, 1000)
    await clock.set(at("2033-05-20 12:00"))
    for date, playable in {"2031-05-20": True, "2031-05-21": False, "2033-05-19": True}.items():
        assert (await get(server, f"/api/daily/tripeaks/{date}")).json["playable"] is playable
    assert await ann.refused("daily", variant="tripeaks", date="2031-05-21") == "bad_date"


async def test_any_leaderboard_or_ladder_comes_whole_as_csv(server, connect, clock):
    await clock.set(at("2031-05-20 12:00"))
    await stock(server, 2)
    ann, bo = await connect(server, name="=1+1"), await connect(server, name="李")
    await play_daily(clock, ann, 1, 1500)
    await play_daily(clock, bo, 2, 1000)
    club = await ann.ask("club", "create_club", name="Office")
    await quick_match(clock, ann, bo)
    await ann.play(*line_to(1))
    after = (await finish(ann, bo))["standings"][0]["rating"]["after"]

    week = await get(server, "/api/weekly/tripeaks/today.csv?limit=1")
    assert "tripeaks-weekly-2031-05-19-people.csv" in week.headers["Content-Disposition"]
    assert rows_of(week) == [
        ["place", "name", "progress", "seconds", "id", "undos", "machine"],
        ["1", "李", "2", "1.0", bo.id, "0", "no"],
        ["2", "'=1+1", "1", "1.5", ann.id, "0", "no"],
    ]
    ours = await get(server, f"/api/daily/tripeaks/2031-05-20.csv?club={club['id']}")
    assert rows_of(ours)[1:] == [["1", "'=1+1", "1", "1.5", ann.id, "0", "no"]]
    ladder = rows_of(await get(server, "/api/ladder/tripeaks.csv"))
    assert len(ladder) == 3 and ladder[1] == ["1", "'=1+1", str(after), "1", ann.id, "no"]
