"""Firefox and WebKit, as Debian ships them, driven through their own remote protocols."""

import asyncio
import itertools
import json
import os
import signal
import subprocess
import urllib.request
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

from websockets.asyncio.client import connect

from harness.ports import free_port, is_listening
from harness.waiting import wait_until

Action = dict[str, Any]  # of a mouse, as WebDriver has them


class Window(NamedTuple):
    go_to: Callable[[str], Awaitable[object]]
    evaluate: Callable[[str], Awaitable[Any]]  # an expression that gives a plain value
    use_mouse: Callable[[list[Action]], Awaitable[object]]


@asynccontextmanager
async def firefox(home: Path) -> AsyncIterator[Window]:
    port, ids = free_port(), itertools.count()
    command = [
        "firefox-esr",
        "--headless",
        f"--remote-debugging-port={port}",
        "--profile",
        str(home),
    ]
    async with (
        _running(command, port, home),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=60) as socket,
    ):

        async def call(method: str, **params: object) -> Any:
            await socket.send(json.dumps({"id": next(ids), "method": method, "params": params}))
            reply = json.loads(await socket.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        async def evaluate(expression: str) -> Any:
            found = await call(
                "script.evaluate", expression=expression, target=tab, awaitPromise=False
            )
            assert found["type"] == "success", found
            return found["result"].get("value")

        await call("session.new", capabilities={})
        tab = {"context": (await call("browsingContext.create", type="tab"))["context"]}
        yield Window(
            lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
            evaluate,
            lambda actions: call("input.performActions", actions=_mouse(actions), **tab),
        )


@asynccontextmanager
async def webkit(home: Path) -> AsyncIterator[Window]:
    port = free_port()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    async def post(path: str, **body: object) -> Any:
        url, data = f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode()
        with await asyncio.to_thread(opener.open, url, data, 90) as response:
            return json.load(response)["value"]

    async with _running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], port, home):
        session = "/" + (await post("", capabilities={}))["sessionId"]
        yield Window(
            lambda url: post(f"{session}/url", url=url),
            lambda expression: post(
                f"{session}/execute/sync", script=f"return {expression}", args=[]
            ),
            lambda actions: post(f"{session}/actions", actions=_mouse(actions)),
        )


def _mouse(actions: list[Action]) -> list[Action]:
    return [{"type": "pointer", "id": "mouse", "actions": actions}]


@asynccontextmanager
async def _running(command: Sequence[str | Path], port: int, home: Path) -> AsyncIterator[None]:
    process = subprocess.Popen(
        command,
        env=os.environ | {"HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        await asyncio.to_thread(wait_until, lambda: is_listening(port), f"{command[0]} to start")
        yield
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
