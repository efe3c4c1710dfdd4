import asyncio

from tests.support.sockets import get


async def test_a_request_in_hand_is_answered_by_a_server_that_stops(server, monkeypatch):
    front_page, is_read, is_stopping = server.services.front_page, asyncio.Event(), asyncio.Event()
    read = front_page.today

    async def held(asker):
        today = await read(asker)
        is_read.set()
        await is_stopping.wait()
        return today

    monkeypatch.setattr(front_page, "today", held)
    reply = asyncio.create_task(get(server, "/api/today"))
    await is_read.wait()
    is_stopping.set()
    await server.stop()
    assert (await reply).status == 200
