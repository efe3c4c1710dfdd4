"""A protocol 1 connection is never sent what the first release does not know."""

import pytest

from samedeal_server import first_release
from tests.support.games import SEED, finish, gather, start_race
from tests.support.sockets import get, poll

NEW = "double-yukon"


@pytest.fixture(autouse=True)
def a_game_that_the_release_did_not_have(monkeypatch):
    monkeypatch.setattr(first_release, "VARIANTS", first_release.VARIANTS - {NEW})


async def test_only_protocol_2_is_offered_a_new_game(server, connect):
    old, new = await connect(server), await connect(server, protocol=2)
    offered = [{game["name"] for game in each.heard[0]["games"]} for each in (old, new)]
    assert offered[0] == first_release.VARIANTS and NEW in offered[1]

    for request in ("create", "queue", "daily"):
        error = await old.ask("error", request, variant=NEW)
        assert error["code"] == "upgrade_needed" and "Upgrade" in error["message"]
    code = await gather(new, variant=NEW, seats=2)
    assert await old.refused("join", code=code) == "upgrade_needed"
    assert await old.refused("watch", code=code) == "upgrade_needed"
    await gather(old, seats=2)
    assert await old.refused("configure", variant=NEW) == "upgrade_needed"


async def test_a_lobby_that_turns_to_a_new_game_sends_old_clients_away(server, connect):
    host, guest, fan = (
        await connect(server, protocol=2),
        await connect(server),
        await connect(server),
    )
    await fan.enter("watch", code=await gather(host, guest))
    await host.send("configure", variant=NEW, seed=str(SEED))

    for old in (guest, fan):
        assert "Upgrade" in (await old.expect("left", reason="removed"))["message"]
        await old.settle()
        assert {each["variant"] for each in old.of_type("snapshot")} == {"tripeaks"}
    await host.expect("snapshot", lambda snapshot: len(snapshot["players"]) == 1, variant=NEW)


async def test_a_new_game_is_in_every_list_but_cannot_be_studied_with_protocol_1(
    server, connect, clock
):
    ann, bo = await connect(server, protocol=2), await connect(server, protocol=2)
    code = await start_race(clock, ann, bo, variant=NEW, listed=True)
    await poll(lambda: get(server, "/api/live"), lambda reply: reply.json["races"])
    await finish(ann, bo)

    assert (await get(server, f"/api/players/{ann.id}")).json["total"] == 1
    assert (await get(server, "/api/me", {"Authorization": ann.token})).json["total"] == 1
    old = await connect(server)
    assert await old.refused("ghost", code=code) == "upgrade_needed"
    assert await old.refused("analyse", code=code) == "upgrade_needed"
