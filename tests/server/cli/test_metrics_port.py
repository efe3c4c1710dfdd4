import socket
from types import SimpleNamespace

import psutil
import pytest

from harness.ports import free_port
from harness.processes import ServeProcess, run_samedeal
from tests.support.sockets import get


async def test_the_public_port_has_no_metrics(server):
    for path in ("/metrics", "/metrics/", "/%6Detrics", "/metrics?x"):
        assert (await get(server, path)).status == 404, path


@pytest.mark.slow
def test_by_default_no_other_port_is_opened():
    with ServeProcess("--deal-stock", 0, env={"SAMEDEAL_METRICS_PORT": ""}) as site:
        sockets = psutil.Process(site.pid).net_connections("tcp")
        assert [each.laddr.port for each in sockets if each.status == "LISTEN"] == [site.port]


@pytest.mark.slow
async def test_the_metrics_port_serves_metrics_and_nothing_else():
    port = free_port()
    inside = SimpleNamespace(url=f"http://127.0.0.1:{port}")
    async with ServeProcess("--deal-stock", 0, "--metrics-port", port) as site:
        scraped = await get(inside, "/metrics")
        assert b"\nsamedeal_workers 1.0\n" in scraped.body
        assert scraped.headers["Content-Type"].startswith("text/plain")
        assert [(await get(inside, path)).status for path in ("/", "/ws")] == [404, 404]
        assert (await get(site, "/metrics")).status == 404
    assert "Traceback" not in site.output


@pytest.mark.slow
def test_a_metrics_port_that_cannot_be_had_is_named(tmp_path):
    port = free_port()
    serve = "serve", "--data-dir", tmp_path, "--port", port, "--metrics-port"
    assert "must differ from --port" in run_samedeal(*serve, port).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --metrics-port" in run_samedeal(*serve, taken.getsockname()[1]).stderr
