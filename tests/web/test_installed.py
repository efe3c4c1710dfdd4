"""Each way of installing serves a playable page. These need the package registry."""

import asyncio
import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.processes import ServeProcess, environment
from harness.scenes import solo
from tests.support.games import finish, line_to, start_race
from tests.support.required import require, require_chromium
from tests.support.sockets import get, poll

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


@pytest.fixture(scope="module")
def wheel(programs, tmp_path_factory):
    """Built from what Docker is given."""
    source = tmp_path_factory.mktemp("source")
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            copy = shutil.copytree if (ROOT / line[1:]).is_dir() else shutil.copy
            copy(ROOT / line[1:], source / line[1:])
    run(programs / "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", source, source)
    return next(source.glob("*.whl"))


async def test_a_wheel_built_from_what_docker_is_given(programs, wheel, visit):
    install(programs, wheel)
    with ServeProcess(command=[programs / "samedeal"]) as site:
        await play_on(site, visit)


async def test_an_operator_names_announces_counts_backs_up_and_restores_from_the_wheel(
    programs, wheel, tmp_path, connect
):
    def serve(data, *flags):
        flags = "--data-dir", tmp_path / data, "--deal-stock", 0, *flags
        return ServeProcess(*flags, command=[programs / "samedeal"])

    async def samedeal(data, *arguments):
        command = [programs / "samedeal", *arguments, "--data-dir", data]
        await asyncio.to_thread(
            subprocess.run, command, cwd=tmp_path, env=environment(), check=True
        )

    async def usage(site, path):
        return await get(site, path, ann.bearer)

    async def races_counted(site):
        rows = csv.DictReader(
            (await usage(site, "/api/usage.csv")).body.decode("utf-8-sig").splitlines()
        )
        return sum(int(row["races"]) for row in rows)

    install(programs, wheel)
    (own_text := tmp_path / "privacy.txt").write_text("We keep logs for a week.")
    name = "--site-name", "Cards & <Co>", "--contact", "us@example.org"
    async with serve("data", *name, "--privacy-file", own_text) as site:
        assert b"<title>Cards &amp; &lt;Co&gt;" in (await get(site, "/")).body
        privacy = (await get(site, "/privacy")).body
        assert b"us@example.org" in privacy and own_text.read_bytes() in privacy
        ann, visitor = await connect(site, name="Ann"), await connect(site)
        await start_race(None, ann)
        await ann.play(*line_to(3))
        await finish(ann)
        assert (await get(site, f"/api/players/{visitor.id}")).status == 404
        await samedeal("data", "admin", "notice", "Back at noon")
        assert (await visitor.expect("site"))["notice"] == "Back at noon"
        await samedeal("data", "admin", "moderator", ann.id)
        assert await poll(lambda: races_counted(site)) == 1

    async with serve("data", "--backup-dir", tmp_path / "backups") as site:
        shown = await poll(
            lambda: usage(site, "/api/usage"), lambda it: it.json["backups"].get("size")
        )
    (backup,) = (tmp_path / "backups").iterdir()
    assert shown.json["backups"]["size"] == backup.stat().st_size

    await samedeal("restored", "restore", backup)
    async with serve("restored") as site:
        assert ann.code.encode() in (await usage(site, f"/api/players/{ann.id}")).body
        assert await races_counted(site) == 1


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
