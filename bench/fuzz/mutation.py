"""Ways to spoil a value, a JSON document and a run of bytes."""

import json
import random
from collections.abc import Iterator
from typing import Any

ODD_TEXTS = (
    *("", " ", "\t\n", "\0", "\x1b[2J", "\u202e", "\u200b", "\ud800", "\ufeff", "\u2028", "\x85"),
    *("李", "🂡", "Zoë", "ß", "İ", "ﷺ", "４２", "٣", "²", "½", "e\u0301" * 20, "JD", "x" * 300),
    *("-1", "0", "1e9", "0x10", "1_0", "#0042", "1,234", str(2**128), "9" * 400, "NaN", "null"),
    *("%", "%00", "%s", "{}", "{0}", "*", "\\", '"', "..", "../..", "<b>", "=1+1", "a b\r\nc"),
    *("today", "2000-01-01", "2024-02-30", "9999-12-31", "0000-00-00", "bot-1", "ghost-", "undo"),
    *("p-1", "p99", "t99-f", "t0.999-t1", "t0.0-t0", "fZZ-t1", "t٣-f", "d\n", "p1 d", "collect"),
)
_ODD_NUMBERS = (0, -1, 1, 8, 9, 2**31, 2**53, 2**63, -(2**64), 10**40, 0.5, 1e308, float("nan"))
_ODD_VALUES: tuple[Any, ...] = (None, True, False, [], {}, [[]], [None], {"type": "move"})


def odd_value(dice: random.Random, like: object) -> Any:
    """Mostly of the same type, which gets past a parser."""
    if dice.random() < 0.3:
        return dice.choice((*_ODD_VALUES, *_ODD_NUMBERS, *ODD_TEXTS[:12]))
    if isinstance(like, str):
        return odd_text(dice, like)
    if isinstance(like, bool):
        return not like
    if isinstance(like, int):
        return dice.choice((like + 1, like - 1, -like, dice.choice(_ODD_NUMBERS)))
    if isinstance(like, list):
        return dice.choice((like * 2, like[::-1], like[1:], like[:-1], like[:1] * 9))
    return dice.choice(_ODD_VALUES)


def odd_text(dice: random.Random, like: str) -> str:
    odd, at = dice.choice(ODD_TEXTS), dice.randint(0, len(like))
    return dice.choice((odd, odd, like[:at] + odd + like[at:], like[:at], like.swapcase()))


def spoiled_json(dice: random.Random, text: str) -> str:
    """The document with a value or two changed, dropped, or copied from elsewhere in it."""
    document = json.loads(text)
    for _ in range(dice.choice((1, 1, 2))):
        if not (places := [*_places(document)]):
            break
        # By depth first, or a long list of moves would draw every change to itself.
        depth = dice.choice(sorted({depth for depth, _, _ in places}))
        level = [(holder, key) for at, holder, key in places if at == depth]
        (holder, key), (other, other_key) = dice.choice(level), dice.choice(level)
        roll = dice.random()
        if roll < 0.1:
            del holder[key]
        elif roll < 0.25:
            holder[key] = other[other_key]
        else:
            holder[key] = odd_value(dice, holder[key])
        document = json.loads(json.dumps(document))  # so that no two places share a value
    return json.dumps(document)


def spoiled_bytes(dice: random.Random, data: bytes) -> bytes:
    at, noise = dice.randint(0, len(data)), dice.randbytes(dice.randint(1, 8))
    filler = dice.choice((b"[", b'{"a":', b'"', b"\\", b"9", b" ")) * dice.choice((1, 9, 600))
    head, tail = data[:at], data[at:]
    return dice.choice(
        (head, tail, data * 2, noise, head + noise + tail[len(noise) :], head + filler + tail)
    )


def _places(value: Any, depth: int = 0) -> Iterator[tuple[int, Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield depth, value, key
            yield from _places(value[key], depth + 1)
