"""Sends each command to its node of a cluster, and follows redirections, keeping a key's order."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from redis.exceptions import AskError, MovedError, TryAgainError

from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.batcher import OnReply
from samedeal_server.store.redis.cluster import Cluster
from samedeal_server.store.redis.script import Command, with_source

_MOST_REDIRECTIONS = 16
_TRY_AGAIN_SECONDS = 0.05


@dataclass(slots=True)
class _Route:
    """Where a key's unanswered commands went. If its slot moves, later ones must not overtake."""

    node: str
    unanswered: int = 0
    waiting: list[tuple[Command, OnReply]] = field(default_factory=list)


class Router:
    def __init__(
        self, cluster: Cluster, submit_to: Callable[[str, Command, OnReply, bool], None]
    ) -> None:
        self._cluster, self._submit_to = cluster, submit_to
        self._routes: dict[str | bytes, _Route] = {}

    def submit(self, command: Command, on_reply: OnReply, at_once: bool) -> None:
        key = _key_of(command)
        node = self._cluster.node_of(key)
        route = self._routes.setdefault(key, _Route(node))
        if route.waiting or route.node != node:
            route.waiting.append((command, on_reply))
        else:
            route.unanswered += 1
            self._submit_to(node, command, partial(self._hear, node, command, on_reply, 0), at_once)

    def _hear(self, node: str, command: Command, on_reply: OnReply, hops: int, reply: Any) -> None:
        """Handle a node's reply, following a redirection: a redirected command has not run."""
        error = reply.__cause__ if isinstance(reply, StoreUnavailable) else None
        if error:
            self._cluster.doubt()
        if hops == _MOST_REDIRECTIONS or not isinstance(error, AskError | TryAgainError):
            self._finish(_key_of(command))
            on_reply(reply)
            return
        if isinstance(error, AskError):  # which includes MOVED
            node = f"{error.host or node.rpartition(':')[0]}:{error.port}"
        hear = partial(self._hear, node, command, on_reply, hops + 1)
        if isinstance(error, TryAgainError):  # a migration has moved only some of its keys
            again = partial(self._submit_to, node, command, hear, True)
            asyncio.get_running_loop().call_later(_TRY_AGAIN_SECONDS, again)
            return
        if not isinstance(error, MovedError):
            self._submit_to(node, ("ASKING",), lambda _: None, True)
        self._submit_to(node, with_source(command), hear, True)

    def _finish(self, key: str | bytes) -> None:
        route = self._routes[key]
        route.unanswered -= 1
        if not route.unanswered:
            del self._routes[key]
            for command, on_reply in route.waiting:
                self.submit(command, on_reply, True)


def _key_of(command: Command) -> str | bytes:
    """A command's first key. Any node can run a command that has none."""
    keys = command[3:] if command[0] == "EVALSHA" else command[1:]
    return keys[0] if keys and not isinstance(keys[0], int) else ""
