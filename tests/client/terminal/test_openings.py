import pytest

from samedeal_client.terminal import openings
from samedeal_protocol.errors import Refusal
from tests.client.races import SEED, board_after, line, play


async def test_each_kind_of_link_leads_where_it_does_in_a_browser(server, clients, clock):
    ann, bob = await clients(server.url), await clients(server.url)

    async def follow(client, path):
        await openings.from_link(f" {server.url}/{path}?from=chat ")(client)
        return client.race

    run = await follow(ann, f"solo/tripeaks/{SEED}")
    assert run.board == board_after([])
    assert (await follow(bob, f"watch/{run.code}")).role == "spectator"
    await play(ann, line())
    await ann.finished()
    assert (await follow(bob, f"ghost/{run.code}/{ann.player.id}")).room.kind == "ghost"
    assert (await follow(bob, "daily/tripeaks")).room.kind == "daily"
    room = await ann.create("yukon")
    assert (await follow(bob, f"r/{room.code}")).me


def test_a_link_to_the_front_page_names_a_server_and_no_race():
    assert openings.server_in("localhost:8000") == "localhost:8000"
    assert openings.from_link("localhost:8000") is openings.watching("localhost:8000/") is None


def test_a_mistyped_code_is_refused_before_connecting():
    with pytest.raises(Refusal, match="not a race code"):
        openings.from_link("K7QX")
