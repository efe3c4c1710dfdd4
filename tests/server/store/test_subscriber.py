"""Closing the lines that carry pub/sub."""

import asyncio
import contextlib

from harness.waiting import eventually
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.redis.subscriber import Subscriber


async def test_it_closes_though_the_library_swallows_a_cancellation(store, monkeypatch):
    refreshing = asyncio.Event()

    async def refresh():
        refreshing.set()
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Future()

    async with open_link(store.url) as link:
        before = asyncio.all_tasks()
        subscriber = Subscriber(link)
        await subscriber.listen("news", lambda _: None)
        monkeypatch.setattr(link.topology, "refresh", refresh)
        link.on_failover(link.topology.node_of("news"))
        await refreshing.wait()
        closing = asyncio.create_task(subscriber.close())
        await eventually(closing.done, "the subscriber to close", seconds=20)
        assert asyncio.all_tasks() == before  # nor is the line left that it opened meanwhile
