"""A game and a seed on the command line, read as people type them."""

from collections.abc import Sequence

import click

from samedeal_server.rules import BadSeed, UnknownVariant, Variant, parse_seed, variant_named


def game_and_seed(words: Sequence[str]) -> tuple[Variant, int]:
    """Read `triple-yukon 42`, or `Triple Yukon 1 234` typed without quotes."""
    first_digit = next((i for i, word in enumerate(words) if _starts_a_seed(word)), len(words))
    split = max(1, min(first_digit, len(words) - 1))
    try:
        if names_a_game(" ".join(words)):
            raise click.UsageError("Give a seed after the game, as in: tripeaks 42")
        return variant_named(" ".join(words[:split])), parse_seed(" ".join(words[split:]))
    except (UnknownVariant, BadSeed) as error:
        raise click.UsageError(str(error)) from None


def _starts_a_seed(word: str) -> bool:
    return word.startswith("#") or word[:1].isdigit()


def names_a_game(text: str) -> bool:
    try:
        variant_named(text)
    except UnknownVariant:
        return False
    return True
