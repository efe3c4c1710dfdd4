"""Each commit has a version of its own, above the last. These need the package registry."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.required import require

ROOT = Path(__file__).parents[2]
WITH_A_FIXED_VERSION = "cca35da"

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(repository):
    """Gives the version that the new commit should have."""
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", *author, "commit", "--quiet", "--allow-empty", "--all", "-m", "Next", cwd=repository)
    count = run("git", "rev-list", "--count", "HEAD", cwd=repository)
    return f"0.2.{count}+g{run('git', 'rev-parse', 'HEAD', cwd=repository)[:7]}"


@pytest.fixture
def repository(tmp_path):
    """A clone with the build's settings as they lie, committed or not."""
    require((ROOT / ".git").exists(), "this copy is no git repository")
    clone = tmp_path / "repository"
    run("git", "clone", "--quiet", "--no-tags", ROOT, clone)
    for name in ("pyproject.toml", "dev", ".gitattributes", ".git_archival.json"):
        shutil.copy(ROOT / name, clone)
    run("git", "add", ".", cwd=clone)
    return clone


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    environment = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", environment)
    run(environment / "bin/pip", "install", "--constraint", ROOT / "constraints.txt", "click")
    return environment / "bin"


def upgrade(programs, source):
    """Gives what `--version` then says."""
    run(programs / "pip", "install", "--upgrade", "--no-deps", "--no-compile", source)
    return run(programs / "samedeal", "--version").split()[-1]


def test_pip_upgrades_to_each_later_commit_whatever_the_tags(programs, repository):
    url = f"git+{repository.as_uri()}"
    assert upgrade(programs, f"{url}@{WITH_A_FIXED_VERSION}") == "0.1.0"
    assert commit(repository) == upgrade(programs, url)
    run("git", "tag", "v0.0.1", cwd=repository)
    assert commit(repository) == upgrade(programs, url)


def test_a_copy_without_history_installs_and_names_its_commit(programs, repository, tmp_path):
    name = commit(repository).partition("+")[2]
    run("git", "clone", "--depth", "1", repository.as_uri(), tmp_path / "shallow")
    assert upgrade(programs, tmp_path / "shallow") == f"0.2.1+{name}"
    run("git", "archive", "--output", tmp_path / "source.tar.gz", "HEAD", cwd=repository)
    assert upgrade(programs, tmp_path / "source.tar.gz") == f"0.2.0+{name}"
    shutil.rmtree(repository / ".git")
    assert upgrade(programs, repository) == "0.2.0"


def test_a_wheel_built_from_an_sdist_keeps_its_version(programs, repository):
    version = commit(repository)
    run(programs / "pip", "install", "hatchling", "uv-dynamic-versioning")
    run(programs / "hatchling", "build", "--target", "sdist", cwd=repository)
    assert upgrade(programs, *repository.glob("dist/*.tar.gz")) == version


def test_dev_installs_again_after_a_commit_and_not_otherwise(repository):
    def version():
        return run(repository / "dev", "run", "samedeal", "--version").split()[-1]

    if (ROOT / ".dev").exists():
        (repository / ".dev").symlink_to(ROOT / ".dev")  # spares fetching uv
    assert commit(repository) == version()
    assert commit(repository) == version()
    installed = (repository / ".venv/bin/samedeal").stat().st_mtime_ns
    version()
    assert (repository / ".venv/bin/samedeal").stat().st_mtime_ns == installed
