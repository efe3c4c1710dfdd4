"""The Redis-compatible server that Samedeal runs for itself when it is given none."""

from samedeal_server.store.private.engine import Engine, find_engine
from samedeal_server.store.private.server import PrivateStore

__all__ = ["Engine", "PrivateStore", "find_engine"]
