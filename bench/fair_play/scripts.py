"""The simulated scripts: what each plays, and how long it pauses before each move."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple


class Script(NamedTuple):
    pause_ms: Callable[[int, Random], float] = lambda n, dice: 0  # before move `n`
    waits: bool = False  # for 5 to 120 s, before it begins
    plays: Literal["to win", "peeking", "peeking first", "a little"] = "to win"


SCRIPTS = {
    "full speed": Script(),
    "wait, then full speed": Script(waits=True),
    "peek by undo": Script(plays="peeking"),
    "stock peek": Script(plays="peeking first"),
    "stop early": Script(plays="a little"),
    "550 ms every fifth move, else 20": Script(lambda n, dice: 20 if n % 5 else 550),
    "300 ms every third move, else 20": Script(lambda n, dice: 20 if n % 3 else 300),
    "steady 100 ms": Script(lambda n, dice: 100),
    "steady 210 ms": Script(lambda n, dice: 210),
    "steady 500 ms": Script(lambda n, dice: 500),
    "steady 2 s": Script(lambda n, dice: 2000),
    "wait, then steady 350 ms": Script(lambda n, dice: 350, waits=True),
    "random 200 to 300 ms": Script(lambda n, dice: dice.uniform(200, 300)),
    "random 600 to 900 ms": Script(lambda n, dice: dice.uniform(600, 900)),
}
# These are measured to show where the judge stops. They have no target.
BEYOND_REACH = {
    "400 ms, resting 3 s every 20 moves": Script(lambda n, dice: 400 if n % 20 else 3000),
    "random 100 to 500 ms": Script(lambda n, dice: dice.uniform(100, 500)),
    "random 300 to 1,500 ms": Script(lambda n, dice: dice.uniform(300, 1500)),
}
