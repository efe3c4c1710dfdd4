"""Which tokens let someone in as a player. A token is ID.SECRET, and only hashes are kept.

A player's own token, made with the player, is a private link. The tokens
of devices, and the links that they have shown, are on the player's credentials.
"""

import asyncio
import hashlib
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from samedeal_protocol.errors import Refusal
from samedeal_server.store.people.credentials import StoredCredentials, StoredDevice
from samedeal_server.store.people.players import Account
from samedeal_server.store.store import Store

T = TypeVar("T")

_TOKEN = re.compile(r"(?:.*#token=)?(([a-z0-9]{10})\.[\w-]{22})", re.ASCII)


@dataclass
class Holder:
    """A player's account and credentials."""

    account: Account
    credentials: StoredCredentials
    own_hash: str

    def admits(self, token: str) -> bool:
        """Whether the token is valid. Open connections check again when their player changes."""
        return hashed(token) in (self.own_hash, *self.credentials.links) or bool(self.device(token))

    def device(self, token: str) -> StoredDevice | None:
        hash = hashed(token)
        return next((each for each in self.credentials.devices if each.hash == hash), None)


def new(id: str) -> str:
    return f"{id}.{secrets.token_urlsafe(16)}"


def hashed(token: str) -> str:
    # 128 random bits need no slow hash, and comparing hashes gives nothing away by its timing.
    return hashlib.sha256(token.partition(".")[2].encode()).hexdigest()


async def holder(store: Store, id: str) -> Holder | None:
    account, stored = await asyncio.gather(store.players.get(id), store.credentials.get(id))
    return Holder(account, stored, account.secret_hash) if account else None


async def authenticate(store: Store, text: str) -> tuple[Holder, str]:
    """The owner of a token, or of a whole private link, and the token."""
    match = _TOKEN.fullmatch(text.strip())
    if match and (found := await holder(store, match[2])) and found.admits(match[1]):
        return found, match[1]
    raise unknown()


async def change(store: Store, id: str, token: str | None, edit: Callable[[Holder], T]) -> T:
    """Edit a player's credentials, retrying on a conflict. A `token` must still be valid."""
    while True:
        found = await holder(store, id)
        if found is None or (token is not None and not found.admits(token)):
            raise unknown()
        result = edit(found)
        if await store.credentials.put(
            id, found.credentials, found.account.secret_hash, found.own_hash
        ):
            await store.player_news.announce(id)
            return result


def unknown() -> Refusal:
    return Refusal("bad_token", "This server knows no player with that token.")
