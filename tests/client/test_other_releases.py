"""The Python client, against a server newer than itself."""

import json

from websockets.asyncio.server import serve

from samedeal_client import Api, Client
from samedeal_protocol.boards import UnknownView
from tests.client.other_releases import with_new_boards, with_new_values
from tests.client.races import SEED, count_down, line, play, start_race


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


async def test_an_http_call_reads_unknown_values():
    racer = {"id": "b", "name": "Bot", "bot": "grandmaster"}
    race = {"code": "AAAAAA", "variant": "clock", "kind": "relay", "sealed": False, "start": 0}

    def answer(connection, request):
        return connection.respond(200, json.dumps({"races": [race | {"players": [racer]}]}))

    async with serve(None, "127.0.0.1", 0, process_request=answer) as server:
        api = Api(f"127.0.0.1:{server.sockets[0].getsockname()[1]}")
        [live] = (await api.live()).races
    assert (live.kind, live.players[0].bot) == ("relay", "grandmaster")
