"""One Chromium for each worker, and a fresh profile in it for each visitor."""

import os
import signal
import subprocess

import pytest
from playwright.async_api import async_playwright, expect

from harness.visitor import DESKTOP, PATIENCE_MS, Visitor
from harness.waiting import wait_until
from samedeal_server.services.solving import pool
from tests.support.required import require_chromium

_FLAGS = (
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--no-proxy-server",
    "--mute-audio",
    "--remote-debugging-port=0",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--disable-extensions",
    # Each new profile would otherwise draw an address bar's popups and keep a spare process,
    # at three times the cost of the profile itself.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    "--password-store=basic",
    "--use-mock-keychain",
)

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    """Started apart from Playwright, which is tied to the event loop of a single test."""
    profile = tmp_path_factory.mktemp("chromium")
    process = subprocess.Popen(
        [require_chromium(), *_FLAGS, f"--user-data-dir={profile}", "about:blank"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        note = profile / "DevToolsActivePort"
        wait_until(lambda: note.exists() and "\n" in note.read_text(), "Chromium to start")
        port, path = note.read_text().split()
        yield f"ws://127.0.0.1:{port}{path}"
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture
async def visit(chromium, servers):
    """`await visit(site, path)` is a new guest. A console error that it met fails the test."""
    visitors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.connect_over_cdp(chromium)

        async def open_page(site, path="/", device=DESKTOP, *, same_as=None, **options):
            if same_as:
                context = same_as.page.context
            else:
                options = {
                    "reduced_motion": "reduce",
                    "service_workers": "block",
                    **device,
                    **options,
                }
                context = await browser.new_context(base_url=site.url, **options)
                context.set_default_timeout(PATIENCE_MS)
                await context.grant_permissions(["clipboard-read", "clipboard-write"])
            visitors.append(Visitor(await context.new_page()))
            if path:
                await visitors[-1].page.goto(path)
            return visitors[-1]

        yield open_page
        errors = [error for visitor in visitors for error in visitor.unforgiven]
        await browser.close()
    assert not errors


@pytest.fixture
def server_defaults():
    """A script in a browser taps faster than any person, and the page's clock is the real one."""
    return {"no_judge": True}


@pytest.fixture(autouse=True)
def unstarved_solvers(monkeypatch):
    """At its usual low priority, a solver gets almost no CPU beside busy browsers."""
    monkeypatch.setattr(pool, "NICENESS", 0)
