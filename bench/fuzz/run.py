"""One fuzz run, against two servers on one store."""

import asyncio
import contextlib
import random

from bench.faults.servers import DAY_MS, crashes, plain_servers, set_time, stock_deals
from bench.fuzz.bystanders import honest_race
from bench.fuzz.notes import Notes
from bench.fuzz.outlook import Circle
from bench.fuzz.paths import fuzz_paths
from bench.fuzz.replays import fuzz_replays, true_replays
from bench.fuzz.tab import Tab
from harness.clock import SetClock
from harness.passkeys import ORIGIN
from harness.processes import ServeProcess
from samedeal_client import Api, Refusal
from samedeal_server.gateway.http.assets import Assets, web_folder
from samedeal_server.services.moderation import actions
from samedeal_server.services.people import players
from samedeal_server.store.store import Store, open_store

_CIRCLES = 8
_PLAYERS = (0, 0, 1, 1, 2)  # of each tab in a circle
_MODERATOR = 0  # that player of each circle
_HASTE = 3  # the clock runs this much faster, so that more races start and time out
_TICK_SECONDS = 0.1
# With the usual limits, most frames would be turned away unread, or wait for the solver.
_FLAGS = ("--messages-per-second=10000", "--message-burst=10000", "--solver-queue=4")


async def fuzz_run(seed: int, frames: int) -> Notes:
    """Sends that many frames, a tenth as many HTTP requests, and a tenth as many replay files."""
    notes = Notes(release=Assets(web_folder()).release)
    async with plain_servers(*_FLAGS, f"--origins={ORIGIN}") as (store, servers):
        await stock_deals(store, frames // 50)
        clock = await SetClock(store).freeze()
        async with open_store(store.url) as opened:
            await _fuzz_servers(seed, notes, servers, opened, clock, frames)
        await set_time(clock, servers, clock.now + 2 * DAY_MS)  # so that the dailies open
        files = await true_replays(Api([server.url for server in servers]), notes)
        for server in servers:
            if status := await asyncio.to_thread(server.terminate):
                notes.findings.append(f"a server ended with exit status {status}")
            notes.findings += crashes(server)
    fuzz_replays(random.Random(seed), notes, files, frames // 10)
    return notes


async def _fuzz_servers(
    seed: int, notes: Notes, servers: list[ServeProcess], store: Store, clock: SetClock, frames: int
) -> None:
    def dice(name: object) -> random.Random:
        return random.Random(f"{seed}/{name}")

    async def stand_by(dice: random.Random) -> None:
        while notes.sent["frames"] < frames:
            race = asyncio.create_task(honest_race(dice, notes, [each.url for each in servers]))
            while not race.done():
                await asyncio.sleep(_TICK_SECONDS)
                await clock.advance(round(_TICK_SECONDS * _HASTE * 1000))
            await race
            # Now and then the tabs find their races timed out, the day over, or lobbies expired.
            await set_time(clock, servers, clock.now + dice.choice((1, 1, DAY_MS, 8 * DAY_MS)))

    async def appoint_moderators(circle: Circle) -> None:
        """As the operator would, whenever a new player has taken a deleted one's place."""
        appointed = None
        while notes.sent["frames"] < frames:
            if (id := circle.ids.get(_MODERATOR)) and id != appointed:
                with contextlib.suppress(Refusal):  # deleted already
                    account = await players.find(store, appointed := id)
                    await actions.take(store, actions.OPERATOR, "appoint", account)
            await asyncio.sleep(_TICK_SECONDS)

    async with asyncio.TaskGroup() as group:
        group.create_task(stand_by(dice("bystanders")))
        for number in range(_CIRCLES):
            circle, urls = Circle(), [server.ws_url for server in servers]
            for index, player in enumerate(_PLAYERS):
                tab = Tab(dice((number, index)), notes, circle, player)
                group.create_task(tab.run(urls, frames))
            group.create_task(appoint_moderators(circle))
            ports = [server.port for server in servers]
            group.create_task(fuzz_paths(dice(number), notes, ports, frames // 10))
