import asyncio

import pytest

from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.people.credentials import MOST_DEVICES
from tests.support.commits import move_in_flight
from tests.support.games import gather, line_to, start_race
from tests.support.sockets import get


@pytest.fixture
def device(connect):
    async def device(server, name, token=None):
        return await connect(server, device=name, token=token)

    return device


async def link_of(player, request="show_link"):
    return (await player.ask("private_link", request))["token"]


async def devices(player):
    listed = await player.ask("credentials", "list_credentials")
    return {each["name"]: each for each in listed["devices"]}


async def works(server, token):
    return (await get(server, "/api/me", {"Authorization": f"Bearer {token}"})).status == 200


async def test_each_device_has_its_own_token_and_a_released_one_keeps_working(
    server, connect, device, store
):
    released = await connect(server)
    phone, desk = [await device(server, name, released.token) for name in ("Phone", "Desk")]
    assert len({released.token, phone.token, desk.token}) == 3
    assert (await device(server, "Phone", phone.token)).token == phone.token
    assert (await connect(server, token=released.token)).token == released.token
    listed = await devices(desk)
    assert [(name, each["current"]) for name, each in listed.items()] == [
        ("Phone", False),
        ("Desk", True),
    ]

    link = await link_of(phone)
    assert link == await link_of(phone) != phone.token
    export = (await get(server, "/api/me", {"Authorization": link})).json
    assert [each["name"] for each in export["credentials"]["devices"]] == ["Phone", "Desk"]
    kept = str(store.command("GET", f"sd:player:{{{phone.id}}}:keyring"))
    assert "Phone" in kept
    assert not [each for each in (link, phone.token) if each.split(".")[1] in kept]

    await desk.ask("deleted", "delete_me")
    with store.client() as redis:
        assert not [*redis.scan_iter(f"*{phone.id}*")]


async def test_signing_out_stops_a_device_in_mid_race_on_another_server_and_keeps_its_seat(
    servers, connect, device, clock
):
    server, other = await servers(tick_seconds=1), await servers(tick_seconds=1)
    desk = await device(server, "Desk")
    phone = await device(other, "Phone", await link_of(desk))
    code = await start_race(clock, phone, await connect(server))
    await phone.play(*line_to(1))

    await desk.ask("credentials", "sign_out", id=(await devices(desk))["Phone"]["id"])
    assert (await phone.expect("error"))["message"] == "This device was signed out."
    assert await phone.refused("move", n=phone.n + 1, move="d") == "hello_first"
    assert await phone.refused("hello", protocol=2, token=phone.token, device="P") == "bad_token"
    assert not await works(server, phone.token)
    assert (await desk.enter("join", code=code))["you"]["n"] == phone.n


async def test_a_device_that_is_signed_out_is_first_answered_for_its_move_in_flight(server, device):
    desk = await device(server, "Desk")
    phone = await device(server, "Phone", await link_of(desk))
    code = await start_race(None, phone)
    async with move_in_flight(server, phone):
        await desk.ask("credentials", "sign_out", id=(await devices(desk))["Phone"]["id"])

    assert (await phone.expect("error"))["code"] == "bad_token"
    assert [each["n"] for each in phone.of_type("moved")] == [1]
    assert (await desk.enter("join", code=code))["you"]["n"] == 1


async def test_replacing_the_link_ends_all_links_and_whoever_came_by_one(servers, connect, device):
    server, other = await servers(), await servers()
    first = await device(server, "First")
    leaked = await link_of(first)
    own, thief = await device(server, "Own", leaked), await device(other, "Thief", leaked)
    program, spare = await connect(other, token=leaked), await link_of(thief)
    await gather(thief, seats=2)

    fresh = await link_of(own, "replace_link")
    for each in (thief, program):
        assert (await each.expect("error"))["code"] == "bad_token"
    assert not any([await works(server, token) for token in (leaked, spare, thief.token)])
    assert [*await devices(first)] == ["First", "Own"]
    assert fresh == await link_of(own)
    assert await works(server, fresh) and await works(server, await link_of(first))
    assert not await works(server, leaked)


async def test_a_program_that_replaces_its_own_token_is_given_the_new_one(server, connect):
    ann = await connect(server)
    assert await link_of(ann) == ann.token
    fresh = await link_of(ann, "replace_link")
    assert ann.of_type("welcome")[-1]["token"] == fresh != ann.token
    await ann.ask("credentials", "list_credentials")
    assert await works(server, fresh) and not await works(server, ann.token)


async def test_nobody_slips_in_while_a_link_is_being_replaced(servers, connect, device):
    server, other = await servers(), await servers()
    owner = await device(server, "Owner")
    hello = {"protocol": 2, "device": "Thief", "token": await link_of(owner)}
    thieves = [await connect(other, hello=False) for _ in range(8)]
    await asyncio.gather(*(each.send("hello", **hello) for each in thieves))
    await link_of(owner, "replace_link")
    for each in thieves:
        assert (await each.expect("error"))["code"] == "bad_token"
    assert [*await devices(owner)] == ["Owner"]


async def test_a_device_too_many_signs_out_the_one_unused_for_longest(server, device, clock):
    first = await device(server, "First")
    link = await link_of(first)
    idle = await device(server, "Idle", link)
    await clock.advance(DAY_MS)
    await device(server, "First", first.token)
    for n in range(MOST_DEVICES - 1):
        await device(server, f"Device {n}", link)
    listed = await devices(first)
    assert (len(listed), "Idle" in listed, listed["First"]["seen"]) == (20, False, clock.now)
    assert (await idle.expect("error"))["code"] == "bad_token"


async def test_only_a_players_own_devices_can_be_signed_out(server, connect, device):
    ann, bo = await device(server, "Ann's"), await device(server, "Bo's")
    await bo.ask("credentials", "sign_out", id=(await devices(ann))["Ann's"]["id"])
    assert await works(server, ann.token)
    assert await bo.refused("hello", protocol=2, device="\x1b[31m") == "bad_name"


async def test_a_new_device_is_sent_to_those_who_follow_the_list_on_any_server(servers, device):
    one, two = await servers(), await servers()
    desk = await device(one, "Desk")
    link, tab = await link_of(desk), await device(one, "Desk", desk.token)
    await devices(tab)
    await desk.ask("credentials", "list_credentials", follow=True)
    await device(two, "Phone", link)
    news = await desk.expect("credentials")
    assert [each["name"] for each in news["devices"]] == ["Desk", "Phone"]
    await tab.settle()
    assert len(tab.of_type("credentials")) == 1
