"""`serve --workers`: several processes on one port."""

import asyncio
import os
import signal

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from harness.ports import is_listening
from harness.processes import ServeProcess, has_ended
from harness.waiting import eventually, wait_until
from tests.support.games import start_race
from tests.support.sockets import poll


@pytest.fixture
def site():
    with ServeProcess("--workers", 2, "--deal-stock", 0) as server:
        yield server


def worker_of(site, player):
    """The process that holds the other end of the player's socket."""
    port = player.socket.local_address[1]
    for process in psutil.Process(site.pid).children():
        if any(each.raddr and each.raddr.port == port for each in process.net_connections("tcp")):
            return process
    raise AssertionError("no worker has the connection")


async def one_player_on_each_worker(site, connect):
    players = {}
    while len(players) < 2:
        player = await connect(site)
        if players.setdefault(worker_of(site, player), player) is not player:
            await player.socket.close()
    return players.values()


async def metrics_reach(site, **wanted):
    async def scrape():
        families = text_string_to_metric_families(await asyncio.to_thread(site.metrics))
        figures = {sample.name: sample.value for each in families for sample in each.samples}
        return {name: figures[f"samedeal_{name}"] for name in wanted}

    await poll(scrape, lambda figures: figures == wanted)
    # Either worker may answer.
    assert [await scrape() for _ in range(10)] == [wanted] * 10


async def test_a_dead_worker_is_replaced_and_the_metrics_stay_right(site, connect):
    ann, bob = await one_player_on_each_worker(site, connect)
    code = await start_race(None, ann, bob)
    await ann.play("d", "d", "d")
    await bob.play("d", "d")
    await metrics_reach(site, moves_total=5, races_started_total=1, connections=2, workers=2)

    victim = worker_of(site, ann)
    victim.kill()
    await eventually(lambda: has_ended(victim), "the worker to die")
    await bob.play("d")
    ann = await connect(site, token=ann.token)
    await ann.enter("join", code=code, resume=True)
    assert (await ann.play("d"))["n"] == 4
    await metrics_reach(site, moves_total=7, races_started_total=1, connections=2, workers=2)
    assert "worker ended; replacing it" in site.output


async def test_sigterm_closes_every_workers_sockets_with_1012(site, connect):
    players = await one_player_on_each_worker(site, connect)
    status, *codes = await asyncio.gather(
        asyncio.to_thread(site.terminate), *(player.closed() for player in players)
    )
    assert (status, codes) == (0, [1012, 1012])


def test_workers_and_store_end_when_the_supervisor_is_killed(site):
    descendants = site.descendants()
    os.kill(site.pid, signal.SIGKILL)
    wait_until(lambda: all(map(has_ended, descendants)), "the orphans to end")
    assert not is_listening(site.port)
