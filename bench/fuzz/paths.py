"""HTTP requests with odd paths, queries and headers, and some that are hardly HTTP."""

import asyncio
import contextlib
import random
import re
from collections.abc import Sequence
from urllib.parse import quote

from bench.fuzz.mutation import ODD_TEXTS, odd_text, spoiled_bytes
from bench.fuzz.notes import Notes
from harness.passkeys import ORIGIN
from samedeal_server.games import VARIANTS

# A word in capitals stands for something real.
_ROUTES = """api/daily/GAME/DATE api/weekly/GAME/DATE api/monthly/GAME/DATE api/daily/GAME/DATE.csv
    api/ladder/GAME api/ladder/GAME.csv api/live api/queues api/today api/clubs/CLUB api/me
    api/players/ID api/players/ID/tournaments api/replays/CODE api/replays/CODE/frames
    api/ghosts/CODE/ID api/tournaments api/tournaments/EVENT api/tournaments/EVENT.csv
    api/tournaments/EVENT.ics embed/daily/GAME/DATE embed/weekly/GAME/DATE embed/monthly/GAME/DATE
    embed/ladder/GAME embed/ladder/GAME.csv embed/tournament/EVENT healthz metrics release origin ws
    r/CODE watch/CODE replay/CODE ghost/CODE ghost/CODE/ID daily/GAME solo/GAME/1 t/EVENT
    stage/EVENT club/CLUB invite/CLUB player/ID index.html main.js styles/base.css
    v/RELEASE/main.js ../../pyproject.toml api api/openapi.json api/games api/invites/CLUB cookie
    api/weekly/GAME/DATE.csv api/monthly/GAME/DATE.csv api/players/ID/replays.ndjson embed
    api/usage api/usage.csv privacy manifest.webmanifest"""
ROUTES = _ROUTES.split()
QUERY = {
    "offset": "1",
    "limit": "5",
    "days": "7",
    "lang": "de",
    "around": "ID",
    "club": "CLUB",
    "field": "people",
    "variant": "GAME",
    "theme": "dark",
    "site": ORIGIN,
}
_HEADERS = """Authorization Accept-Encoding If-None-Match Origin X-Forwarded-For X-Forwarded-Proto
    Host Cookie Content-Length Transfer-Encoding Sec-WebSocket-Key"""
_PATIENCE_SECONDS = 120


async def fuzz_paths(dice: random.Random, notes: Notes, ports: Sequence[int], count: int) -> None:
    while notes.sent["paths"] < count:
        # In step with the frames, so that races are asked about in every phase.
        if notes.sent["paths"] > notes.sent["frames"] // 10:
            await asyncio.sleep(0.05)
            continue
        notes.sent["paths"] += 1
        route = dice.choice(ROUTES)
        request = _request(dice, notes, route)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                response = await _exchange(dice.choice(ports), request, dice.random() < 0.02)
        except TimeoutError:
            notes.findings.append(f"no answer to {request!r:.300}")
            continue
        status = response[9:12].decode() or "hung up"
        notes.statuses[status] += 1
        notes.served[route] += status.startswith("2")
        if status in ("500", "503") or b"[build-system]" in response:
            notes.findings.append(f"{status} for {request!r:.300}")


def _request(dice: random.Random, notes: Notes, route: str) -> bytes:
    pick = dice.choice
    real = {
        "GAME": pick(("tripeaks", pick([*VARIANTS]))),
        "DATE": pick(("today", "today", "2024-02-29")),
        "EVENT": pick(notes.tournaments[-30:]),
        "CLUB": pick(notes.clubs[-10:]),
        "ID": pick(notes.ids[-100:]),
        "CODE": pick(pick((notes.codes[-30:], notes.finished))),
        "RELEASE": notes.release,
    }

    def maybe_odd(text: str) -> str:
        text = re.sub("[A-Z]+", lambda word: real[word[0]], text)
        if dice.random() < 0.8:
            return text
        odd = odd_text(dice, text)
        return odd if dice.random() < 0.1 else quote(odd, errors="surrogatepass")

    path = "/".join(map(maybe_odd, route.split("/")))
    fields = dice.sample([*QUERY.items()], pick((0, 1, 3)))
    query = "&".join(f"{name}={maybe_odd(value)}" for name, value in fields)
    if route == "origin":
        query = maybe_odd(ORIGIN)
    lines = [
        f"{pick(('GET',) * 20 + ('HEAD', 'POST', ''))} /{path}?{query} HTTP/1.1",
        "Host: localhost",
        "Connection: close",
        *[f"Authorization: Bearer {pick(notes.tokens[-10:])}"] * (dice.random() < 0.3),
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
