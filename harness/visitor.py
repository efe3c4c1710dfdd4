"""Someone at a browser: finds things by their names, and plays by mouse, finger or keyboard."""

import asyncio
import itertools
import json
import math
import re
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, TypeAlias

from playwright.async_api import CDPSession, ConsoleMessage, Locator, Page, ViewportSize, expect

from samedeal_server.gateway import cookie

Point: TypeAlias = dict[str, Any]
# The hands read a board as its own family lays it out.
Board: TypeAlias = Any
Hand: TypeAlias = Callable[[Board, str], Awaitable[None]]

PATIENCE_MS = 30_000
# Two taps within this time and distance are one double tap to the table.
_DOUBLE_TAP_S, _DOUBLE_TAP_PX = 0.71, 25
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}

# A test may take the server away in the middle of any request.
_LOST_CONNECTION = re.compile("net::ERR_(CONNECTION_|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)")

# The middle of the part of a card that shows, checked to be what a finger there would touch.
# People see only whole frames, and a card that was let go is put back at the start of the next.
_GRIP = """async (id) => {
    await new Promise(requestAnimationFrame);
    const card = document.querySelector(`[data-id="${id}"]`);
    card.scrollIntoView({block: "nearest"});
    const {x, y, width} = card.getBoundingClientRect();
    const point = {x: x + width / 2, y: y + width / 5};
    const found = document.elementFromPoint(point.x, point.y);
    if (found !== card) throw new Error(`${id} is hidden by ${found?.outerHTML.slice(0, 200)}`);
    return point;
}"""
_CARDS = """() => Object.fromEntries(
    [...document.querySelectorAll(".table [aria-label]")].map((it) => [it.dataset.id, it.ariaLabel])
)"""
# A table is laid out a frame after the window changes, and one in a gallery a frame later still.
_LAID_OUT = """async ({width, height}) => {
    const frame = () => new Promise(requestAnimationFrame);
    const isNear = (name, px) => matchMedia(`(${px - 1}px <= ${name} <= ${px + 1}px)`).matches;
    while (!isNear("width", width) || !isNear("height", height)) await frame();
    for (let n = 0; n < 3; n++) await frame();
}"""

# Moves go straight down the page's socket, and one snapshot then draws where they led.
_SKIP = """async ([played, moves]) => {
    const main = document.querySelector("script[src]").src;
    const {connection} = await import(new URL("app/start.js", main));
    moves.forEach((move, i) => connection.send({type: "move", n: played + i + 1, move}));
    const code = history.state?.code ?? location.pathname.split("/").pop();
    connection.send({type: "join", code, resume: true});
}"""


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        self._forgiven: list[str] = []
        self.sent: list[dict[str, Any]] = []
        self.moves = 0
        self._last_tap = (0.0, (0.0, 0.0))
        self._devtools: CDPSession | None = None
        page.on("console", self._read_console)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def _read_console(self, line: ConsoleMessage) -> None:
        if line.type == "error" and not _LOST_CONNECTION.search(line.text):
            self.errors.append(f"{line.text} at {line.location['url']}")

    def _note(self, frame: str | bytes) -> None:
        self.sent.append(json.loads(frame))

    def has_sent(self, kind: str) -> bool:
        return any(frame["type"] == kind for frame in self.sent)

    def forgive(self, *texts: str) -> None:
        """Chromium itself logs a refused request or a lost socket as an error, maybe much later."""
        self._forgiven += texts

    @property
    def unforgiven(self) -> list[str]:
        return [error for error in self.errors if not any(it in error for it in self._forgiven)]

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name: str) -> Locator:
        return self.page.get_by_role("link", name=name).first

    def heading(self, name: str) -> Locator:
        return self.page.get_by_role("heading", name=name)

    def card(self, place: str) -> Locator:
        return self.page.locator(f'[data-id="{place}"]')

    def bar(self, name: str) -> Locator:
        return self.page.get_by_role("progressbar", name=name, exact=True)

    @property
    def result(self) -> Locator:
        return self.page.get_by_role("region", name="Result")

    async def sees(self, text: str) -> None:
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def code(self) -> str:
        await expect(self.page).to_have_url(re.compile(r"/r/\w{6}$"))
        return self.page.url[-6:]

    async def player(self) -> dict[str, str]:
        await self.page.locator("header .me, .arena").wait_for()
        return dict(json.loads(await self.page.evaluate("localStorage['samedeal.player']")))

    async def token(self) -> str:
        """The token in the browser's cookie, once it has moved there."""
        await self.player()
        await self.page.wait_for_function("() => !localStorage['samedeal.token']")
        own = cookie.name(await self.page.evaluate("location.origin"))
        return next(it["value"] for it in await self.page.context.cookies() if it["name"] == own)

    async def clipboard(self) -> str:
        await self.sees("copied")
        return str(await self.page.evaluate("navigator.clipboard.readText()"))

    async def rename(self, name: str) -> None:
        await self.page.goto("/settings")
        await self.button("Export my data").wait_for()
        await self.page.get_by_label("Your name").fill(name)
        await self.button("Save").click()

    async def cards(self) -> dict[str, str]:
        """What a screen reader would say of each place on the table."""
        return dict(await self.page.evaluate(_CARDS))

    async def stored(self, moves: int | None = None) -> None:
        """Wait until the table is up, and the server has acknowledged so many moves."""
        self.moves = self.moves + 1 if moves is None else moves
        await self.page.wait_for_selector(f'[data-stored="{self.moves}"]', state="attached")

    async def give_up(self) -> None:
        await self.button("Done").click()
        await self.page.get_by_role("dialog").get_by_role("button", name="I’m done").click()

    async def resize(self, viewport: ViewportSize) -> None:
        """Change the window's size, and wait until the cards have their new places."""
        await self.page.set_viewport_size(viewport)
        await self.page.evaluate(_LAID_OUT, viewport)

    async def grip(self, place: str) -> Point:
        return dict(await self.page.evaluate(_GRIP, place))

    async def click(self, place: str) -> None:
        await self._press(place, self.page.mouse.click)

    async def tap(self, place: str) -> None:
        await self._press(place, self.page.touchscreen.tap)

    async def _press(self, place: str, press: Callable[[float, float], Awaitable[None]]) -> None:
        grip = await self.grip(place)
        point, (then, there) = (grip["x"], grip["y"]), self._last_tap
        near = math.dist(point, there) < _DOUBLE_TAP_PX
        if near and not (await self.cards()).get(place, "draw").startswith("draw"):
            await asyncio.sleep(then + _DOUBLE_TAP_S - time.monotonic())
        await press(*point)
        self._last_tap = (time.monotonic(), point)

    async def touch(self, phase: str, *points: Point) -> None:
        self._devtools = self._devtools or await self.page.context.new_cdp_session(self.page)
        event = {"type": f"touch{phase}", "touchPoints": points}
        await self._devtools.send("Input.dispatchTouchEvent", event)

    async def drag(self, start: Point, end: Point) -> None:
        await self.touch("Start", start)
        await self.touch("Move", end)
        await self.touch("End")

    async def play(self, board: Board, line: Iterable[str], by: Hand) -> Board:
        """Play moves with one of the `by_` methods, until the table takes over; the board after."""
        await self.stored(self.moves)
        for move in line:
            await by(board, move)
            board = board.play(move)
            if _plays_itself_out(board):
                await self.stored(self.moves + 2)  # the move, and the table's own collect
                break
            await self.stored()
        return board

    async def skip(self, board: Board, line: Sequence[str]) -> Board:
        """Make moves at once, without touching the table; the board after."""
        await self.stored(self.moves)
        await self.page.evaluate(_SKIP, [self.moves, list(line)])
        await self.stored(self.moves + len(line))
        for move in line:
            board = board.play(move)
        return board

    async def win(self, board: Board, line: Sequence[str], by: Hand, last: int = 1) -> None:
        """Skip most of a winning line, and play the last moves before the table takes over."""
        boards = itertools.accumulate(line, lambda at, move: at.play(move), initial=board)
        end = next(n for n, at in enumerate(boards) if at.won or _plays_itself_out(at))
        start = max(0, end - last)
        await self.play(await self.skip(board, line[:start]), line[start:], by)

    async def by_mouse(self, board: Board, move: str) -> None:
        await self.click(source(board, move))

    async def by_touch(self, board: Board, move: str) -> None:
        if "-t" not in move:
            return await self.tap(source(board, move))
        start = await self.grip(source(board, move))
        box = await self.card(move.split("-")[1]).bounding_box()
        assert box
        column = {"x": box["x"] + box["width"] / 2, "y": max(start["y"], box["y"]) + 1}
        return await self.drag(start, column)

    async def by_keyboard(self, board: Board, move: str) -> None:
        press = self.page.keyboard.press
        if move == "d":
            return await press("d")
        place = source(board, move)
        if place[0] == "p":
            rank = _card_at(board, place)[0]
            if sum(board.layout[slot][0] == rank for slot in board.uncovered) == 1:
                return await press(rank)
        if place[0] == "f":
            await self._press_until("ArrowUp", "f")
            await self._press_until("ArrowRight", f"{place}$")
        else:
            await self._press_until(_card_at(board, place)[0].lower(), f"{place}$")
        if "-t" not in move:
            return await press("Enter")
        await press("Space")
        if place[0] == "f":
            await press("ArrowDown")
        here, there = int(re.findall(r"\d+", await self._focus())[0]), int(move.split("-t")[1])
        piles = len(board.piles)
        right = (there - here) % piles
        for _ in range(min(right, piles - right) or piles):
            await press("ArrowRight" if right <= piles // 2 else "ArrowLeft")
        return await press("Space")

    async def _focus(self) -> str:
        return str(await self.page.evaluate("document.activeElement.dataset.id ?? ''"))

    async def _press_until(self, key: str, place: str) -> None:
        for _ in range(80):
            await self.page.keyboard.press(key)
            if re.match(place, await self._focus()):
                return
        raise AssertionError(f"{key} never reached {place}")


def source(board: Board, move: str) -> str:
    """The place on the table at which a move begins."""
    start = move.split("-")[0]
    if move == "d":
        return f"d{len(board.stock) - 1}"
    if start[0] == "f":
        place = board.foundation_tops().index(start[1:])
        return f"f{place}.{board.foundations[place]}"
    if move.endswith("-f"):
        pile = board.piles[int(start[1:])]
        return f"{start}.{len(pile.down) + len(pile.up) - 1}"
    return start


def _plays_itself_out(board: Board) -> bool:
    return not board.won and getattr(board, "solved", False)


def _card_at(board: Board, place: str) -> str:
    if place[0] == "p":
        return str(board.layout[int(place[1:])])
    pile, index = map(int, place[1:].split("."))
    return str((board.piles[pile].down + board.piles[pile].up)[index])
