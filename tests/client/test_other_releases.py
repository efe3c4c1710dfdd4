"""The Python client, against servers older and newer than itself."""

import asyncio
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from websockets.asyncio.server import serve

from harness import released
from harness.processes import ServeProcess
from samedeal_client import Api, Client, Refusal
from samedeal_protocol.boards import UnknownView
from samedeal_protocol.replies import Error
from tests.client.other_releases import OtherRelease, older, with_new_boards, with_new_values
from tests.client.races import SEED, count_down, line, play, start_race


@pytest.mark.slow
async def test_the_released_server_is_played_on_and_read(store):
    with ServeProcess("--redis-url", store.url, command=[released.install()]) as server:
        async with Client(server.url, name="Ann") as client:
            race = await client.create("tripeaks", seats=1, seed=SEED)
            await play(client, line())
            assert (await client.finished())[0].won
            assert client.games["tripeaks"].family is None
            assert (await client.api.profile(client.player.id)).name == "Ann"
            assert (await client.api.replay(race.code)).seed == str(SEED)


async def test_a_game_goes_on_while_its_server_is_upgraded_and_rolled_back(server):
    async with older(server) as other, Client(other.url, name="Ann") as client:
        events = []
        client.listen(events.append)
        await client.create("tripeaks", seats=1)
        for n, speaks in enumerate([(1, 2), (1,)], 1):
            other.speaks = speaks
            await other.hang_up()
            assert await client.move("d") == n
    assert (other.hellos, client.player.name) == ([2, 1, 2, 2, 1], "Ann")
    assert not [event for event in events if isinstance(event, Error)]


async def test_a_server_that_speaks_neither_protocol_is_not_asked_for_ever(server):
    async with OtherRelease(server, speaks=[3]) as other:
        with pytest.raises(Refusal) as refused:
            await Client(other.url).connect()
    assert (refused.value.code, other.hellos) == ("bad_protocol", [2, 1])


async def test_unknown_values_are_kept_with_the_rest_of_their_message(server, clients, clock):
    bob = await clients(server.url)
    async with with_new_values(server) as other, Client(other.url) as ann:
        race, _ = await start_race(clock, ann, bob, seats=3, bots=["beginner"])
        assert (race.room.kind, race.room.difficulty, race.room.seats) == ("relay", "fiendish", 3)
        assert {seat.bot for seat in race.players.values()} == {None, "grandmaster"}
        await other.say(type="fireworks", colour="gold")
        await bob.done()
        await ann.until(lambda: race.players[bob.player.id].status == "resting")
        await ann.move(line()[0])
        assert race.also == ["undo", "shuffle"]
        await play(ann, line()[1:])
        assert "grandmaster" in [standing.bot for standing in await ann.finished()]
        await ann.leave()
        assert race.left.reason == "closing_time"


async def test_an_unknown_board_is_played_by_its_legal_moves(server, clock):
    async with with_new_boards(server) as other, Client(other.url) as client:
        race = await client.create("tripeaks", bots=["beginner"], seed=SEED)
        await client.ready()
        await count_down(clock, client)
        assert isinstance(race.board, UnknownView)
        assert race.board.hours == [["AS"], ["2H"]]
        for move in line():
            assert move in race.legal
            await client.move(move)
        assert (await client.finished())[0].id == client.player.id


async def test_each_http_call_names_the_protocol_and_reads_unknown_values():
    racer = {"id": "b", "name": "Bot", "bot": "grandmaster"}
    race = {"code": "AAAAAA", "variant": "clock", "kind": "relay", "sealed": False, "start": 0}
    queries = []

    def answer(connection, request):
        queries.append(parse_qs(urlsplit(request.path).query))
        return connection.respond(200, json.dumps({"races": [race | {"players": [racer]}]}))

    async with serve(None, "127.0.0.1", 0, process_request=answer) as server:
        api = Api(f"127.0.0.1:{server.sockets[0].getsockname()[1]}")
        [live] = (await api.live()).races
        await api.export("secret")
        await asyncio.gather(api.ladder("clock", limit=5), return_exceptions=True)
    assert (live.kind, live.players[0].bot) == ("relay", "grandmaster")
    assert queries == [{"protocol": ["2"]}] * 2 + [{"limit": ["5"], "protocol": ["2"]}]
