"""The image's health check, run outside any container."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.processes import ServeProcess, environment
from harness.stores import RedisServer
from harness.waiting import wait_until

pytestmark = pytest.mark.slow

DOCKERFILE = (Path(__file__).parents[2] / "Dockerfile").read_text().replace("\\\n", "")


def is_healthy(server):
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK .* CMD (.*)", DOCKERFILE, re.MULTILINE)[1])
    settings = environment({"SAMEDEAL_PORT": server.port, "no_proxy": "127.0.0.1"})
    check = subprocess.run([sys.executable, *arguments], env=settings, capture_output=True)
    return check.returncode == 0


def test_the_health_check_passes_only_while_the_store_works(tmp_path):
    with RedisServer(tmp_path) as store, ServeProcess("--redis-url", store.url) as server:
        assert is_healthy(server)
        store.kill()
        wait_until(lambda: not is_healthy(server), "the check to fail")
        store.start()
        wait_until(lambda: is_healthy(server), "the check to pass again")
