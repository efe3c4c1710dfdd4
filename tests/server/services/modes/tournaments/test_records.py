"""Where a tournament is found, what comes out of it, and what is kept."""

import csv
import io

import pytest

from harness.clock import at
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.store.backup import back_up, restore_from
from samedeal_server.store.redis.link import open_link
from tests.server.services.modes.tournaments.evening import column, moves_to
from tests.support.sockets import get, poll

HOUR_MS = 3_600_000


def keys_in(store, pattern="*"):
    with store.client() as redis:
        return {key.decode() for key in redis.scan_iter(pattern)}


async def left_in(store, *expected):
    """Wait until the store holds only those keys of tournaments and races."""

    async def found():
        return keys_in(store, "*tournament*") - keys_in(store, "sd:quota:*") | keys_in(
            store, "sd:race:*"
        )

    await poll(found, lambda keys: keys == set(expected))


async def api(server, path, player=None):
    headers = player and {"Authorization": f"Bearer {player.token}"}
    return (await get(server, f"/api/{path}", headers)).json


async def test_the_table_is_paged_and_other_sites_may_read_it(evening):
    ann, bo, cy = await evening.open("Ann", "Bo", "Cy")
    await evening.round(1, {ann: 1, bo: 3, cy: 2})
    page = await evening.table(f"?offset=1&limit=1&around={ann.id}")
    assert (page["total"], column(page, "name", "place"), page["me"]["place"]) == (
        3,
        [("Cy", 2)],
        3,
    )
    reply = await get(evening.server, f"/api/tournaments/{evening.code.lower()}")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    for path, status in (
        (ann.code, 404),
        (f"{evening.code}.pdf", 404),
        (f"{evening.code}?limit=0", 400),
    ):
        assert (await get(evening.server, f"/api/tournaments/{path}")).status == status


async def test_a_history_gives_the_place_in_each_round_of_a_finished_tournament(evening, clock):
    ann, bo, cy = await evening.open("Ann", "Bo", "Cy")
    await evening.round(1, {ann: 1, bo: 3, cy: 2})
    await clock.advance(1000)
    await evening.round(2, {ann: 2, bo: 0, cy: 1})

    async def places():
        profiles = [await api(evening.server, f"players/{it.id}", it) for it in (ann, bo, cy)]
        return [[(run["place"], run.get("field")) for run in it["history"]] for it in profiles]

    newest_first = [[(1, 2), (3, 3)], [(3, 3), (1, 3)], [(2, 2), (2, 3)]]
    await poll(places, lambda found: found == newest_first)


async def test_the_csv_has_a_row_for_each_entrant_and_names_stay_text(evening):
    sum, li = await evening.open("=1+1", '李, "Li"')
    await evening.round(1, {sum: 1, li: 2})
    await evening.entrant("Late")
    reply = await get(evening.server, f"/api/tournaments/{evening.code}.csv")
    assert reply.body.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(reply.body.decode("utf-8-sig")))
    assert [(r["place"], r["name"], r["points"], r["round 1 replay"]) for r in rows] == [
        ("1", '李, "Li"', "1000", li.code),
        ("2", "'=1+1", "500", sum.code),
        ("3", "Late", "0", ""),
    ]


async def test_the_calendar_file_has_the_start_in_utc_and_the_name_as_text(evening):
    await evening.clock.set(at("2031-03-01 12:00:00"))
    await evening.open(name="Öl; " + "李" * 40 + ", A\\B", starts_at=at("2031-03-30 18:30:00"))
    path = f"/api/tournaments/{evening.code}.ics"
    reply = await get(evening.server, f"{path}?site=https://example.org")
    assert reply.headers["Content-Type"].startswith("text/calendar")
    assert all(len(line) <= 75 and line.decode() for line in reply.body.splitlines())
    lines = reply.body.decode().replace("\r\n ", "").split("\r\n")
    assert {
        "DTSTART:20310330T183000Z",
        "DTEND:20310330T183630Z",
        "SUMMARY:Öl\\; " + "李" * 40 + "\\, A\\\\B",
        f"URL:https://example.org/t/{evening.code}",
    } <= set(lines)
    assert (await get(evening.server, f"{path}?site=https://a%0D%0AX:1")).status == 400


async def test_only_listed_ones_are_listed_and_only_until_they_finish(evening):
    await evening.open(name="Private")
    await evening.open(name="Later", listed=True)
    [ann] = await evening.open("Ann", name="Now", listed=True, rounds=1)
    await evening.start(ann)

    async def names():
        return [each["name"] for each in (await api(evening.server, "tournaments"))["tournaments"]]

    assert await names() == ["Now", "Later"]
    await evening.run(ann, 1)
    await poll(names, lambda found: found == ["Later"])


async def test_every_server_offers_the_same_public_tournament_each_hour(evening, servers):
    await evening.clock.set(at("2031-03-01 12:20:00"))
    one, two = [await servers(tournament_minutes=60, tournament_rounds=1) for _ in range(2)]
    offered = (await api(one, "tournaments"))["next"]
    assert offered == (await api(two, "tournaments"))["next"]
    assert (offered.get("host"), offered["options"]["starts_at"]) == (None, at("2031-03-01 13:00"))
    assert (await api(evening.server, "tournaments")).get("next") is None  # there it is stopped

    await evening.stock(1, 1, 1)
    evening.code = offered["code"]
    ann = await evening.entrant("Ann")
    await evening.clock.set(at("2031-03-01 13:00"))
    await evening.dealt(ann)
    listing = await api(one, "tournaments")
    assert listing["next"]["options"]["starts_at"] == at("2031-03-01 14:00")
    assert [each["code"] for each in listing["tournaments"]] == [evening.code]
    await evening.run(ann, 1)
    assert column(await ann.expect("tournament", phase="finished"), "points") == [(1000,)]


@pytest.mark.parametrize("visited", [False, True])
async def test_a_public_one_that_nobody_entered_leaves_nothing(evening, servers, store, visited):
    server = await servers(tournament_minutes=60)
    evening.code = (await api(server, "tournaments"))["next"]["code"]
    if visited:
        await evening.stock(1, 1)
        ann = await evening.entrant()
        await poll(lambda: _count(store, "sd:race:*"), lambda races: races == 2)
        await ann.ask("left", "leave")
    assert keys_in(store, "*tournament*")
    await evening.clock.advance(HOUR_MS + 1000)
    await left_in(store)


async def _count(store, pattern):
    return len(keys_in(store, pattern))


async def test_one_that_is_never_started_goes_after_a_week(evening, store):
    [ann] = await evening.open("Ann", listed=True)
    await evening.clock.advance(KEEP_MS)
    assert (await ann.expect("left"))["reason"] == "expired"
    await left_in(store)


async def test_a_finished_one_keeps_its_log_its_runs_and_its_place_on_profiles(evening, store):
    ann, bo = await evening.open("Ann", "Bo", rounds=5)
    host, server, code = evening.host, evening.server, evening.code
    await evening.round(1, {ann: 1, bo: 2})
    assert (await api(server, f"players/{ann.id}/tournaments"))["total"] == 0
    assert [each["code"] for each in (await api(server, "me", ann))["tournaments"]] == [code]
    await host.send("finish")
    await left_in(
        store,
        f"sd:tournament:{{{code}}}",
        *(f"sd:race:{each}" for each in (code, ann.code, bo.code)),
        *(f"sd:player:{{{each.id}}}:tournaments" for each in (host, ann, bo)),
    )
    await evening.clock.advance(100 * KEEP_MS)
    for player, expected in ((ann, (2, 500, False)), (host, (None, 0, True))):
        [record] = (await api(server, f"players/{player.id}/tournaments", player))["tournaments"]
        assert (record.get("place"), record["points"], record["hosted"]) == expected
    assert column(await evening.table(), "name") == [("Bo",), ("Ann",)]


async def test_a_deleted_player_leaves_no_name_and_holds_nothing_up(evening, store):
    [waiting] = await evening.open("Zelda")
    unstarted = evening.code
    [ann] = await evening.open("Ann")
    zelda = await evening.entrant(token=waiting.token)
    await evening.start(ann, zelda)
    await zelda.play(*moves_to(2))
    await zelda.ask("deleted", "delete_me")
    await evening.run(ann, 1)
    assert column(await evening.scored(1), "name") == [("Deleted player",), ("Ann",)]
    assert (await api(evening.server, f"tournaments/{unstarted}"))["total"] == 0
    assert not keys_in(store, f"*{zelda.id}*") - keys_in(store, "sd:quota:*")
    with store.client() as redis:
        hashes = keys_in(store, "sd:race:*") | keys_in(store, "sd:tournament:{*}")
        assert not [key for key in hashes if b"Zelda" in b"".join(redis.hvals(key))]


async def test_one_that_only_its_deleted_host_could_start_is_called_off(evening):
    [ann] = await evening.open("Ann")
    await evening.host.ask("deleted", "delete_me")
    await ann.expect("left")
    assert (await evening.table())["code"] == "unknown_code"


async def test_an_entrant_is_deleted_though_it_is_called_off_as_they_leave(evening, monkeypatch):
    async def called_off_first(replica, id):
        monkeypatch.undo()
        await evening.host.ask("deleted", "delete_me")
        await tournaments.withdraw(replica, id)

    [ann] = await evening.open("Ann")
    tournaments = evening.server.services.tournaments
    monkeypatch.setattr(tournaments, "withdraw", called_off_first)
    await ann.ask("deleted", "delete_me")


async def test_an_entrant_can_open_the_page_when_others_are_refused(evening, servers):
    [ann] = await evening.open("Ann")
    strict = await servers(wrong_codes_per_address=1)
    ann, bo = (
        await evening.guest(server=strict, token=ann.token),
        await evening.guest(server=strict),
    )
    await bo.refused("watch", code="222222")
    assert await bo.refused("watch", code=evening.code) == "too_many_wrong_codes"
    await ann.ask("tournament", "watch", code=evening.code)


async def test_a_clubs_tournament_is_for_its_members_and_goes_on_its_page(evening, store):
    evening.host = host = await evening.guest("Host")
    club = await host.ask("club", "create_club", name="Office")
    stranger = await evening.guest()
    terms = {"name": "Ours", "variants": ["tripeaks"], "rounds": 1, "club": club["id"]}
    assert await stranger.refused("create_tournament", **terms) == "not_member"
    await evening.open(**terms)
    assert await stranger.refused("enter", code=evening.code) == "not_member"
    await stranger.ask("club", "join_club", invite=club["invite"])
    await stranger.ask("tournament", "enter", code=evening.code)
    assert club["id"] not in str(await evening.round(1, {stranger: 1}))
    listing = await api(evening.server, f"tournaments?club={club['id']}")
    assert [(each["name"], each["phase"]) for each in listing["tournaments"]] == [
        ("Ours", "finished")
    ]
    await host.send("delete_club", id=club["id"])
    await host.settle()
    assert not keys_in(store, "sd:club:*")


async def test_a_backup_taken_in_a_round_carries_on_from_there(evening, servers, store, tmp_path):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.round(1, {ann: 2, bo: 1})
    await evening.start(ann, bo)
    await bo.play(*moves_to(3))
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "backup")
        await evening.server.stop()
        store.flush()
        with open(tmp_path / "backup", "rb") as file:
            await restore_from(link, file)
    evening.server = await servers()
    for player in (ann, bo):
        back = await evening.entrant(token=player.token)
        await evening.dealt(back)
        await back.ask("finished", "done")
    assert column(await evening.scored(2), "name", "rounds") == [
        ("Bo", [500, 1000]),
        ("Ann", [1000, 0]),
    ]
