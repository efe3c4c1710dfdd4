import pytest

from samedeal_server.services.people import players
from tests.support.games import finish, gather, line_to, start_race, stock
from tests.support.sockets import get


def names(snapshot):
    return [each["name"] for each in snapshot["players"]]


async def test_a_new_name_reaches_a_device_on_another_server(servers, connect):
    phone = await connect(await servers(), name="Ann")
    desk, stranger = (
        await connect(other := await servers(), token=phone.token),
        await connect(other),
    )
    await phone.ask("welcome", "rename", name="Annabel")
    assert (await desk.expect("welcome"))["player"] == {
        "id": phone.id,
        "name": "Annabel",
        "machine": False,
    }
    assert names(await desk.enter("create", variant="tripeaks", seed="1")) == ["Annabel"]
    for player in (phone, stranger):
        await player.settle()
    assert [len(each.of_type("welcome")) for each in (phone, desk, stranger)] == [2, 2, 1]


async def test_a_new_name_reaches_a_lobby_that_the_player_has_stepped_away_from(pair):
    ann, bo = pair
    await gather(ann, bo)
    await ann.ask("left", "leave", keep_seat=True)
    await ann.ask("welcome", "rename", name="Annabel")
    await bo.expect("snapshot", lambda lobby: names(lobby) == ["Annabel", "Bo"])


async def test_news_that_was_lost_is_made_up_for(servers, connect):
    server = await servers(tick_seconds=0.005)
    ann = await connect(server)
    await server.services.store.players.rename(ann.id, "Unannounced")
    assert (await ann.expect("welcome"))["player"]["name"] == "Unannounced"


@pytest.mark.parametrize("protocol", [1, 2])
async def test_a_deletion_signs_out_a_device_in_the_middle_of_a_daily(
    servers, connect, store, protocol
):
    server = await servers()
    await stock(server)
    phone = await connect(await servers(), name="Ann")
    desk = await connect(server, token=phone.token, protocol=protocol)
    await desk.enter("daily", variant="tripeaks")
    await desk.play(*line_to(1))

    await phone.ask("deleted", "delete_me")
    error = await desk.expect("error")
    assert error["code"] == "bad_token" and "request" not in error
    assert await desk.refused("move", n=desk.n + 1, move="d") == "hello_first"
    assert (await get(server, "/api/daily/tripeaks/today")).json["total"] == 0
    with store.client() as redis:
        assert not [*redis.scan_iter(f"*{phone.id}*"), *redis.scan_iter("*attempts*")]
    assert (await desk.hello()).id != phone.id


async def test_a_deleted_player_leaves_lobbies_and_keeps_nobody_waiting(server, connect, clock):
    ann, bo, cy = [await connect(server, name=name) for name in ("Ann", "Bo", "Cy")]
    await gather(ann, cy, seats=3)
    await ann.ask("left", "leave", keep_seat=True)
    await start_race(clock, ann, bo)
    await ann.ask("left", "leave", keep_seat=True)

    await ann.ask("deleted", "delete_me")
    await cy.expect("snapshot", lambda lobby: names(lobby) == ["Cy"])
    await bo.expect("snapshot", lambda race: names(race) == ["Deleted player", "Bo"])
    assert len((await finish(bo))["standings"]) == 2


async def test_a_token_that_no_longer_fits_signs_its_connections_out(server, connect, store):
    ann = await connect(server)
    store.command("HSET", f"sd:player:{{{ann.id}}}", "secret", "another")
    await players.rename(server.services.store, ann.id, "Ann", 24)
    assert (await ann.expect("error"))["code"] == "bad_token"


async def test_a_character_that_stands_for_a_missing_object_is_no_name(server, connect):
    ann = await connect(server)
    assert await ann.refused("rename", name="\ufffc") == "bad_name"
