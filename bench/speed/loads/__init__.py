"""What could hold up other people's races, each measured alone and then all at once."""

from collections.abc import Callable, Coroutine
from functools import partial

from bench.speed.figures import Findings
from bench.speed.loads import (
    abandoned,
    bots,
    daily,
    dead_link,
    ghosts,
    inbox,
    pages,
    profiles,
    queue,
    reads,
    replays,
    stalls,
)
from bench.speed.loads.stage import alone
from bench.speed.plan import Plan

LOADS: dict[str, Callable[[Plan], Coroutine[None, None, Findings]]] = {
    "replays": partial(alone, replays.prepare),
    "profiles": profiles.measure,
    "daily": partial(alone, daily.prepare),
    "abandoned": partial(alone, abandoned.prepare),
    "queue": queue.measure,
    "ghosts": ghosts.measure,
    "bots": partial(alone, bots.prepare),
    "dead-link": partial(alone, dead_link.prepare),
    "pages": pages.measure,
    "reads": partial(alone, reads.prepare),
    "stalls": stalls.measure,
    "inbox": partial(alone, inbox.prepare),
}
