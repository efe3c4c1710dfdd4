from tests.support.games import finish, line_to, play_daily, quick_match
from tests.support.sockets import get, poll


async def test_strangers_see_a_made_up_name_everywhere(server, connect, clock):
    poser, ann = await connect(server, name="Expert B0t"), await connect(server, name="Ann")
    welcome = poser.heard[0]
    assert welcome["player"]["name"] == "Expert B0t"
    shown = welcome["shown_as"]

    async def check(*paths):
        for path in paths:
            body = (await get(server, path)).body.decode()
            assert shown in body and "B0t" not in body, path

    await play_daily(clock, poser, 3, 1000)
    code = await quick_match(clock, poser, ann)
    await poll(lambda: get(server, "/api/live"), lambda reply: reply.json["races"])
    await check("/api/live", f"/watch/{code}")
    await poser.play(*line_to(2))
    await finish(poser, ann)
    await poll(lambda: get(server, "/api/ladder/tripeaks"), lambda reply: reply.json["total"] == 2)
    club = await poser.ask("club", "create_club", name="Ours", variant="tripeaks")
    made = await poser.ask(
        "tournament", "create_tournament", name="Ours", variants=["tripeaks"], rounds=1, listed=True
    )
    await poser.ask("tournament", "enter", code=made["code"])
    await ann.ask("tournament", "enter", code=made["code"])
    await poser.send("start")
    await ann.expect("snapshot", lambda snapshot: snapshot["code"] != code)
    tables = "daily/tripeaks/today", "ladder/tripeaks", f"tournaments/{made['code']}"
    await check(
        *(f"/api/{table}{ending}" for table in tables for ending in ("", ".csv")),
        *(f"/api/players/{player.id}" for player in (poser, ann)),
        *("/api/tournaments", f"/api/clubs/{club['id']}", f"/player/{poser.id}"),
    )
    await clock.advance(3_600_000)
    await check(f"/api/replays/{code}", f"/replay/{code}", f"/api/ghosts/{code}/{poser.id}")
    assert shown in str(ann.heard) and "B0t" not in str(ann.heard)


async def test_a_new_word_list_holds_at_once_for_names_already_taken(
    server, connect, admin, tmp_path
):
    ann, other = await connect(server, name="Turnip Ann"), await connect(server, name="merde")
    file = tmp_path / "words.txt"
    file.write_text("Turnip\n")
    await admin("words", file)
    hidden = await ann.expect("welcome", lambda welcome: welcome["shown_as"])
    await other.expect("welcome", shown_as=None)
    assert (await get(server, f"/api/players/{ann.id}")).json["name"] == hidden["shown_as"]
    assert await admin("words") == "turnip\n"
    assert (await connect(server, name="Admin")).heard[0]["shown_as"]

    file.write_text("fine\nb*d\n")
    assert "Line 2" in await admin("words", file, fails=True)
    await admin("words", "--reset")
    await ann.expect("welcome", shown_as=None)


async def test_a_name_that_the_operator_gives_is_shown_as_it_is(server, connect, admin):
    meg = await connect(server)
    await admin("rename", meg.id, "Moderator Meg")
    assert (await get(server, f"/api/players/{meg.id}")).json["name"] == "Moderator Meg"


async def test_a_club_or_a_tournament_cannot_take_a_word_from_the_list(server, connect):
    ann = await connect(server)
    club = await ann.ask("club", "create_club", name="Staff Room")
    for request, fields in (
        ("create_club", {}),
        ("configure_club", {"id": club["id"]}),
        ("create_tournament", {"variants": ["tripeaks"], "rounds": 1}),
    ):
        assert await ann.refused(request, name="M3rde Cup", **fields) == "bad_name"


async def test_only_a_listed_tournament_is_kept_from_posing_as_staff(server, connect):
    ann = await connect(server)
    fields = {"name": "Staff Cup", "variants": ["tripeaks"], "rounds": 1}
    assert await ann.refused("create_tournament", listed=True, **fields) == "bad_name"
    assert (await ann.ask("tournament", "create_tournament", **fields))["name"] == "Staff Cup"
