"""A cache lets go of an answer when its time is up, though nobody asks again."""

from samedeal_server.runtime.cache import Cache
from tests.support.sockets import poll


async def test_an_idle_cache_empties(server):
    cache = Cache(server.services.tasks, 0.05, 100, len)

    async def build():
        return "answer"

    async def held():
        return cache.held

    await cache.get("question", build)
    assert Cache.held_by_all() >= 1
    await poll(held, lambda count: count == 0)
