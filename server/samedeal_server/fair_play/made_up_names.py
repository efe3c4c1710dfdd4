"""Pleasant names, for new guests and in place of names that strangers are not shown."""

import hashlib

_MOODS = """Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Eager Fleet Gentle Glad Golden
    Hardy Jolly Keen Lively Lucky Mellow Merry Nimble Plucky Quiet Rosy Silver Snug Spry Steady
    Sunny Swift Witty"""
_ANIMALS = """Badger Beaver Bison Crane Dolphin Falcon Finch Fox Gecko Hare Heron Ibex Koala Lark
    Lemur Lynx Marten Newt Otter Owl Panda Plover Puffin Quail Robin Seal Stoat Swan Tapir Tern
    Walrus Wren"""


def made_up_name(seed: str) -> str:
    """The same for the same seed, on every server."""
    moods, animals, dice = _MOODS.split(), _ANIMALS.split(), hashlib.sha256(seed.encode()).digest()
    return f"{moods[dice[0] % len(moods)]} {animals[dice[1] % len(animals)]}"
