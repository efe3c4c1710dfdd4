"""Marks the results and tournament records that came from listed rooms and tournaments.

Without the mark they are private, so this only gives a public profile back what belongs on it.
"""

import json
from typing import Any

from samedeal_server.store.migrations import walk
from samedeal_server.store.races.deflation import inflate
from samedeal_server.store.redis.link import Link

# Columns of a stored result, and of a tournament record. A row may end before its last ones.
_KIND, _TOURNAMENT, _RESULT_LISTED = 2, 14, 15
_RECORD_LISTED = 10


async def migrate(link: Link) -> None:
    await walk.each_key(link, "sd:player:{*}", _mark_player)


async def _mark_player(link: Link, player: str) -> None:
    listed, records = set[str](), f"{player}:tournaments"
    async for code, text in walk.fields(link, records):
        if await _is_listed_tournament(link, code.decode()):
            listed.add(code.decode())
            await walk.replace(link, records, code, text, _marked(text, _RECORD_LISTED))
    for results in f"{player}:results", f"{player}:struck":
        async for code, text in walk.fields(link, results):
            row = _columns(text or b"[]", _RESULT_LISTED)
            if row[_TOURNAMENT] in listed or (
                row[_KIND] in ("room", "solo") and await _is_listed_race(link, code.decode())
            ):
                await walk.replace(link, results, code, text, _marked(text, _RESULT_LISTED))
    await link.call("UNLINK", f"{player}:summary")  # it is made again when it is next needed


def _columns(text: bytes, count: int) -> list[Any]:
    return [*json.loads(text), *[None] * count][:count]


def _marked(text: bytes, column: int) -> bytes:
    row = [*_columns(text, column), True]
    return json.dumps(row, ensure_ascii=False, separators=(",", ":")).encode()


async def _is_listed_tournament(link: Link, code: str) -> bool:
    announced = await link.call("HGET", f"sd:tournament:{{{code}}}", 1)
    return bool(announced and json.loads(announced.split(b" ", 2)[2])["options"].get("listed"))


async def _is_listed_race(link: Link, code: str) -> bool:
    key = f"sd:race:{code}"
    if record := await link.call("HGET", key, "record"):
        lines = inflate(record).split(b"\n")
    else:
        lines = [line async for _, line in walk.lines(link, key)]
    entries = (line.split(b" ", 2) for line in lines)
    rules = [json.loads(text)["rules"] for _, kind, text in entries if kind == b"opened"]
    return bool(rules and rules[-1].get("listed"))
