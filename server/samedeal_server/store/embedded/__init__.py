"""The Redis-compatible server that Samedeal runs for itself when it is given none."""

from samedeal_server.store.embedded.engine import Engine, find_engine
from samedeal_server.store.embedded.server import EmbeddedStore

__all__ = ["EmbeddedStore", "Engine", "find_engine"]
