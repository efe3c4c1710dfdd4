"""Reads a key of a non-Latin layout as the Latin letter in the same place.

A terminal tells only which character was typed, so each layout is listed.
"""

import unicodedata

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = {  # a space where the key types no letter of its own
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Greek": " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Arabic": "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
    "Hebrew": "  קראטוןםפשדגכעיחלךזסבהנמצ",
}
_LATIN = {
    letter: latin
    for letters in _LAYOUTS.values()
    for letter, latin in zip(letters, _QWERTY, strict=True)
    if letter != " "
}


def latin_key(key: str) -> str:
    """Takes and gives Textual's name for a key, such as "d" or "ctrl+q"."""
    modifiers, plus, last = key.rpartition("+")
    if last == "arabic_question_mark":
        return "question_mark"
    if len(last) == 1 and last.isdecimal():
        last = str(unicodedata.decimal(last))
    return modifiers + plus + _LATIN.get(last.lower(), last)
