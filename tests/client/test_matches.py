import asyncio

import pytest

from samedeal_client import Refusal
from tests.client.races import count_down, line, play, start_match


async def test_races_gives_each_race_of_a_match_and_finished_each_result(server, clients, clock):
    ann, bob = await clients(server.url, "Ann"), await clients(server.url, "Bob")
    await start_match(server, clock, ann, bob)
    numbers = []
    async for race in ann.races():
        numbers.append(race.match.number)
        await play(ann, line())
        if len(numbers) == 1:
            for client in (ann, bob):
                await client.until(lambda c=client: c.race.between_races)
            assert (await bob.finished())[0].name == "Ann"
            await asyncio.gather(ann.ready(), bob.ready())
            await count_down(clock, ann, bob)
    assert numbers == [1, 2]
    assert ann.race.match.wins == {ann.player.id: 2, bob.player.id: 0}
    assert ann.race.match.winner == ann.player.id


async def test_a_player_who_was_offline_lands_in_the_next_race(server, proxy, clients, clock):
    ann, bob = await clients(server.url), await clients(proxy.url)
    _, first = await start_match(server, clock, ann, bob)
    proxy.open = False
    proxy.cut()
    late = bob.move("d")
    await play(ann, line())
    await ann.until(lambda: ann.race.between_races)
    proxy.open = True
    with pytest.raises(Refusal) as refused:
        await late
    assert (refused.value.code, first.void) == ("race_over", 1)
    await bob.until(lambda: bob.race.code == ann.race.code)
