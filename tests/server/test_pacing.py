import asyncio
from functools import partial
from itertools import pairwise

from samedeal_server.pacing import AT_ONCE, Throttle


async def most_in_a_turn(done, total):
    counts = [0, len(done)]
    while len(done) < total:
        await asyncio.sleep(0)
        counts.append(len(done))
    return max(after - before for before, after in pairwise(counts))


async def test_one_passes_at_once_and_a_crowd_in_order_a_few_at_a_time():
    throttle, passed = Throttle(), []
    throttle.admit(partial(passed.append, 0))
    assert passed == [0]
    for number in range(1, 100):
        throttle.admit(partial(passed.append, number))
    assert await most_in_a_turn(passed, 100) == AT_ONCE
    assert passed == [*range(100)]


async def test_one_who_gives_up_holds_up_nobody():
    throttle = Throttle()
    waits = [asyncio.create_task(throttle.wait()) for _ in range(3 * AT_ONCE)]
    await asyncio.sleep(0)
    waits.pop(2 * AT_ONCE).cancel()
    await asyncio.gather(*waits)


async def test_a_crowd_gets_the_stores_replies_a_few_at_a_time(server):
    async def ask():
        answered.append(await server.services.store.players.get("nobody"))

    answered = []
    crowd = asyncio.gather(*(ask() for _ in range(100)))
    assert await most_in_a_turn(answered, 100) <= 2 * AT_ONCE
    await crowd
