"""What a player is told about the ways into their account. No list holds a secret."""

from typing import Literal, TypeAlias

from samedeal_protocol.base import Model, Open
from samedeal_protocol.races import Player

# How a device came in: it made the player, or it had a private link or a passkey.
Arrival: TypeAlias = Literal["first", "link", "passkey"]


class Credential(Model):
    id: str
    name: str  # of the device, or of the one that added the passkey
    since: int
    seen: int  # when it was last used; for a device, to within a day


class SignedInDevice(Credential):
    by: Open[Arrival]
    current: bool  # it is the one that asked


class CredentialList(Model):
    devices: list[SignedInDevice]
    passkeys: list[Credential]
    link_shown: bool  # a device has asked for a private link that still works


class Credentials(CredentialList):
    type: Literal["credentials"] = "credentials"


class PrivateLink(Model):
    type: Literal["private_link"] = "private_link"
    token: str


class PasskeyOptions(Model):
    type: Literal["passkey_options"] = "passkey_options"
    options: str  # WebAuthn's options for creating or for getting a credential, as JSON


class SignedIn(Model):
    """A passkey was accepted. The connection stays as it is until it says hello with the token."""

    type: Literal["signed_in"] = "signed_in"
    player: Player
    token: str
