"""tsc catches a wrong field in an API answer or in a visit's state."""

import json
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WEB = ROOT / "client" / "web"
TSC = ROOT / "node_modules" / ".bin" / "tsc"

RIGHT = [
    'useApi("live").data?.races',
    "useApi(`players/${id}?limit=1`).data?.games",
    "useApi(`players/${id}/tournaments?limit=1`).data?.tournaments",
    '(await get("queues")).data?.waiting',
    'state.kind === "race" && state.race.code',
]
WRONG = [
    'useApi("live").data?.games',
    "useApi(`players/${id}/tournaments?limit=1`).data?.games",
    '(await get("queues")).data?.wating',
    'useApi("no-such-route")',
    "state.race",
    'state.kind === "queued" && state.run',
]


@pytest.mark.slow
@pytest.mark.skipif(not TSC.exists(), reason="needs tsc, which ./dev check installs")
def test_tsc_refuses_wrong_fields_and_accepts_right_ones(tmp_path):
    lines = [
        f'import {{ get, useApi }} from "{WEB}/net/api.js";',
        f'declare const state: import("{WEB}/race/visit.js").State, id: string;',
        *(f"void ({each});" for each in RIGHT + WRONG),
    ]
    (tmp_path / "sample.ts").write_text("\n".join(lines))
    config = {"extends": str(ROOT / "tsconfig.json"), "include": ["sample.ts", f"{WEB}/**/*.d.ts"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))

    output = subprocess.run([TSC], cwd=tmp_path, capture_output=True, text=True).stdout

    refused = [lines[int(n) - 1] for n in re.findall(r"^sample\.ts\((\d+),", output, re.MULTILINE)]
    assert refused == [f"void ({each});" for each in WRONG], output
