"""Who may enter, who stays in, and what a watcher is told of it beforehand."""

from unittest.mock import patch

import pytest

from samedeal_server.services.moderation import penalties
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.timers import LEASE_MS
from tests.server.services.modes.tournaments.evening import column
from tests.support.sockets import get

CLOSED = "Entries have closed, but you can watch."


async def barred(evening, player):
    """What a watcher is told, which must be what `enter` is refused with."""
    await player.settle()
    await player.send("leave", keep_seat=True)
    await player.settle()
    told = (await player.ask("tournament", "watch", code=evening.code))["barred"]
    assert await player.refused("enter", code=evening.code) == told["code"]
    return told["message"]


async def club_evening(evening, **options):
    evening.host = await evening.guest("Host")
    club = await evening.host.ask("club", "create_club", name="Office")
    await evening.open(club=club["id"], **options)
    members = [await evening.guest(name) for name in ("Ann", "Bo")]
    for member in members:
        await member.ask("club", "join_club", invite=club["invite"])
        await member.ask("tournament", "enter", code=evening.code)
    return club, *members


@pytest.mark.parametrize("rounds", [1, 3])
async def test_entries_close_with_the_last_round_or_an_early_finish(evening, rounds):
    [ann] = await evening.open("Ann", rounds=rounds)
    assert (await evening.table())["takes_entries"]
    await evening.start(ann)
    if rounds > 1:
        await evening.host.send("finish")
    await evening.until(lambda table: not table["takes_entries"])
    late = await evening.guest()
    assert await barred(evening, late) == CLOSED
    assert (await late.ask("tournament", "join", code=evening.code, latest=True))["you"] is None
    assert b"Watch it live" in (await get(evening.server, f"/t/{evening.code}")).body
    await evening.run(ann, 1)
    assert column(await evening.scored(1), "name") == [("Ann",)]


@pytest.mark.parametrize("in_a_break", [False, True])
async def test_a_latecomer_whose_round_is_never_played_is_told_and_has_no_row(evening, in_a_break):
    [ann] = await evening.open("Ann")
    await evening.start(ann)
    late = await evening.entrant("Late")
    if in_a_break:
        await evening.run(ann, 1)
        await evening.scored(1)
    await evening.host.send("finish")
    assert "before your first round" in (await late.expect("left", reason="removed"))["message"]
    assert column(await evening.table(), "name") == [("Ann",)]
    assert (await get(evening.server, f"/api/players/{late.id}/tournaments", late.bearer)).json[
        "total"
    ] == 0


async def test_the_last_round_in_which_anyone_scored_decides_a_knockout(evening):
    ann, bo, cy = await evening.open("Ann", "Bo", "Cy", format="knockout", rounds=3)
    await evening.round(1, {ann: 2, bo: 3, cy: 1})
    await evening.start(ann, bo)
    await evening.host.send("finish")
    await evening.until(lambda table: table["next_variant"] is None)
    for player in (ann, bo):
        await evening.run(player, 0)
    table = await evening.until(lambda table: table["phase"] == "finished")
    assert column(table, "name", "place") == [("Bo", 1), ("Ann", 2), ("Cy", 3)]


@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize("way", ["removed", "leaves"])
async def test_someone_who_is_out_of_the_club_is_out_of_its_tournament(evening, way, has_begun):
    club, ann, bo = await club_evening(evening)
    if has_begun:
        await evening.round(1, {ann: 1, bo: 2})
    if way == "removed":
        await evening.host.ask("club", "remove_member", id=club["id"], player=bo.id)
    else:
        await bo.send("leave_club", id=club["id"])
    assert "no longer in it" in (await bo.expect("left", reason="removed"))["message"]
    assert column(await evening.table(), "name") == [("Ann",)]
    told = await bo.ask("tournament", "watch", code=evening.code)
    assert told["barred"] and await bo.refused("enter", code=evening.code) == "not_member"


async def test_leaving_a_clubs_tournament_is_finished_after_a_crash(evening, server, clock):
    club, _, bo = await club_evening(evening)
    with patch.object(server.services.tournaments, "of", side_effect=StoreUnavailable("Gone.")):
        await bo.send("leave_club", id=club["id"])
        await bo.closed()
    await clock.advance(LEASE_MS)
    await evening.until(lambda table: column(table, "name") == [("Ann",)])


async def test_a_member_who_comes_back_to_the_club_can_enter_again(evening):
    club, ann, bo = await club_evening(evening)
    await bo.send("leave_club", id=club["id"])
    await bo.expect("left", reason="removed")
    await bo.ask("club", "join_club", invite=club["invite"])
    await bo.ask("tournament", "enter", code=evening.code)
    assert column(await evening.round(1, {ann: 1, bo: 2}), "name") == [("Bo",), ("Ann",)]


async def test_a_removal_that_the_tournament_missed_is_found_before_points_are_given(evening):
    club, ann, bo = await club_evening(evening)
    await evening.server.services.store.clubs.remove(club["id"], bo.id, evening.host.id)
    table = await evening.round(1, {bo: 2, ann: 1})
    assert column(table, "name", "points") == [("Ann", 1000)]


async def test_a_member_who_is_deleted_or_banned_is_out_of_a_clubs_public_tournament(evening):
    _, ann, bo = await club_evening(evening, listed=True)
    await ann.send("delete_me")
    await ann.expect("deleted")
    await penalties.set_banned(evening.server.services.store, bo.id, True)
    assert (await evening.table())["total"] == 0


async def test_deleting_the_club_takes_nobody_out_and_lets_nobody_in(evening):
    club, ann, bo = await club_evening(evening)
    await evening.host.ask("clubs", "delete_club", id=club["id"])
    assert "no such club" in await barred(evening, await evening.guest())
    assert column(await evening.round(1, {ann: 1, bo: 2}), "name") == [("Bo",), ("Ann",)]


async def test_a_watcher_is_told_at_once_why_they_cannot_enter(evening):
    [ann] = await evening.open("Ann", listed=True)
    blocked, banned, welcome = [await evening.guest() for _ in range(3)]
    await evening.host.send("remove", id=ann.id)
    await ann.expect("left", reason="removed")
    await evening.host.ask("blocks", "block", player=blocked.id)
    await penalties.set_banned(evening.server.services.store, banned.id, True)
    assert "host removed you" in await barred(evening, ann)
    assert "not letting you in" in await barred(evening, blocked)
    assert "banned" in await barred(evening, banned)
    assert "for people" in await barred(evening, await evening.guest(machine=True))
    assert (await welcome.ask("tournament", "watch", code=evening.code))["barred"] is None


async def test_a_full_tournament_says_so_until_someone_withdraws(evening, servers):
    evening.server = await servers(max_entrants=2)
    ann, _ = await evening.open("Ann", "Bo")
    late = await evening.guest()
    assert "is full" in await barred(evening, late)
    await ann.send("leave")
    await late.expect("tournament", takes_entries=True, barred=None)


async def test_the_standings_can_be_cut_down_to_people_or_machines(evening):
    [ann] = await evening.open("Ann")
    bot = await evening.entrant("Bot", machine=True)
    await evening.round(1, {ann: 1, bot: 2})
    for field, rows in {
        "machines": ["1,Bot"],
        "people": ["2,Ann"],
        "all": ["1,Bot", "2,Ann"],
    }.items():
        sheet = await get(evening.server, f"/api/tournaments/{evening.code}.csv?field={field}")
        assert [line[:5] for line in sheet.body.decode().splitlines()[1:]] == rows
        table = await evening.table(f"?field={field}")
        assert [f"{place},{name}" for place, name in column(table, "place", "name")] == rows
    assert (await evening.table(".csv?field=cats"))["code"] == "bad_message"
