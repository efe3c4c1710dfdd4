"""Reads the reference games, which come from another program and lie outside the repository."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "rules"


def reference_file(name):
    if not (FOLDER / name).exists():
        pytest.skip(f"the reference games are not at ../shared/rules/{name}")
    return FOLDER / name


def reference_games(name):
    return [json.loads(line) for line in reference_file(name).read_text().splitlines()]
