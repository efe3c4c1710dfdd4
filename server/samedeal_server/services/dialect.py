"""What a client can be shown, by the protocol that it speaks."""

from typing import NamedTuple

from samedeal_protocol import OLDEST_PROTOCOL, PROTOCOL
from samedeal_protocol.errors import Refusal
from samedeal_server import first_release


class Dialect(NamedTuple):
    """A protocol 1 client drops a whole message that holds a game or a kind it does not know."""

    protocol: int = OLDEST_PROTOCOL

    @classmethod
    def of(cls, protocol: int) -> "Dialect":
        if not OLDEST_PROTOCOL <= protocol <= PROTOCOL:
            spoken = f"protocols {OLDEST_PROTOCOL} to {PROTOCOL}"
            raise Refusal("bad_protocol", f"This server speaks {spoken}.")
        return cls(protocol)

    @property
    def is_first(self) -> bool:
        return self.protocol == 1

    def shows(self, variant: str, kind: str = "room") -> bool:
        return not self.is_first or first_release.knows(variant, kind)

    def require(self, variant: str, kind: str = "room") -> None:
        if not self.shows(variant, kind):
            raise upgrade_needed()

    def require_latest(self) -> None:
        if self.is_first:
            raise upgrade_needed()


LATEST = Dialect(PROTOCOL)


def upgrade_needed() -> Refusal:
    return Refusal(
        "upgrade_needed",
        "That needs protocol 2. Upgrade your client, or reload the page.",
    )
