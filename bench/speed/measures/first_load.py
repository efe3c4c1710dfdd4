"""How soon a link is ready to play on a slow network, beside the last release."""

import json
from collections import defaultdict

import click
from playwright.async_api import async_playwright
from websockets.asyncio.client import ClientConnection, connect

from bench.speed.figures import Figure, Findings
from bench.speed.plan import Plan
from bench.speed.systems.samedeal import Samedeal
from bench.speed.wire import Failure
from harness.chromium import find_chromium
from harness.first_load import MOST_BYTES, MOST_REQUESTS, Load, load
from harness.released import LAST_RELEASE, install
from harness.visitor import PHONE

_PATHS = {"a race link": "/r/{}", "the daily": "/daily/tripeaks", "solo": "/solo/klondike/42"}
_COLD_SECONDS, _AGAIN_SECONDS = 2, 0.8


async def measure(plan: Plan) -> Findings:
    if not (chromium := find_chromium()):
        raise Failure("no Chromium: install one, or set SAMEDEAL_TEST_CHROMIUM")
    flags = ["--deal-stock", 0]  # or the solver would be filling it meanwhile
    visits: dict[tuple[str, str], list[tuple[Load, Load]]] = defaultdict(list)
    async with (
        Samedeal(flags=flags) as ours,
        Samedeal(flags=flags, command=[str(install())]) as theirs,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=chromium)
        sites = {"now": ours.port, f"at {LAST_RELEASE[:7]}": theirs.port}
        for side in plan.turns(sites):
            for case, path in _PATHS.items():
                context = await browser.new_context(**PHONE)
                site = f"127.0.0.1:{sites[side]}"
                async with connect(f"ws://{site}/ws", proxy=None) as host:
                    url = f"http://{site}" + path.format(await _open_room(host))
                    first = await load(context, url, is_slow=True)
                    visits[case, side].append((first, await load(context, url, is_slow=True)))
                await context.close()
                click.echo(f"  {case}, {side}: {visits[case, side][-1]}", err=True)
        await browser.close()

    figures = []
    for (case, side), rounds in sorted(visits.items()):
        cold, again = zip(*rounds, strict=True)
        for label, unit, values, most in (
            ("cold", "s", [each.seconds for each in cold], _COLD_SECONDS),
            ("requests", "", [each.requests for each in cold], MOST_REQUESTS),
            ("download", "KB", [each.bytes / 1000 for each in cold], MOST_BYTES / 1000),
            ("second visit", "s", [each.seconds for each in again], _AGAIN_SECONDS),
        ):
            target = most if side == "now" else None
            figures.append(Figure(f"{case}, {side}: {label}", unit, values, target))
    return Findings(figures)


async def _open_room(host: ClientConnection) -> str:
    """Today's Python client would not do, since it cannot talk to the last release."""
    await host.send(json.dumps({"type": "hello", "protocol": 2}))
    await host.send(json.dumps({"type": "create", "variant": "tripeaks", "seed": "1"}))
    async for frame in host:
        if (reply := json.loads(frame))["type"] == "error":
            break
        if "code" in reply:
            return str(reply["code"])
    raise Failure("no room was opened")
