"""Each way of installing serves a playable page. These need the package registry."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.processes import ServeProcess
from harness.scenes import solo
from tests.support.required import require, require_chromium

ROOT = Path(__file__).parents[2]

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


def run(*command):
    subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def repository():
    """Git installs and clones what is committed, and not the files as they lie."""
    return require((ROOT / ".git").exists() and ROOT.as_uri(), "this copy is no git repository")


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The bin folder of a bare environment. Dependencies are installed in it only once."""
    require_chromium()
    environment = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", environment)
    return environment / "bin"


def install(programs, what):
    pins = ["--constraint", ROOT / "constraints.txt"]
    run(programs / "pip", "uninstall", "--quiet", "--yes", "samedeal")
    run(programs / "pip", "install", "--quiet", "--no-compile", *pins, what)


async def play_on(site, visit):
    player, board, line = await solo(visit, site)
    await player.play(board, line[:5], player.by_mouse)
    assert [message["move"] for message in player.sent if "move" in message] == list(line[:5])
    assert "samedeal_moves_total" in site.metrics()
    await player.page.close()


async def test_a_wheel_built_from_what_docker_is_given(programs, tmp_path, visit):
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            copy = shutil.copytree if (ROOT / line[1:]).is_dir() else shutil.copy
            copy(ROOT / line[1:], tmp_path / line[1:])
    run(programs / "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, tmp_path)
    install(programs, *tmp_path.glob("*.whl"))
    with ServeProcess(command=[programs / "samedeal"]) as site:
        await play_on(site, visit)


async def test_pip_install_from_git(programs, repository, visit):
    install(programs, f"git+{repository}")
    with ServeProcess(command=[programs / "samedeal"]) as site:
        await play_on(site, visit)


async def test_dev_serve_in_a_fresh_clone_with_no_uv_and_no_redis(repository, tmp_path, visit):
    clone, path = tmp_path / "fresh clone", tmp_path / "bin"
    run("git", "clone", "--quiet", repository, clone)
    path.mkdir()
    (path / "python3").symlink_to(os.path.realpath(sys.executable))
    # The launchers of an environment with a space in its path are shell scripts that need these.
    for tool in filter(None, map(shutil.which, ["dirname", "realpath"])):
        (path / Path(tool).name).symlink_to(tool)
    site = ServeProcess(command=[clone / "dev"], env={"PATH": path})
    with site:
        await play_on(site, visit)
    with site:
        assert site.output.count("fetching uv") == site.output.count("setting up") == 1
