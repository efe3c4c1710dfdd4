from typing import get_args
from unittest.mock import patch

import pytest

from samedeal_protocol.fair_play import Scouting
from samedeal_protocol.moderation import Measure
from samedeal_server.store import keys
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.moderation.fair_play import Case
from samedeal_server.store.moderation.reports import KEPT_MS
from samedeal_server.store.timers import LEASE_MS
from tests.support.games import finish, gather, line_to, play_daily, quick_match, start_race
from tests.support.sockets import get, poll

TOURNAMENT = {"name": "Friday", "variants": ["tripeaks"], "rounds": 2}


async def act(mod, action, player, **fields):
    return await mod.ask("dossier", "moderate", action=action, player=player.id, **fields)


async def undo_last(mod):
    log = (await mod.ask("actions", "list_actions"))["actions"]
    last = next(each for each in log if each["undone_by"] is None)
    return await mod.ask("dossier", "undo_action", id=last["id"])


async def cases(mod):
    return (await mod.ask("cases", "list_cases"))["cases"]


async def daily_names(server, field="all"):
    page = (await get(server, f"/api/daily/tripeaks/today?field={field}")).json
    return [entry["name"] for entry in page["entries"]]


def bearer(player):
    return {"Authorization": f"Bearer {player.token}"}


@pytest.mark.parametrize("who", ["player", "retired", "banned"])
async def test_only_a_moderator_can_read_or_do_a_moderators_things(
    server, connect, admin, mod, clock, store, who
):
    ann, eve = await connect(server, name="Ann"), await connect(server, name="Eve")
    for player in (ann, eve):
        await play_daily(clock, player, 3, 1000)
    await act(mod, "rename", ann, name="Anne")
    if who != "player":
        await admin("moderator", eve.id)
        await eve.ask("cases", "list_cases")
        await admin(*{"retired": ("moderator", "--retire"), "banned": ("ban",)}[who], eve.id)
    before = await mod.ask("dossier", "open_dossier", player=ann.id)

    wish = {"player": ann.id, "code": ann.code, "name": "Mine"}
    for kind, fields in [
        ("list_cases", {}),
        ("list_actions", {}),
        ("open_dossier", {"player": ann.id}),
        ("open_dossier", {"player": eve.id}),
        ("undo_action", {"id": before["actions"][0]["id"]}),
        *(("moderate", wish | {"action": action}) for action in get_args(Measure)),
    ]:
        assert await eve.refused(kind, **fields) == "not_moderator"
    for path in (f"/api/replays/{ann.code}", f"/api/replays/{ann.code}/frames"):
        for headers in (None, bearer(eve), {"Authorization": "Bearer wrong"}):
            assert (await get(server, path, headers)).status == 403
    assert await mod.ask("dossier", "open_dossier", player=ann.id) == before


async def test_a_moderator_has_none_of_the_operators_powers_and_none_over_themselves(
    connect, server, admin, mod
):
    max_ = await connect(server)
    await admin("moderator", max_.id)
    appointed = (await mod.ask("actions", "list_actions"))["actions"][0]["id"]
    assert await mod.refused("undo_action", id=appointed) == "not_allowed"
    assert await mod.refused("moderate", action="appoint", player=max_.id) == "bad_message"
    assert await mod.refused("moderate", action="ban", player=max_.id) == "not_allowed"
    assert await mod.refused("moderate", action="dismiss", player=mod.id) == "not_allowed"
    await max_.ask("reported", "report", player=mod.id)
    assert await cases(mod) == [] and len(await cases(max_)) == 1
    assert (await mod.ask("dossier", "open_dossier", player=mod.id))["reports"] == []


async def test_a_moderator_sees_todays_replay_once_their_own_daily_is_over(
    server, connect, mod, clock
):
    ann = await connect(server)
    await play_daily(clock, ann, 3, 1000)
    path = f"/api/replays/{ann.code}/frames"
    assert (await get(server, path, bearer(mod))).status == 403
    await play_daily(clock, mod, 1, 1000)
    assert (await get(server, path, bearer(mod))).status == 200
    assert (await get(server, path)).status == 403


async def test_reports_wait_as_one_case_until_it_is_answered(server, connect, mod, clock):
    rude, ann, bo = (
        await connect(server, name="Rude"),
        await connect(server, name="Ann"),
        await connect(server, name="Bo"),
    )
    for player in (ann, ann, bo):
        await player.ask("reported", "report", player=rude.id, note=" so\n\x1brude ")
    [case] = await cases(mod)
    assert (case["player"]["name"], case["code"], case["reported"]) == ("Rude", None, 2)
    assert case["reports"][0]["note"] == "so rude"

    await act(mod, "dismiss", rude)
    assert not (await ann.ask("reported", "report", player=rude.id, note="Still"))["waiting"]
    assert await cases(mod) == []
    await undo_last(mod)
    assert await cases(mod) == [case]

    await act(mod, "dismiss", rude)
    await rude.ask("welcome", "rename", name="Ruder")
    await ann.ask("reported", "report", player=rude.id)
    assert len(await cases(mod)) == 1
    await clock.advance(KEPT_MS)
    assert await cases(mod) == []


async def test_a_report_that_is_repeated_while_it_waits_brings_its_new_note(server, connect, mod):
    rude, ann = await connect(server, name="Rude"), await connect(server, name="Ann")
    for note in ("Look", "Read it backwards", ""):
        assert (await ann.ask("reported", "report", player=rude.id, note=note))["waiting"]
    [case] = await cases(mod)
    assert [report["note"] for report in case["reports"]] == ["Read it backwards"]


async def test_bad_reports_and_too_many_are_refused_by_name(servers, connect):
    server = await servers(reports_per_player=1, reports_per_address=2)
    ann, bo, cy = [await connect(server) for _ in range(3)]
    assert await ann.refused("report", player=ann.id) == "not_allowed"
    assert await ann.refused("report", player="abcdefghjk") == "unknown_player"
    assert await ann.refused("report", player=bo.id, code="K7QXM2") == "not_found"
    assert await ann.refused("report", player=bo.id, note="x" * 301) == "bad_message"
    await ann.ask("reported", "report", player=bo.id)
    assert await ann.refused("report", player=cy.id) == "too_many_reports"
    await bo.ask("reported", "report", player=cy.id)
    assert await cy.refused("report", player=bo.id) == "too_many_reports"


@pytest.mark.parametrize("by_operator", [False, True])
async def test_a_rename_holds_until_it_is_freed_or_undone(server, connect, admin, mod, by_operator):
    rude = await connect(server, name="Rude")
    for _ in range(2):
        await (
            admin("rename", rude.id, "Kind")
            if by_operator
            else act(mod, "rename", rude, name="Kind")
        )
    assert (await rude.expect("welcome", name_held=True))["player"]["name"] == "Kind"
    assert await rude.refused("rename", name="Rude") == "name_held"
    released = await connect(server, token=rude.token, name="Rude")
    assert released.heard[0]["player"]["name"] == "Kind"
    await server.services.store.players.rename(rude.id, "Rude")  # one that was already under way
    assert (await get(server, f"/api/players/{rude.id}")).json["name"] == "Kind"

    [_, renamed] = (await act(mod, "free_name", rude))["actions"]
    assert await mod.refused("undo_action", id=renamed["id"]) == "not_allowed"
    await rude.ask("welcome", "rename", name="Other")
    assert (await undo_last(mod))["player"]["name"] == "Kind"
    player = (await undo_last(mod))["player"]
    assert (player["name"], player["name_held"]) == ("Rude", False)


async def test_a_rename_reaches_the_seat_of_a_player_who_is_away(server, connect, mod):
    rude, ann = await connect(server, name="Rude"), await connect(server, name="Ann")
    await gather(rude, ann)
    rude.cut()
    await ann.expect("snapshot", lambda room: not room["players"][0]["connected"])
    await act(mod, "rename", rude, name="Kind")
    await ann.expect("snapshot", lambda room: room["players"][0]["name"] == "Kind")


async def test_a_banned_player_is_off_the_lists_of_ghost_challengers(server, connect, mod, clock):
    ann, cheat = await connect(server), await connect(server)
    await start_race(clock, ann, seats=1)
    await ann.play(*line_to(2))
    await finish(ann)
    await cheat.enter("ghost", code=ann.code)
    assert len((await get(server, f"/api/players/{ann.id}", ann.bearer)).json["ghost_tries"]) == 1
    await act(mod, "ban", cheat)
    assert (await get(server, f"/api/players/{ann.id}", ann.bearer)).json["ghost_tries"] == []


async def test_a_strike_is_undone_with_its_rating_and_its_rows(server, connect, mod, clock):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    await play_daily(clock, ann, 3, 1000)
    daily = ann.code
    await quick_match(clock, ann, bo)
    await ann.play(*line_to(2))
    await finish(ann, bo)

    async def everything():
        paths = f"players/{ann.id}", "ladder/tripeaks", "weekly/tripeaks/today"
        return [(await get(server, f"/api/{path}")).json for path in paths]

    before = await poll(everything, lambda found: found[1]["total"] == 2)
    await bo.ask("reported", "report", player=ann.id, code=daily)
    for code in (daily, ann.code):
        await act(mod, "strike", ann, code=code)
    assert [each["total"] for each in await everything()] == [0, 1, 0]
    assert await cases(mod) == []
    await undo_last(mod)
    first = (await undo_last(mod))["actions"][-1]
    await mod.ask("dossier", "undo_action", id=first["id"])  # a double tap
    assert await everything() == before
    assert [case["code"] for case in await cases(mod)] == [daily]


async def test_marks_declarations_and_scouting_records_are_decided_and_undone(
    server, connect, mod, clock
):
    ann, bot = await connect(server, name="Ann"), await connect(server, machine=True)
    await play_daily(clock, ann, 3, 1000)
    await act(mod, "mark", ann, code=ann.code)
    assert await daily_names(server, "machines") == ["Ann"]
    await act(mod, "clear", ann, code=ann.code)
    assert await daily_names(server, "people") == ["Ann"]
    assert (await undo_last(mod))["player"]["machine"]
    assert not (await undo_last(mod))["player"]["machine"]

    assert not (await act(mod, "clear", bot))["player"]["machine"]
    assert (await undo_last(mod))["player"]["declared"]

    fair_play = server.services.store.fair_play
    record = Scouting(variant="tripeaks", at=1, open=True, played=9, wins=[])
    await fair_play.enqueue(Case(ann.id, "scouting", "tripeaks"), 1)
    await fair_play.change_scouting(ann.id, "tripeaks", lambda _: record)
    await act(mod, "dismiss", ann, variant="tripeaks")
    assert await cases(mod) == []
    await undo_last(mod)
    assert [case["scouting"]["played"] for case in await cases(mod)] == [9]


async def test_a_ban_keeps_a_player_out_of_pairings_and_lists(server, connect, mod, clock):
    cheat, ann = await connect(server, name="Cheat"), await connect(server, name="Ann")
    await play_daily(clock, cheat, 3, 1000)
    await start_race(clock, cheat, ann, listed=True)
    await poll(lambda: get(server, "/api/live"), lambda reply: reply.json["races"])
    waiting = await connect(server, token=cheat.token)
    await waiting.ask("queued", "queue", variant="tripeaks")

    await act(mod, "ban", cheat)
    await waiting.expect("left", reason="removed")
    assert await waiting.refused("queue", variant="tripeaks") == "banned"
    assert (await get(server, "/api/live")).json["races"] == []
    assert await daily_names(server) == []
    await finish(cheat, ann)
    await start_race(clock, ann, cheat)

    await undo_last(mod)
    assert await daily_names(server) == ["Cheat"]
    await waiting.ask("queued", "queue", variant="tripeaks")


@pytest.mark.parametrize("is_running", [False, True])
async def test_a_ban_keeps_a_player_out_of_public_tournaments(server, connect, admin, is_running):
    cheat, host = await connect(server), await connect(server)

    async def make(player, **options):
        made = await player.ask("tournament", "create_tournament", **TOURNAMENT, **options)
        return made["code"]

    async def total(code):
        return (await get(server, f"/api/tournaments/{code}")).json["total"]

    async def listed():
        found = (await get(server, "/api/tournaments")).json["tournaments"]
        return {each["code"] for each in found}

    own, private = await make(cheat, listed=True), await make(await connect(server))
    other, public = await make(await connect(server), listed=True), await make(host, listed=True)
    for player, code in ((cheat, private), (cheat, public), (await connect(server), public)):
        await player.send("enter", code=code)
        await player.expect("tournament", code=code)
    if is_running:
        await host.send("start")
        await host.expect("tournament", phase="round")
    assert own in await listed()

    await admin("ban", cheat.id)
    assert (await total(public), await total(private)) == (1, 1)
    assert own not in await listed()
    assert await cheat.refused("enter", code=other) == "not_allowed"
    assert await cheat.refused("create_tournament", **TOURNAMENT, listed=True) == "not_allowed"


async def test_the_operator_reads_the_log_and_undoes_from_it(server, connect, admin, mod):
    ann = await connect(server)
    number = (await act(mod, "ban", ann, note="spam"))["actions"][0]["id"]
    assert f"{mod.id}: ban {ann.id}  spam" in await admin("log")
    assert "(undone by operator)" in await admin("undo", number)
    assert not (await server.services.store.players.get(ann.id)).banned
    assert "no action 99" in await admin("undo", 99, fails=True)


async def test_export_and_deletion_cover_reports_blocks_and_actions(
    server, connect, mod, clock, store
):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="admin")
    await play_daily(clock, ann, 3, 1000)
    await act(mod, "strike", ann, code=ann.code, note="secret")
    for one, other in ((ann, bo), (bo, ann)):
        await one.ask("reported", "report", player=other.id, note="see")
        await one.ask("blocks", "block", player=other.id)

    export = (await get(server, "/api/me", bearer(ann))).json
    assert [each["id"] for each in export["blocks"]] == [bo.id]
    assert [(each["player"], each["note"]) for each in export["reports"]] == [(bo.id, "see")]
    assert [(each["kind"], each["by"], each["note"]) for each in export["actions"]] == [
        ("strike", "", "")
    ]
    assert [each["code"] for each in export["struck"]] == [ann.code]
    assert "admin" not in str(export)
    with store.client() as redis:
        assert redis.pttl(keys.reports(bo.id)) > 0 < redis.pttl(keys.reports_made(ann.id))

        await ann.ask("deleted", "delete_me")
        assert not redis.exists(keys.REPORTS) and not redis.exists(keys.reports(bo.id))
        assert [*redis.scan_iter(f"{keys.player(ann.id)}*")] == [] and redis.zcard(
            keys.ACTIONS
        ) == 1
    assert (await bo.ask("blocks", "list_blocks"))["players"] == []


async def test_only_the_operator_can_lift_a_moderators_ban(server, connect, admin, mod):
    eve = await connect(server, name="Eve")
    await admin("moderator", eve.id)
    await admin("ban", eve.id)
    ban = (await mod.ask("actions", "list_actions"))["actions"][0]
    assert await mod.refused("moderate", action="lift_ban", player=eve.id) == "not_allowed"
    assert await mod.refused("undo_action", id=ban["id"]) == "not_allowed"


async def test_a_report_reaches_the_queue_after_a_crash(server, connect, mod, clock):
    ann, eve = await connect(server), await connect(server)
    with patch.object(server.services.store.reports, "enqueue", side_effect=StoreUnavailable("No")):
        await ann.send("report", player=eve.id)
        await ann.closed()
    assert await cases(mod) == []
    await clock.advance(LEASE_MS)
    assert len(await poll(lambda: cases(mod))) == 1
