"""Splits the terms in each race's `opened` entries into its rules, its deal and its origin."""

import json
import zlib
from typing import Any

from samedeal_server.store.migrations import walk
from samedeal_server.store.races.deflation import inflate
from samedeal_server.store.redis.link import Link

_RULES = "variant", "seats", "time_limit_ms", "undo", "hints", "sealed", "listed"
_DEAL = "seed", "difficulty", "seed_chosen", "difficulty_chosen", "opens", "shared_by"


async def migrate(link: Link) -> None:
    await walk.each_key(link, "sd:race:*", _rewrite_race)


async def _rewrite_race(link: Link, key: str) -> None:
    if record := await link.call("HGET", key, "record"):
        lines = map(_rewritten, inflate(record).split(b"\n"))
        await walk.replace(link, key, "record", record, zlib.compress(b"\n".join(lines)))
    else:
        async for seq, line in walk.lines(link, key):
            await walk.replace(link, key, seq, line, _rewritten(line))


def _rewritten(line: bytes) -> bytes:
    at, kind, text = line.split(b" ", 2)
    if kind != b"opened" or (terms := json.loads(text).get("terms")) is None:
        return line
    opened = {
        "rules": _pick(terms, *_RULES),
        "deal": _pick(terms, *_DEAL),
        "origin": _origin(terms),
        "expires": terms["expires"],
    }
    return b"%s opened %s" % (at, json.dumps(opened, separators=(",", ":")).encode())


def _origin(terms: dict[str, Any]) -> dict[str, Any]:
    room = _pick(terms, "invited", "invited_until")
    match terms["kind"]:
        case "room" if terms.get("score"):
            first = {"room": room} if terms.get("hosted") else {}
            later = _pick(terms, "previous", break_ends="starts_by")
            return {"tag": "match", "score": terms["score"]} | first | later
        case "room":
            return {"tag": "room"} | room
        case "daily" | "practice" as tag:
            return {"tag": tag} | _pick(terms, "date", "carries_on")
        case "ghost":
            return {"tag": "ghost", "source": terms["ghost_of"]}
        case "tournament":
            return {"tag": "round", "tournament": terms["tournament"], "number": terms["round"]}
        case solo_or_quick:
            return {"tag": solo_or_quick}


def _pick(terms: dict[str, Any], *names: str, **renamed: str) -> dict[str, Any]:
    """Those of the terms that are stored. One at its default is not, before or after."""
    sources = {name: name for name in names} | renamed
    return {name: terms[source] for name, source in sources.items() if source in terms}
