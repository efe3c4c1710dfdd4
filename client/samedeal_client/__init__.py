"""The Python client and the terminal client. They hold no rules and know only the protocol."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from samedeal_client.api import Api
    from samedeal_client.client import Client
    from samedeal_client.errors import Interrupted, Unreachable
    from samedeal_client.events import Connection, Event
    from samedeal_client.race import Race
    from samedeal_protocol.errors import Refusal

__all__ = ["Api", "Client", "Connection", "Event", "Interrupted", "Race", "Refusal", "Unreachable"]

_HOMES = {
    "Api": "samedeal_client.api",
    "Client": "samedeal_client.client",
    "Connection": "samedeal_client.events",
    "Event": "samedeal_client.events",
    "Interrupted": "samedeal_client.errors",
    "Race": "samedeal_client.race",
    "Refusal": "samedeal_protocol.errors",
    "Unreachable": "samedeal_client.errors",
}


def __getattr__(name: str) -> Any:
    # `samedeal --help` imports this package, and should not wait for pydantic and websockets.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
