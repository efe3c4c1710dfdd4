import asyncio
from collections import Counter

import pytest

from harness.clock import at
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store import keys
from samedeal_server.store.backup import back_up, restore_from
from samedeal_server.store.redis.link import open_link
from tests.support.games import play_daily, stock
from tests.support.sockets import get


@pytest.fixture
def member(connect):
    async def member(server, club=None, name=None):
        player = await connect(server, name=name)
        if club:
            await player.ask("club", "join_club", invite=club["invite"])
        return player

    return member


async def found(owner, name="Office"):
    return await owner.ask("club", "create_club", name=name)


async def page(server, club):
    return (await get(server, f"/api/clubs/{club['id']}")).json


def club_keys(store):
    with store.client() as redis:
        return [*redis.scan_iter("sd:club:*"), *redis.scan_iter("sd:player:*:clubs")]


async def test_a_clubs_tables_are_the_dailys_with_places_among_its_members(servers, member, clock):
    await clock.set(at("2031-05-18 12:00"))  # a Sunday
    server, other = await servers(), await servers()
    await stock(server, 2)
    ann, outsider = await member(server, name="Ann"), await member(server)
    club = await found(ann)
    bo, cy, di = [await member(other, club, name) for name in ("Bo", "Cy", "Di")]
    for player, progress in ((outsider, 9), (ann, 3), (bo, 5), (cy, 5)):
        await play_daily(clock, player, progress, 1000 * progress)

    for period in ("daily", "weekly", "monthly"):
        path = f"/api/{period}/tripeaks/today?club={club['id']}&around={ann.id}"
        table = (await get(server, path)).json
        assert [each["place"] for each in table["entries"]] == [1, 1, 3]
        assert (table["total"], table["me"]["entry"]["place"]) == (3, 3)
    [last] = (await get(server, f"{path}&offset=2&limit=1")).json["entries"]
    assert (last["name"], last["place"]) == ("Ann", 3)
    members = (await page(server, club))["members"]
    assert [each["name"] for each in members if not each["played_today"]] == ["Di"]

    await clock.advance(DAY_MS)
    await play_daily(clock, di, 1, 1000)
    winners = [
        (each["period"], each["date"], sorted(player["name"] for player in each["players"]))
        for each in (await page(other, club))["winners"]
    ]
    assert winners == [
        ("daily", "2031-05-18", ["Bo", "Cy"]),
        ("weekly", "2031-05-12", ["Bo", "Cy"]),
    ]


async def test_a_followed_table_changes_when_someone_joins(server, member, clock):
    await stock(server)
    ann, bo = await member(server), await member(server)
    club = await found(ann)
    await play_daily(clock, bo, 2, 1000)
    first = await ann.ask("leaderboard", "follow", variant="tripeaks", club=club["id"])
    assert first["board"]["total"] == 0
    await bo.ask(
        "club", "join_club", invite=f" https://cards.test/invite/{club['invite'].upper()} "
    )
    await ann.expect("leaderboard", lambda news: news["board"]["total"] == 1)


async def test_a_clubs_id_lets_one_read_but_not_join(server, member, connect):
    club, stranger = await found(await member(server)), await member(server)
    secret = club["invite"].partition("-")[2]
    for path in (f"/api/clubs/{club['id']}", f"/club/{club['id']}"):
        reply = await get(server, path)
        assert b"Office" in reply.body and secret.encode() not in reply.body
    for invite in (club["id"], f"{club['id']}-{'a' * 20}"):
        assert await stranger.refused("join_club", invite=invite) == "bad_invite"
    assert await stranger.refused("open_club", id=club["id"]) == "not_member"
    assert (await stranger.ask("clubs", "list_clubs"))["clubs"] == []
    assert (await get(server, "/api/daily/tripeaks/today?club=nonesuch")).status == 404


async def test_only_the_owner_changes_a_club(server, member):
    ann = await member(server)
    club = await found(ann)
    bo, id = await member(server, club), club["id"]
    assert await bo.refused("configure_club", id=id, owner=bo.id) == "not_owner"
    assert await bo.refused("remove_member", id=id, player=ann.id) == "not_owner"
    assert await bo.refused("delete_club", id=id) == "not_owner"
    assert await ann.refused("configure_club", id=id, name="\u200b") == "bad_name"
    assert await ann.refused("configure_club", id=id, owner="stranger") == "not_member"

    changed = await ann.ask(
        "club", "configure_club", id=id, name="Home", variant="Yukon", owner=bo.id
    )
    assert changed == club | {"name": "Home", "variant": "yukon", "owner": bo.id}
    assert await ann.refused("delete_club", id=id) == "not_owner"


async def test_a_removed_member_needs_a_new_invitation_which_ends_the_old(server, member):
    ann = await member(server)
    club = await found(ann)
    bo, cy = await member(server, club), await member(server)
    await ann.ask("club", "remove_member", id=club["id"], player=bo.id)
    assert await bo.refused("join_club", invite=club["invite"]) == "bad_invite"
    assert (await bo.ask("clubs", "list_clubs"))["clubs"] == []

    renewed = await ann.ask("club", "configure_club", id=club["id"], new_invite=True)
    assert await cy.refused("join_club", invite=club["invite"]) == "bad_invite"
    assert await bo.ask("club", "join_club", invite=renewed["invite"]) == renewed


async def test_a_deleted_owners_club_goes_to_its_oldest_member_and_ends_with_its_last(
    server, member, clock, store
):
    ann = await member(server)
    club = await found(ann)
    bo, cy = await member(server, club), await member(server, club)
    export = (await get(server, "/api/me", {"Authorization": ann.token})).json
    assert [each["name"] for each in export["clubs"]] == ["Office"]

    await ann.ask("deleted", "delete_me")
    shown = await page(server, club)
    assert (shown["owner"], [each["id"] for each in shown["members"]]) == (bo.id, [bo.id, cy.id])
    await bo.ask("clubs", "leave_club", id=club["id"])
    await cy.ask("deleted", "delete_me")
    assert club_keys(store) == []


async def test_a_deleted_club_leaves_nothing_behind(server, member, store):
    ann = await member(server)
    club = await found(ann)
    bo = await member(server, club)
    assert (await ann.ask("clubs", "delete_club", id=club["id"]))["clubs"] == []
    assert await bo.refused("join_club", invite=club["invite"]) == "unknown_club"
    assert club_keys(store) == []


async def test_a_rush_on_two_servers_fills_a_club_exactly(servers, member):
    both = [await servers(max_club_members=5) for _ in range(2)]
    club = await found(await member(both[0]))
    crowd = [await member(both[i % 2]) for i in range(12)]
    await asyncio.gather(*(each.send("join_club", invite=club["invite"]) for each in crowd))
    answers = await asyncio.gather(*(each.next() for each in crowd))
    assert Counter(each.get("code") for each in answers) == {None: 4, "club_full": 8}


async def test_a_player_and_an_address_have_only_so_many_clubs(servers, member, clock, store):
    server = await servers(clubs_per_player=2, clubs_per_address=4)
    ann, bo = await member(server), await member(server)
    first, _, theirs = await found(ann), await found(ann), await found(bo)
    assert await ann.refused("create_club", name="Third") == "too_many_clubs"
    assert await ann.refused("join_club", invite=theirs["invite"]) == "too_many_clubs"
    assert await ann.ask("club", "join_club", invite=first["invite"]) == first
    assert "address" in (await bo.ask("error", "create_club", name="Fifth"))["message"]

    # As if a server had died in the middle of deleting it.
    store.command("DEL", keys.club(first["id"]), keys.club_members(first["id"]))
    await clock.advance(60_000)
    await ann.ask("club", "join_club", invite=theirs["invite"])


async def test_a_backup_brings_back_a_club_and_its_owners_device(servers, connect, store, tmp_path):
    server = await servers()
    ann = await connect(server, device="Phone")
    club = await found(ann)
    await server.stop()
    async with open_link(store.url) as link:
        await back_up(link, file := tmp_path / "backup.jsonl")
        store.flush()
        with file.open("rb") as backup:
            await restore_from(link, backup)
    back = await connect(await servers(), token=ann.token)
    assert [each["id"] for each in (await back.ask("clubs", "list_clubs"))["clubs"]] == [club["id"]]
    assert await back.ask("club", "open_club", id=club["id"]) == club


async def test_machines_are_labelled_and_the_owner_can_leave_them_out(
    server, member, connect, clock
):
    await stock(server)
    ann, robot = await member(server, name="Ann"), await connect(server, machine=True)
    club = await found(ann)
    await robot.ask("club", "join_club", invite=club["invite"])
    await play_daily(clock, ann, 1, 1000)
    await play_daily(clock, robot, 2, 1000)
    day = (await get(server, "/api/daily/tripeaks/today")).json["date"]
    await clock.advance(DAY_MS)
    for machines, ranked in ((True, [robot.id, ann.id]), (False, [ann.id])):
        await ann.ask("club", "configure_club", id=club["id"], machines=machines)
        table = (await get(server, f"/api/daily/tripeaks/{day}?club={club['id']}")).json
        file = (await get(server, f"/api/daily/tripeaks/{day}.csv?club={club['id']}")).body
        shown = await page(server, club)
        assert [each["id"] for each in table["entries"]] == ranked
        assert (robot.id.encode() in file, shown["machines"]) == (machines, machines)
        assert shown["winners"][0]["players"][0]["id"] == ranked[0]
        assert {each["id"] for each in shown["members"] if each["machine"]} == {robot.id}


async def test_an_invitation_says_when_it_is_opened_what_joining_would_meet(servers, member):
    server = await servers(max_club_members=3, clubs_per_player=1)
    ann, busy = await member(server), await member(server)
    club, _ = await found(ann), await found(busy)
    bo = await member(server, club)

    async def opened(player=None, invite=club["invite"]):
        token = {"Authorization": player.token} if player else {}
        reply = (await get(server, f"/api/invites/{invite}", token)).json
        return reply.get("name") or reply["message"]

    assert await opened() == "Office"
    assert "not a whole invitation" in await opened(invite=club["invite"][:-1])
    assert "Leave one first" in await opened(busy)
    await ann.ask("club", "remove_member", id=club["id"], player=bo.id)
    assert "removed you" in await opened(bo)
    for _ in range(2):
        await member(server, club)
    assert "is full" in await opened()
    await ann.ask("club", "configure_club", id=club["id"], new_invite=True)
    assert "out of date" in await opened()
    assert await opened(ann) == "Office"
