"""Reads a line of text that an operator gives for players to see."""

import unicodedata

import click


def one_line(typed: str, longest: int, may_be_blank: bool = False) -> str:
    text = " ".join(typed.split())
    if not (text or may_be_blank):
        raise click.BadParameter("It is blank.")
    if len(text) > longest:
        raise click.BadParameter(f"It has more than {longest} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise click.BadParameter("It holds a control character, or is not UTF-8.")
    return text
