"""A guest who has played, joined and kept nothing has no public page, and expires."""

import pytest

from samedeal_client.terminal.players import Players
from samedeal_client.terminal.visit import sign_in
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.people import tokens, visitors
from samedeal_server.store import keys
from samedeal_server.store.backup import back_up, restore_from
from samedeal_server.store.people.credentials import StoredPasskey, Subscription
from samedeal_server.store.people.players import Account
from samedeal_server.store.redis.link import open_link
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import finish, gather, start_race
from tests.support.sockets import get, poll

PAGES = "/api/players/{}", "/api/players/{}/tournaments", "/api/players/{}/replays.ndjson"


async def statuses(server, id, headers=None):
    return {(await get(server, page.format(id), headers)).status for page in PAGES}


async def leave(server, *players):
    async def is_anyone_here():
        devices, inboxes = server.services.devices, server.services.store.inboxes
        return any([devices.is_here(p.id) or await inboxes.is_online(p.id) for p in players])

    for player in players:
        player.cut()
    await poll(is_anyone_here, lambda is_here: not is_here)


async def sweep(server):
    services = server.services
    await visitors.sweep(services.store, services.devices, services.player_data.keys_of)


def traces(store, id):
    with store.client() as redis:
        listed = [each for each in redis.zrange(keys.VISITORS, 0, -1) if each.decode() == id]
        return [*redis.scan_iter(f"*{id}*"), *listed]


async def test_a_visit_that_only_looks_around_leaves_nothing_after_30_days(
    server, connect, clock, store
):
    code = await start_race(clock, await connect(server), listed=True)
    guest = await connect(server, device="Firefox")
    assert guest.heard[0]["expires"] == clock.now + 30 * DAY_MS
    await guest.ask("inbox", "open_inbox")
    await guest.ask("inbox", "mark_read")
    await guest.ask("friends", "list_friends")
    await guest.ask("credentials", "list_credentials")
    await guest.enter("watch", code=code)
    assert await guest.refused("join", code="ZZZZZZ") == "unknown_code"
    assert await statuses(server, guest.id) == {404}
    assert await statuses(server, guest.id, (await connect(server)).bearer) == {404}
    assert await statuses(server, guest.id, guest.bearer) == {200}
    await leave(server, guest)

    await clock.advance(30 * DAY_MS - 1)
    await sweep(server)
    await leave(server, await connect(server, token=guest.token, device="Firefox"))
    await clock.advance(1)

    async def left():
        return traces(store, guest.id)

    await poll(left, lambda found: not found)  # by the server's own sweep
    stranger = await connect(server, hello=False)
    assert await stranger.refused("hello", protocol=2, token=guest.token) == "bad_token"


async def join_a_club(guest, other, **_):
    club = await other.ask("club", "create_club", name="Office")
    await guest.ask("club", "join_club", invite=club["invite"])
    await guest.send("leave_club", id=club["id"])
    await guest.settle()


async def enter_a_tournament(guest, server, connect, clock, **_):
    evening = Evening(server, connect, clock)
    await evening.open()
    await guest.ask("tournament", "enter", code=evening.code)


async def add_a_passkey(guest, server, **_):
    passkey = StoredPasskey(id="a", public_key="b", site="c", count=0, name="d", since=0, seen=0)
    store = server.services.store
    await tokens.change(store, guest.id, None, lambda it: it.credentials.passkeys.append(passkey))


async def turn_on_notifications(guest, server, **_):
    def subscribe(holder):
        fields = dict.fromkeys(("endpoint", "p256dh", "auth", "site", "language", "time_zone"), "")
        holder.device(guest.token).subscription = Subscription(**fields)

    await tokens.change(server.services.store, guest.id, None, subscribe)


WAYS = {
    "a passkey": add_a_passkey,
    "notifications": turn_on_notifications,
    "a seat in a lobby": lambda guest, other, **_: gather(other, guest),
    "a club": join_a_club,
    "a tournament": enter_a_tournament,
    "a name": lambda guest, **_: guest.ask("welcome", "rename", name="Ann"),
    "a private link": lambda guest, **_: guest.ask("private_link", "show_link"),
    "a new private link": lambda guest, **_: guest.ask("private_link", "replace_link"),
    "a block": lambda guest, other, **_: guest.ask("blocks", "block", player=other.id),
    "a report": lambda guest, other, **_: guest.ask("reported", "report", player=other.id),
    "being reported": lambda guest, other, **_: other.ask("reported", "report", player=guest.id),
    "a setting": lambda guest, **_: guest.ask("friends", "allow_challenges", challengers="friends"),
    "a ban": lambda guest, server, **_: server.services.store.players.set_banned(guest.id, True),
}


@pytest.mark.parametrize("way", WAYS)
async def test_a_guest_stays_for_good_after(way, server, connect, clock):
    guest, other = await connect(server, device="Firefox"), await connect(server, name="Bo")
    await WAYS[way](guest=guest, other=other, server=server, connect=connect, clock=clock)
    await poll(lambda: statuses(server, guest.id), lambda found: found == {200})
    await leave(server, guest)
    await clock.advance(31 * DAY_MS)
    await sweep(server)
    assert (await connect(server, token=guest.token)).heard[0]["expires"] is None


async def test_a_program_that_names_itself_or_asks_for_its_link_is_no_visitor(server, connect):
    named, linked = await connect(server, name="Ann"), await connect(server)
    await linked.ask("private_link", "show_link")
    assert await statuses(server, named.id) == await statuses(server, linked.id) == {200}


async def test_any_key_of_theirs_keeps_a_guest_whatever_wrote_it(server, connect, clock, store):
    owned = server.services.player_data.keys_of("ID")
    owned = [key for key in owned if key not in (keys.player("ID"), keys.credentials("ID"))]
    guests = [await connect(server) for _ in owned]
    with store.client() as redis:
        for guest, key in zip(guests, owned, strict=True):
            redis.set(key.replace("ID", guest.id), 1)
    await leave(server, *guests)
    await clock.advance(31 * DAY_MS)
    await sweep(server)
    accounts = await server.services.store.players.accounts(guest.id for guest in guests)
    assert [account.expires for account in accounts.values()] == [None] * len(owned)


async def test_a_player_of_an_earlier_release_stays_though_they_never_played(server, clock):
    await server.services.store.players.add(Account("old2345678", "Plucky Heron", "hash", 0))
    await clock.advance(400 * DAY_MS)
    await sweep(server)
    assert await statuses(server, "old2345678") == {200}


async def test_a_visitor_who_is_still_here_can_play_on_and_holds_up_no_other(
    server, connect, clock, store, monkeypatch
):
    monkeypatch.setattr(visitors, "BATCH", 1)
    here = await connect(server)
    await clock.advance(1)
    await leave(server, gone := await connect(server))
    await clock.advance(31 * DAY_MS)
    await sweep(server)
    assert traces(store, gone.id) == []
    await start_race(clock, here)
    await finish(here)
    assert await statuses(server, here.id) == {200}


async def test_a_visitor_who_deletes_their_data_is_off_the_list_at_once(server, connect, store):
    guest = await connect(server)
    await guest.ask("deleted", "delete_me")
    assert traces(store, guest.id) == []


async def test_a_terminal_whose_visitor_has_expired_becomes_a_new_guest(server, clock, tmp_path):
    remembered = Players(tmp_path / "players.json")
    await (first := await sign_in(server.url, remembered)).close()
    await clock.advance(30 * DAY_MS)
    await poll(lambda: server.services.store.players.get(first.player.id), lambda it: it is None)
    async with await sign_in(server.url, remembered) as second:
        assert second.player.id != first.player.id


@pytest.mark.parametrize("is_listed", [True, False])
async def test_a_restored_visitor_expires_when_they_would_have(
    is_listed, server, servers, connect, clock, store, tmp_path
):
    guest = await connect(server, device="Firefox")
    await server.stop()
    if not is_listed:  # as when they come or expire between the copies of the two keys
        store.command("DEL", keys.VISITORS)
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "backup")
        store.flush()
        with (tmp_path / "backup").open("rb") as file:
            await restore_from(link, file)
    heir = await servers()
    assert await statuses(heir, guest.id) == {404}
    assert await statuses(heir, guest.id, guest.bearer) == {200}
    await clock.advance(30 * DAY_MS)
    await sweep(heir)
    assert traces(store, guest.id) == []
