"""A game and a seed on the command line, read as people type them."""

from collections.abc import Sequence

import click

from samedeal_server.games import BadSeed, UnknownVariant, Variant, parse_seed, variant_named


def game_and_seed(words: Sequence[str]) -> tuple[Variant, int]:
    """Read `triple-yukon 42`, or `Triple Yukon 1 234` typed without quotes."""
    first_digit = next((i for i, word in enumerate(words) if _starts_a_seed(word)), len(words))
    split = max(1, min(first_digit, len(words) - 1))
    # A name may end in a digit. The longest name wins, unless a "#" says where the seed starts.
    for end in range(split + 1, len(words)):
        if names_a_game(name := " ".join(words[:end])) and "#" not in name:
            split = end
    seeded = split < len(words) and names_a_game(" ".join(words[:split]))
    if not seeded and names_a_game(" ".join(words)):
        raise click.UsageError("Give a seed after the game, as in: tripeaks 42")
    try:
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
