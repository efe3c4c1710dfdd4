"""Issues and revokes device tokens and private links."""

import base64
import hmac

from samedeal_protocol.credentials import Arrival, Credential, CredentialList, SignedInDevice
from samedeal_protocol.errors import Refusal
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.people import names, tokens
from samedeal_server.services.people.tokens import Holder
from samedeal_server.store.people.credentials import StoredCredentials, StoredDevice
from samedeal_server.store.store import Store

MOST_DEVICES = 20
MOST_LINKS = 50
_NAME_LENGTH = 60
_ID_LENGTH = 12


def read_device_name(text: str) -> str:
    return names.read_name(text, _NAME_LENGTH)


async def arrive(store: Store, holder: Holder, token: str, name: str, by: Arrival) -> str:
    """The token for a device to keep. A private link's is exchanged for a new device token."""
    id, now = holder.account.id, store.clock.now()
    if (known := holder.device(token)) is None:
        return await tokens.change(store, id, token, lambda it: add_device(it, name, by, now))

    def note(holder: Holder) -> None:
        if device := holder.device(token):
            device.seen = now

    if now - known.seen >= DAY_MS:
        await tokens.change(store, id, token, note)
    return token


def add_device(holder: Holder, name: str, by: Arrival, now: int) -> str:
    """Add a device and return its token. A full list drops the least recently used one."""
    token, devices = tokens.new(holder.account.id), holder.credentials.devices
    if len(devices) >= MOST_DEVICES:
        devices.remove(min(devices, key=lambda each: each.seen))
    devices.append(StoredDevice(hash=tokens.hashed(token), name=name, by=by, since=now, seen=now))
    return token


def sign_out(holder: Holder, id: str) -> None:
    stored = holder.credentials
    stored.devices = [each for each in stored.devices if each.hash[:_ID_LENGTH] != id]


def show_link(holder: Holder, token: str) -> str:
    """A device cannot be told a link of which only the hash is kept. So each has a link of its
    own, worked out from its token, which stays the same until links are replaced."""
    if holder.device(token) is None:
        return token
    digest = hmac.digest(holder.own_hash.encode(), token.encode(), "sha256")
    link = f"{holder.account.id}.{base64.urlsafe_b64encode(digest).decode()[:22]}"
    links = holder.credentials.links
    if tokens.hashed(link) not in links:
        if len(links) >= MOST_LINKS:
            raise Refusal(
                "too_many_credentials",
                "Your private link has been shown on {most} devices. Replace it first.",
                most=MOST_LINKS,
            )
        links.append(tokens.hashed(link))
    return link


def replace_link(holder: Holder, token: str) -> tuple[str, str]:
    """End every link, and sign out the other devices that came in by one. Gives the new link, and
    the asker's token, which is new too if it was a link's."""
    stored, asker, own = holder.credentials, holder.device(token), tokens.new(holder.account.id)
    stored.devices = [each for each in stored.devices if each.by != "link" or each is asker]
    stored.links, holder.own_hash = [], tokens.hashed(own)
    token = token if asker else own
    return show_link(holder, token), token


def listed(stored: StoredCredentials, token: str) -> CredentialList:
    asker = tokens.hashed(token)
    return CredentialList(
        devices=[
            SignedInDevice.model_validate(
                dict(each) | {"id": each.hash[:_ID_LENGTH], "current": each.hash == asker}
            )
            for each in stored.devices
        ],
        passkeys=[Credential.model_validate(dict(each)) for each in stored.passkeys],
        link_shown=bool(stored.links),
    )
