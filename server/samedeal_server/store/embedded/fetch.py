"""A script: installs packages from conda-forge. Its arguments are a prefix, then the packages.

Progress goes to standard error, and the reason for a failure to standard output.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path


async def _install(prefix: Path, packages: list[str]) -> None:
    import rattler

    prefix.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=prefix.parent, prefix="downloads-") as downloads:
        records = await rattler.solve(
            ["conda-forge"],
            packages,
            gateway=rattler.Gateway(cache_dir=Path(downloads, "index")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        megabytes = sum(record.size or 0 for record in records) / 1e6
        print(f"Downloading {len(records)} packages, {megabytes:.0f} MB", file=sys.stderr)
        await rattler.install(
            records,
            prefix,
            cache_dir=Path(downloads, "packages"),
            execute_link_scripts=False,
            show_progress=True,
        )


if __name__ == "__main__":
    status = 1
    try:
        asyncio.run(_install(Path(sys.argv[1]), sys.argv[2:]))
        status = 0
    except Exception as error:
        print(error, flush=True)
    finally:
        # rattler's threads can crash an interpreter that shuts down in the ordinary way.
        os._exit(status)
