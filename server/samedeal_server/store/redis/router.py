"""Sends each command to its node of a cluster, and follows redirections, keeping a key's order."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from redis.exceptions import AskError, MovedError, TryAgainError

from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.redis.batcher import OnReply
from samedeal_server.store.redis.cluster import Cluster
from samedeal_server.store.redis.script import Command, with_source

_MOST_REDIRECTIONS = 16
_TRY_AGAIN_SECONDS = 0.05


class _Call(NamedTuple):
    number: int  # in the order given
    command: Command
    on_reply: OnReply


@dataclass(slots=True)
class _Route:
    """Where a key's unanswered commands went. If its slot moves, later ones must not overtake."""

    key: str | bytes
    node: str
    unanswered: int = 0
    hops: int = 0
    redirected: list[_Call] = field(default_factory=list)  # these have not run
    redirection: AskError | TryAgainError | None = None  # the latest
    waiting: list[_Call] = field(default_factory=list)


class Router:
    """A key's redirected commands go on together, since two paths could differ in length."""

    def __init__(
        self,
        cluster: Cluster,
        submit_to: Callable[[str, Command, OnReply, bool], None],
        withdraw: Callable[[str, Callable[[Command], bool]], list[OnReply]],
    ) -> None:
        self._cluster, self._submit_to, self._withdraw = cluster, submit_to, withdraw
        self._routes: dict[str | bytes, _Route] = {}
        self._numbers = count()

    def submit(self, command: Command, on_reply: OnReply, at_once: bool) -> None:
        key, call = _key_of(command), _Call(next(self._numbers), command, on_reply)
        node = self._cluster.node_of(key)
        route = self._routes.setdefault(key, _Route(key, node))
        if route.waiting or route.redirection or route.node != node:
            route.waiting.append(call)
        else:
            route.unanswered += 1
            self._submit_to(node, command, partial(self._hear, route, call), at_once)

    def _hear(self, route: _Route, call: _Call, reply: Any) -> None:
        error = reply.__cause__ if isinstance(reply, StoreUnavailable) else None
        if error:
            self._cluster.doubt()
        if route.hops == _MOST_REDIRECTIONS or not isinstance(error, AskError | TryAgainError):
            self._count_answer(route)
            call.on_reply(reply)
            return
        route.redirected.append(call)
        route.redirection = error
        if len(route.redirected) == 1:
            # The node may have the slot by its next batch, so those yet to be sent come along.
            for hear in self._withdraw(route.node, lambda each: _key_of(each) == route.key):
                hear(reply)
        self._count_answer(route)

    def _count_answer(self, route: _Route) -> None:
        route.unanswered -= 1
        if route.unanswered:
            return
        if not route.redirected:
            del self._routes[route.key]
            for call in route.waiting:
                self.submit(call.command, call.on_reply, True)
        elif isinstance(route.redirection, TryAgainError):  # only some of its keys have moved
            asyncio.get_running_loop().call_later(_TRY_AGAIN_SECONDS, self._send_again, route)
        else:
            self._send_again(route)

    def _send_again(self, route: _Route) -> None:
        error, calls = route.redirection, sorted(route.redirected)
        route.redirected, route.unanswered = [], len(calls)
        route.hops += 1
        if isinstance(error, AskError):  # which includes MOVED
            route.node = f"{error.host or route.node.rpartition(':')[0]}:{error.port}"
        for call in calls:
            if not isinstance(error, MovedError):
                self._submit_to(route.node, ("ASKING",), lambda _: None, True)
            hear = partial(self._hear, route, call)
            self._submit_to(route.node, with_source(call.command), hear, True)


def _key_of(command: Command) -> str | bytes:
    """A command's first key. Any node can run a command that has none."""
    keys = command[3:] if command[0] == "EVALSHA" else command[1:]
    return keys[0] if keys and not isinstance(keys[0], int) else ""
