"""Finds a Chromium for the browser tests, or has Playwright download one."""

import contextlib
import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge", "Brave Browser")
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


@functools.cache
def find_chromium() -> str | None:
    if chosen := os.environ.get("SAMEDEAL_TEST_CHROMIUM"):
        return shutil.which(chosen)
    apps = [
        f"{folder}/{app}.app/Contents/MacOS/{app}"
        for folder in ("/Applications", Path.home() / "Applications")
        for app in _MAC_APPS
    ]
    return next(filter(None, map(shutil.which, [*_PROGRAMS, *apps])), None) or _playwrights_own()


def _playwrights_own() -> str | None:
    # Child processes, because Playwright's sync API refuses to run beside an event loop.
    asked = subprocess.run([sys.executable, "-c", _ASK_PLAYWRIGHT], capture_output=True, text=True)
    path = asked.stdout.strip()
    if path and not Path(path).exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        with contextlib.suppress(subprocess.TimeoutExpired):
            subprocess.run(install, timeout=150)
    return shutil.which(path) if path else None
