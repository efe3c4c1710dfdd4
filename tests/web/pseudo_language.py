"""English with long words and no plain letters, so that text which missed translation shows."""

import re
import string

from scripts import messages

# It stands in for Japanese, whose dates and lists have no Latin letters either.
LOCALE = "ja-JP"
_MARKED = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)


def pseudo(text):
    """Each word is a third longer, as German's are. Placeholders are kept."""
    return re.sub(r"\{\w+\}|[A-Za-z]+", lambda found: _lengthened(found[0]), text)


def _lengthened(word):
    return word if word[0] == "{" else (word + "e" * round(len(word) / 3)).translate(_MARKED)


def catalogue():
    return {key: pseudo(key.split("##")[0]) for key in messages.english()}
