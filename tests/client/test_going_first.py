"""The Python client goes first, and races a run."""

from samedeal_protocol.replies import RunOffered
from samedeal_server.race.race import COUNTDOWN_MS
from tests.support.games import line_to, stock


async def test_one_goes_first_in_the_queue_and_hears_the_result_later(server, clients, clock):
    await stock(server)
    ann, bo = await clients(server.url, "Ann"), await clients(server.url, "Bo")
    await ann.queue("tripeaks")
    await clock.advance(5000)
    await ann.until(lambda: ann.go_first_offered)
    race = await ann.go_first()
    for move in line_to(1):
        await ann.move(move)
    await ann.done()
    assert len(await ann.finished()) == 1 and race.pending and not ann.go_first_offered
    assert [each.code for each in await ann.waiting_runs()] == [race.code]
    assert (await bo.api.queues()).runs == {"tripeaks": 1}

    await bo.queue("tripeaks")
    await clock.advance(5000)
    await bo.until(lambda: bo.race)
    await clock.advance(COUNTDOWN_MS)
    assert (await bo.started()).players[ann.player.id].recorded
    await bo.done()
    assert await ann.result() == await bo.finished() and not race.pending


async def test_a_link_can_be_looked_at_without_starting_the_clock(server, clients):
    ann, bo = await clients(server.url, "Ann"), await clients(server.url, "Bo")
    await ann.create("tripeaks", seed=1)
    race = await ann.go_first()
    assert isinstance(await bo.look(race.code), RunOffered) and bo.race is None
    assert (await bo.join(race.code)).phase == "countdown"
