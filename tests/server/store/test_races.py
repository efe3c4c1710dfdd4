"""The gate, which has the last word on a move whatever a server believes."""

import asyncio

import pytest

from samedeal_server.race import events
from samedeal_server.race.origins import Room
from samedeal_server.race.race import Race
from samedeal_server.store.store import open_store

OPENED = events.Opened(
    events.Rules(variant="tripeaks", time_limit_ms=1000), events.Deal(1), Room(), 0
)


class Log:
    def __init__(self, races):
        self.races, self.race = races, Race("ABCDEF")

    async def append(self, *transitions):
        for entry in await self.races.append(self.race, transitions):
            self.race.apply(entry)

    async def move(self, n, epoch=None, ms=0):
        outcome = asyncio.get_running_loop().create_future()
        epoch, at = epoch or self.race.seats["ann"].epoch, self.race.start + ms
        self.races.commit("ABCDEF", epoch, n, events.Moved("ann", "d"), at, outcome.set_result)
        return "stored" if isinstance(await outcome, list) else outcome.result()


@pytest.fixture
async def log(store):
    async with open_store(store.url) as opened:
        log = Log(opened.races)
        await log.append(OPENED, events.Seated("ann", "Ann"), events.Connected("ann"))
        yield log


async def test_the_gate_checks_the_phase_the_number_the_epoch_and_the_deadline(log):
    assert await log.move(1, ms=1) == "late"
    await log.append(events.Started())
    assert [await log.move(n) for n in (2, 1, 1)] == ["out_of_step", "stored", "out_of_step"]
    old = log.race.seats["ann"].epoch
    await log.append(events.Connected("ann"))
    assert await log.move(2, epoch=old) == "fenced"
    assert [await log.move(2, ms=ms) for ms in (1000, 999)] == ["late", "stored"]
    await log.append(events.Closed())
    assert await log.move(3) == "late"


async def test_a_transition_decided_on_an_old_race_is_not_written(log):
    assert await log.races.append(Race("ABCDEF"), [OPENED]) is None
    assert await log.races.append(log.race, [events.Started()])
    assert await log.races.append(log.race, [events.Started()]) is None


async def test_compacting_keeps_every_entry_but_names_and_never_frees_the_code(log):
    await log.append(events.Started())
    await log.move(1, ms=5)
    await log.append(events.Closed())
    before = await log.races.read("ABCDEF")
    for _ in range(2):
        await log.races.compact("ABCDEF")
    after = await log.races.read("ABCDEF")
    before.entries[1] = before.entries[1]._replace(event=events.Seated("ann"))
    assert after.compacted and after.entries == before.entries
    assert await log.races.append(Race("ABCDEF"), [OPENED]) is None
