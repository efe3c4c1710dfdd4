"""The Python client, installed without the server. These need the package registry."""

import asyncio
import json
import sys
import tomllib

import pytest

from tests.client.races import SEED, count_down
from tests.deploy.test_version import ROOT, run
from tests.support.required import require

WHERE = "import samedeal_client.client as c, samedeal_protocol as p; print(c.__file__, p.__file__)"


def test_it_has_the_whole_packages_version_scheme_and_bounds():
    whole, alone = (
        tomllib.loads((ROOT / at / "pyproject.toml").read_text()) for at in (".", "client")
    )
    assert alone["tool"]["uv-dynamic-versioning"] == whole["tool"]["uv-dynamic-versioning"]
    assert {*alone["project"]["dependencies"]} <= {*whole["project"]["dependencies"]}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The programs of a clean environment with the last commit's client."""
    require((ROOT / ".git").exists(), "this copy is no git repository")
    environment = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", environment)
    pip(environment / "bin", "install", "--no-compile", f"git+{ROOT.as_uri()}#subdirectory=client")
    return environment / "bin"


def pip(programs, *arguments):
    return run(programs / "python", "-I", "-m", "pip", *arguments)


def versions(programs):
    return {
        each["name"]: each["version"] for each in json.loads(pip(programs, "list", "--format=json"))
    }


@pytest.mark.slow
async def test_the_example_bot_races_with_nothing_else_installed(
    installed, servers, clients, clock
):
    server = await servers(messages_per_second=1000)
    ann = await clients(server.url, "Ann")
    room = await ann.create("tripeaks", seed=SEED)

    async def give_up():
        await ann.ready()
        await count_down(clock, ann)
        await ann.done()

    command = installed / "python", "-I", ROOT / "examples/bot.py", f"{server.url}/r/{room.code}"
    output, _ = await asyncio.gather(asyncio.to_thread(run, *command), give_up())
    assert output.startswith("1. Example bot")
    assert not versions(installed).keys() & {"samedeal", "click", "redis", "textual"}


@pytest.mark.slow
def test_its_wheel_and_the_whole_package_share_a_version_and_no_file(installed, tmp_path):
    def copies_alone():
        return run(installed / "python", "-I", "-c", WHERE).count("samedeal_standalone")

    url = f"git+{ROOT.as_uri()}"
    pip(installed, "wheel", "--no-deps", "--wheel-dir", tmp_path, url, f"{url}#subdirectory=client")
    whole, alone = sorted(tmp_path.glob("*.whl"))
    assert whole.name.split("-")[1] == alone.name.split("-")[1]
    for name, left in (("samedeal", 2), ("samedeal-client", 0)):
        pip(installed, "install", "--no-deps", "--no-compile", whole, alone)
        assert copies_alone() == 0
        pip(installed, "uninstall", "--yes", name)
        assert copies_alone() == left
    pip(installed, "uninstall", "--yes", "samedeal")
    pip(installed, "install", "--no-compile", alone)
    assert copies_alone() == 2
