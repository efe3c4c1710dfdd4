import re

from tests.support.games import finish, line_to, play_daily, quick_match, stock
from tests.support.sockets import get


def framers(reply):
    return reply.headers["Content-Security-Policy"].rpartition("frame-ancestors ")[2]


def cells(reply):
    return re.findall(r">([^<>]+)<", reply.body.decode().partition("<tbody>")[2].split("</tb")[0])


async def test_every_public_table_can_be_framed_with_names_as_text(server, connect, clock):
    await stock(server, 2)
    ann, bo = await connect(server, name="<b>{0}", protocol=2), await connect(server, name="李")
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
        assert (reply.status, reply.json["code"]) == (404, "not_found")
    assert (await get(server, "/embed/ladder/yukon?theme=%22")).json["code"] == "bad_message"
