"""Rebuilds client/web_bundle, or with --check says whether it is stale. `./dev bundle` runs it."""

import shutil
import subprocess
import sys
from pathlib import Path

from samedeal_server.gateway.http import assets


def build(sources: Path) -> None:
    output = assets.bundle_folder(sources)
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir()  # the package cannot be installed without it, even if the build fails
    subprocess.run(["node", Path(__file__).with_suffix(".js"), sources, output], check=True)
    (output / assets.STAMP).write_text(f"{assets.code_hash(sources)}\n", "utf-8")


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        build(assets.web_folder())
    elif not assets.is_bundled(assets.web_folder()):
        sys.exit("client/web has changed since it was bundled. Run ./dev bundle.")
