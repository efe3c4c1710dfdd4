import re

from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import finish, line_to, play_daily, quick_match, stock
from tests.support.sockets import get


def framers(reply):
    return reply.headers["Content-Security-Policy"].rpartition("frame-ancestors ")[2]


def cells(reply):
    return re.findall(r">([^<>]+)<", reply.body.decode().partition("<tbody>")[2].split("</tb")[0])


async def test_every_public_table_can_be_framed_with_names_as_text(server, connect, clock):
    await stock(server, 2)
    ann, bo = await connect(server, name="<b>{0}"), await connect(server, name="李")
    await play_daily(clock, ann, 1, 61_590)
    await play_daily(clock, bo, 2, 1000)
    club = await ann.ask("club", "create_club", name="<i>Office")
    await quick_match(clock, ann, bo)
    await bo.play(*line_to(1))
    await finish(ann, bo)
    options = {"name": "<u>Friday", "variants": ["tripeaks"], "rounds": 1}
    code = (await ann.ask("tournament", "create_tournament", **options))["code"]
    await ann.send("enter", code=code)
    await ann.expect("tournament", total=1)

    first, own = ["1", "李", "2", "0:01.0"], ["&lt;b&gt;{0}", "1", "1:01.5"]
    for path, start in {
        "daily/tripeaks/today": [*first, "2", *own],
        "weekly/Tri-Peaks/today?theme=Dark": first,
        f"monthly/tripeaks/today?club={club['id']}": ["1", *own],
        "ladder/tripeaks?limit=1": ["1", "李"],
        f"tournament/{code.lower()}": ["1", own[0], "0"],
    }.items():
        reply = await get(server, f"/embed/{path}")
        assert reply.status == 200, (path, reply.body)
        assert (framers(reply), cells(reply)[: len(start)]) == ("*", start)
        assert not re.search(rf"<[biu]>|main\.js|{club['invite']}", reply.body.decode())


async def test_nothing_else_can_be_framed(server, connect):
    ann = await connect(server)
    for path in (
        "/",
        "/settings",
        "/me",
        "/clubs",
        "/daily",
        "/index.html",
        "/x/embed/ladder/yukon",
    ):
        assert framers(await get(server, path)) == "'none'"
    for path in ("", "me", f"players/{ann.id}", "ladder/yukon.csv", "../index.html", "live"):
        reply = await get(server, f"/embed/{path}", {"Authorization": ann.token})
        assert reply.status == 404 and b"can be embedded" in reply.body


async def test_whatever_goes_wrong_in_a_frame_is_told_in_a_sentence(server, connect):
    ann = await connect(server)
    club = await ann.ask("club", "create_club", name="Office")
    await ann.ask("clubs", "delete_club", id=club["id"])
    for path, (status, sentence) in {
        f"daily/tripeaks/today?club={club['id']}": (404, "There is no such club."),
        "tournament/K7QXM2": (404, "There is no tournament K7QXM2."),
        "ladder/yukon?theme=%22": (400, "theme must be"),
        "ladder/yukon?limit=0": (400, "limit must be"),
        "ladder/%3Cb%3E": (404, "game"),
    }.items():
        reply = await get(server, f"/embed/{path}")
        assert (reply.status, framers(reply)) == (status, "*")
        [said] = re.findall(r'<p role="alert">([^<]+)</p>', reply.body.decode())
        assert sentence in said


async def test_a_framed_tournament_has_tags_and_its_tie_break(server, connect, clock):
    evening = Evening(server, connect, clock)
    sam, other = await evening.open("Sam", "Sam")
    bot = await evening.entrant("Bot", machine=True)
    await evening.round(1, {sam: 4, other: 1, bot: 0})
    await evening.round(2, {sam: 2, other: 3, bot: 0})
    path = f"/embed/tournament/{evening.code}"
    first = ["1", "Sam", f"#{sam.id[:4]}", "1500", "6 in 0:00.0"]
    assert cells(await get(server, f"{path}?limit=1")) == first
    assert "Bot" in cells(await get(server, path))
    assert cells(await get(server, f"{path}?field=machines")) == ["3", "Bot", "machine", "0"]


async def test_a_framed_leaderboard_tags_namesakes(server, connect, clock):
    await stock(server)
    sams = [await connect(server, name=name) for name in ("Sam", "Sаm")]
    for sam in sams:
        await play_daily(clock, sam, 1, 1000)
    shown = cells(await get(server, "/embed/daily/tripeaks/today"))
    assert {f"#{sam.id[:4]}" for sam in sams} <= set(shown)
