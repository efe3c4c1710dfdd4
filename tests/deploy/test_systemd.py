"""The systemd unit, as systemd itself reads it. No service is started."""

import re
import shutil
import subprocess
from pathlib import Path

from samedeal_server.cli.serve import serve
from tests.support.required import require

ROOT = Path(__file__).parents[2]
UNIT = ROOT / "examples/samedeal.service"
MANUAL = (ROOT / "docs/running/hosting.md").read_text()


def test_systemd_finds_no_fault_in_the_unit():
    analyze = require(shutil.which("systemd-analyze"), "no systemd: install it to check the unit")
    run = subprocess.run([analyze, "verify", UNIT], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    # A misspelt line is only a warning, and the machine's own units may have warnings too.
    assert UNIT.name not in run.stdout + run.stderr


def test_the_settings_of_the_unit_and_its_manual_are_real_and_agree(monkeypatch):
    variables = dict(re.findall(r'(SAMEDEAL_\w+)="?([^"\n]+)', UNIT.read_text() + MANUAL))
    assert variables.keys() <= {option.envvar for option in serve.params}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    settings = serve.make_context("serve", []).params
    assert settings["trusted_proxies"] == ("127.0.0.1/32",)
    assert f"reverse_proxy {settings['host']}:{settings['port']}\n" in MANUAL
    assert f"ReadWritePaths=-{settings['backup_dir']}\n" in UNIT.read_text()
    assert f"install -d -o samedeal -m 700 {settings['backup_dir']}\n" in MANUAL
