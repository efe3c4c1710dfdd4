"""The codes of races and tournaments: six characters that are easy to read aloud."""

import re
import secrets
import unicodedata

from samedeal_protocol.errors import Refusal

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L
LENGTH = 6

_IN_LINK = re.compile(
    r"/(?:r|t|tournaments|stage|watch|replay|replays|ghost)/([^/?#\s]+)", re.IGNORECASE
)
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")


def random_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def parse_code(text: str) -> str:
    """Read a code as people type it: " k7-qx m2 ", or a whole link."""
    text = unicodedata.normalize("NFKC", text)
    link = _IN_LINK.search(text)
    code = "".join(filter(str.isalnum, link[1] if link else text)).upper()
    if not _CODE.fullmatch(code):
        raise Refusal(
            "unknown_code",
            "That is not a race code. A code is six letters and digits, without 0, O, 1, I or L.",
        )
    return code
