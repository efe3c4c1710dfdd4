"""What a client tells its listeners."""

from dataclasses import dataclass
from typing import TypeAlias

from samedeal_protocol.replies import AnyReply


@dataclass(frozen=True)
class Connection:
    """The event of losing the connection, or of being back where one was."""

    online: bool


Event: TypeAlias = AnyReply | Connection
