"""Adds what lies outside this folder to the client's package, and puts its folder on the path."""

import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDER = "samedeal_standalone"  # pyproject.toml says why


class AddProtocol(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        here, include = Path(self.root), build_data["force_include"]
        is_sdist = (here / "PKG-INFO").exists()  # which already holds them
        is_wheel = self.target_name == "wheel"
        for path in ("protocol/samedeal_protocol", "LICENSE"):
            name = Path(path).name
            source = here / name if is_sdist else here.parent / path
            include[str(source)] = f"{FOLDER}/{name}" if is_wheel else name
        if is_wheel:
            self._scratch = tempfile.TemporaryDirectory()  # it lasts as long as the build
            pth = Path(self._scratch.name, f"{FOLDER}.pth")
            pth.write_text(f"{FOLDER}\n")
            include[str(pth)] = pth.name
