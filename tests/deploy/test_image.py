"""The image, built by buildah and run without a container engine.

No registry is asked: the base is a stand-in for python:3.11-slim, made from Debian's packages.
"""

import asyncio
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.ports import free_port, is_listening
from harness.stores import RedisServer
from harness.waiting import wait_until
from tests.support.games import finish, line_to, start_race
from tests.support.required import require
from tests.support.sockets import get

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


@pytest.fixture
def buildah(tmp_path):
    tools = shutil.which("buildah") and shutil.which("mmdebstrap") and os.geteuid() == 0
    require(tools, "building the image needs buildah, mmdebstrap and root")
    folder = tmp_path / "buildah"
    yield [
        "buildah",
        "--root",
        folder / "root",
        "--runroot",
        folder / "run",
        "--storage-driver=vfs",
    ]
    shutil.rmtree(folder, ignore_errors=True)


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout.strip()


def make_base(buildah):
    container = run(*buildah, "from", "scratch")
    root = Path(run(*buildah, "mount", container))
    packages = "--include=python3,python3-venv,python-is-python3,passwd"
    run("mmdebstrap", "--variant=essential", "--skip=check/empty", packages, "bookworm", root)
    # So that pip trusts whatever this machine does.
    (root / CERTIFICATES[1:]).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(CERTIFICATES, root / CERTIFICATES[1:])
    settings = ["--env", f"PIP_CERT={CERTIFICATES}", "--env", "PATH=/usr/sbin:/usr/bin"]
    run(*buildah, "config", *settings, container)
    name = re.search(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text())[1]
    run(*buildah, "commit", "--rm", container, name)


async def test_the_image_builds_and_serves_a_race(buildah, connect, tmp_path):
    make_base(buildah)
    run(*buildah, "build", "--isolation=chroot", "--pull-never", "--tag=samedeal", ROOT)
    container, port = run(*buildah, "from", "--pull-never", "samedeal"), free_port()
    run(*buildah, "run", "--isolation=chroot", container, "test", "-w", "/backups")
    with RedisServer(tmp_path / "store") as store:
        flags = ["--host=127.0.0.1", f"--port={port}", f"--redis-url={store.url}"]
        serve = [*buildah, "run", "--isolation=chroot", container, "samedeal", "serve", *flags]
        process = subprocess.Popen(serve, stdin=subprocess.DEVNULL, start_new_session=True)
        try:
            await asyncio.to_thread(wait_until, lambda: is_listening(port), "the image to serve")
            site = SimpleNamespace(
                url=f"http://127.0.0.1:{port}", ws_url=f"ws://127.0.0.1:{port}/ws"
            )
            assert b"<title>" in (await get(site, "/")).body
            ann = await connect(site)
            await start_race(None, ann)
            await ann.play(*line_to(3))
            assert (await finish(ann))["standings"][0]["progress"] == 3
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
