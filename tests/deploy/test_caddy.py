"""The Caddyfile, in a real Caddy in front of two real servers."""

import asyncio
import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.ports import free_port, is_listening
from harness.processes import ServeProcess
from harness.waiting import wait_until
from tests.support.games import start_race, winning_line
from tests.support.required import require
from tests.support.sockets import get

pytestmark = pytest.mark.slow

CADDYFILE = Path(__file__).parents[2] / "Caddyfile"


@pytest.fixture
def caddy():
    return require(shutil.which("caddy"), "no Caddy: install it to check the Caddyfile")


def adapt(caddy, **variables):
    command = [caddy, "adapt", "--config", CADDYFILE]
    run = subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)
    assert b'"warn"' not in run.stderr
    return json.loads(run.stdout)


@pytest.fixture
def site(caddy, store, tmp_path):
    flags = ["--redis-url", store.url, "--trusted-proxies", "127.0.0.1", "--deal-stock", 0]
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(ServeProcess(*flags)) for _ in range(2)]
        config = adapt(caddy, UPSTREAMS=" ".join(f"127.0.0.1:{each.port}" for each in servers))
        # The one change: loopback, where the container has port 80.
        port = free_port()
        config["apps"]["http"]["servers"]["srv0"]["listen"] = [f"127.0.0.1:{port}"]
        (tmp_path / "caddy.json").write_text(json.dumps(config))
        home = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
        command = [caddy, "run", "--config", tmp_path / "caddy.json"]
        process = stack.enter_context(subprocess.Popen(command, env=home))
        stack.callback(process.kill)
        wait_until(lambda: is_listening(port), "Caddy to listen")
        yield SimpleNamespace(
            url=f"http://127.0.0.1:{port}", ws_url=f"ws://127.0.0.1:{port}/ws", servers=servers
        )


async def test_a_race_through_caddy_outlives_the_stop_of_a_server(site, connect):
    line = winning_line("tripeaks")
    ann, bob = [await connect(site, headers={"Origin": site.url}) for _ in range(2)]
    for server in site.servers:
        assert "\nsamedeal_connections 1.0\n" in server.metrics()
    code = await start_race(None, ann, bob)
    await ann.play(*line[:5])
    await bob.play(*line[:5])

    endings = {asyncio.create_task(player.closed()): player for player in (ann, bob)}
    await asyncio.to_thread(site.servers[0].terminate)
    (ended,), (still_open,) = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    still_open.cancel()
    assert ended.result() == 1012

    back = await connect(site, token=endings[ended].token)
    await back.enter("join", code=code, resume=True)
    await back.play(*line[5:])
    result = await endings[still_open].expect("finished")
    assert result["standings"][0]["id"] == back.id
    assert [(await get(site, "/healthz")).status for _ in range(6)] == [200] * 6


async def test_the_page_is_public_and_the_metrics_are_not(site):
    assert b"<title>" in (await get(site, "/")).body
    for path in ("/metrics", "/metrics/", "//metrics", "/%6Detrics", "/metrics?x"):
        assert (await get(site, path)).status == 404, path


async def test_a_caller_cannot_choose_the_address_that_is_counted(site, store, connect):
    await connect(site, headers={"X-Forwarded-For": "203.0.113.9"})
    with store.client() as client:
        (quota,) = client.scan_iter("sd:quota:guests:*")
    assert b":127.0.0.1:" in quota


def test_a_host_name_for_the_site_turns_on_tls(caddy):
    server = adapt(caddy, SITE="play.example.org")["apps"]["http"]["servers"]["srv0"]
    assert server["listen"] == [":443"]
    assert server["routes"][0]["match"] == [{"host": ["play.example.org"]}]
