"""HTTP requests with odd paths, queries and headers, and some that are hardly HTTP."""

import asyncio
import contextlib
import random
from collections.abc import Sequence
from urllib.parse import quote

from bench.fuzz.mutation import ODD_TEXTS, odd_text, spoiled_bytes
from bench.fuzz.notes import Notes

_ROUTES = """api/daily/GAME/DATE api/weekly/GAME/DATE api/monthly/GAME/DATE api/ladder/GAME api/live
    api/players/ID api/me api/replays/CODE api/replays/CODE/frames api/ghosts/CODE/ID healthz
    metrics ws r/CODE watch/CODE replay/CODE ghost/CODE ghost/CODE/ID daily/GAME solo/GAME/1
    api/tournaments api/tournaments/EVENT api/tournaments/FILE api/players/ID/tournaments t/EVENT
    player/ID index.html main.js styles/base.css ../../pyproject.toml"""
_HEADERS = """Authorization Accept-Encoding If-None-Match Origin X-Forwarded-For Host Content-Length
    Transfer-Encoding Sec-WebSocket-Key"""
_PATIENCE_SECONDS = 120


async def fuzz_paths(dice: random.Random, notes: Notes, ports: Sequence[int], count: int) -> None:
    while notes.sent["paths"] < count:
        # In step with the frames, so that races are asked about in every phase.
        if notes.sent["paths"] > notes.sent["frames"] // 10:
            await asyncio.sleep(0.05)
            continue
        notes.sent["paths"] += 1
        request = _request(dice, notes)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                response = await _exchange(dice.choice(ports), request, dice.random() < 0.02)
        except TimeoutError:
            notes.findings.append(f"no answer to {request!r:.300}")
            continue
        status = response[9:12].decode() or "hung up"
        notes.statuses[status] += 1
        if status in ("500", "503") or b"[build-system]" in response:
            notes.findings.append(f"{status} for {request!r:.300}")


def _request(dice: random.Random, notes: Notes) -> bytes:
    pick = dice.choice
    real = {
        "GAME": pick(("tripeaks", "triple-yukon")),
        "DATE": pick(("today", "2024-02-29")),
        "EVENT": (event := pick(notes.tournaments[-30:])),
        "FILE": event + pick((".csv", ".ics")),
        "ID": pick(notes.ids),
        "CODE": pick(pick((notes.codes[-30:], notes.finished))),
    }

    def maybe_odd(text: str) -> str:
        if dice.random() < 0.75:
            return text
        odd = odd_text(dice, text)
        return odd if dice.random() < 0.1 else quote(odd, errors="surrogatepass")

    route = pick(_ROUTES.split())
    path = "/".join(maybe_odd(real.get(part, part)) for part in route.split("/"))
    fields = dice.sample((("offset", "1"), ("limit", "5"), ("around", real["ID"])), pick((0, 1, 3)))
    query = "&".join(f"{name}={maybe_odd(value)}" for name, value in fields)
    lines = [
        f"{pick(('GET',) * 20 + ('HEAD', 'POST', ''))} /{path}?{query} HTTP/1.1",
        "Host: localhost",
        *(f"{pick(_HEADERS.split())}: {pick(ODD_TEXTS)}" for _ in range(pick((0, 0, 0, 1, 2)))),
    ]
    head = "\r\n".join(lines).encode(errors="surrogatepass")
    request = (spoiled_bytes(dice, head) if dice.random() < 0.1 else head) + b"\r\n\r\n"
    return request * 2 if dice.random() < 0.03 else request


async def _exchange(port: int, request: bytes, hang_up: bool) -> bytes:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with contextlib.closing(writer), contextlib.suppress(ConnectionError):
        writer.write(request)
        if not hang_up:
            return await reader.read()
    return b""
