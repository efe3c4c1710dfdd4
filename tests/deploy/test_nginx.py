"""The nginx example, in a real nginx in front of two real servers."""

import contextlib
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from harness.ports import free_port, is_listening
from harness.waiting import wait_until
from tests.support.games import finish, line_to, start_race
from tests.support.required import require
from tests.support.sockets import get

pytestmark = pytest.mark.slow

EXAMPLE = (Path(__file__).parents[2] / "examples" / "nginx.conf").read_text()


@pytest.fixture
async def nginx(servers, tmp_path):
    """`nginx(text)` serves a configuration, with only its ports changed."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    require(program, "no nginx: install it to check the example")
    both = [await servers(trusted_proxies=("127.0.0.1",)) for _ in range(2)]
    with contextlib.ExitStack() as stack:

        def start(text):
            port = free_port()
            text = text.replace("listen 80;", f"listen 127.0.0.1:{port};")
            for number, server in enumerate(both, 8001):
                text = text.replace(f":{number};", f":{server.port};")
            kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
            (tmp_path / "nginx.conf").write_text(
                "daemon off; master_process off; pid nginx.pid; events {}\n"
                f"http {{ access_log off; {folders}\n{text}}}"
            )
            command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
            stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
            wait_until(lambda: is_listening(port), "nginx to listen")
            return SimpleNamespace(
                url=f"http://127.0.0.1:{port}", ws_url=f"ws://127.0.0.1:{port}/ws"
            )

        yield start


async def test_a_race_runs_through_it_and_no_caller_chooses_their_address(
    nginx, connect, clock, store
):
    site = nginx(EXAMPLE)
    headers = {"Origin": site.url, "X-Forwarded-For": "203.0.113.9"}
    ann, bo = [await connect(site, headers=headers) for _ in range(2)]
    await start_race(clock, ann, bo)
    await ann.play(*line_to(3))
    assert (await finish(ann, bo))["standings"][0]["id"] == ann.id
    with store.client() as client:
        (quota,) = client.scan_iter("sd:quota:guests:*")
    assert b":127.0.0.1:" in quota


async def test_the_page_is_public_and_the_metrics_are_not(nginx):
    site = nginx(EXAMPLE)
    assert b"<title>" in (await get(site, "/", {"Cookie": "a=" + "b" * 9000})).body
    for path in ("/metrics", "/metrics/", "//metrics", "/%6Detrics", "/metrics?x"):
        assert (await get(site, path)).status == 404, path


async def test_a_host_passed_on_without_its_port_is_enough(nginx, connect):
    site = nginx(EXAMPLE.replace("$http_host", "$host"))
    assert (await connect(site, headers={"Origin": site.url})).token


async def test_a_host_that_is_not_passed_on_is_named_as_the_cause(nginx, connect):
    site = nginx(EXAMPLE.replace("proxy_set_header Host $http_host;", ""))
    with pytest.raises(InvalidStatus, match="403"):
        await connect(site, headers={"Origin": site.url})
    assert "reached as samedeal" in (await get(site, f"/origin?{site.url}")).json["message"]
