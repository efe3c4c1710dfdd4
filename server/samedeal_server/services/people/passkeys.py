"""Adding a passkey to a player, and getting the player back with one."""

import asyncio

from samedeal_protocol.credentials import SignedIn
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.services.people import credentials, passkey_challenges, tokens
from samedeal_server.services.people.passkey_challenges import Challenge
from samedeal_server.services.people.tokens import Holder
from samedeal_server.store.people.credentials import StoredCredentials, StoredPasskey
from samedeal_server.store.store import Store

MOST_PASSKEYS = 10


async def options_to_add(store: Store, challenge: Challenge, player: Player, site_name: str) -> str:
    """WebAuthn options for a new passkey. Any refusal comes now, before a device saves one."""
    _require_room(stored := await store.credentials.get(player.id))
    return await asyncio.to_thread(
        passkey_challenges.options_to_add, challenge, player, stored.passkeys, site_name
    )


async def options_to_use(challenge: Challenge) -> str:
    return await asyncio.to_thread(passkey_challenges.options_to_use, challenge)


async def add(store: Store, id: str, token: str, challenge: Challenge, credential: str) -> None:
    now = store.clock.now()
    passkey = await asyncio.to_thread(
        passkey_challenges.made, challenge, credential, "Passkey", now
    )

    def keep(holder: Holder) -> None:
        remove(holder, passkey.id)
        _require_room(holder.credentials)
        if device := holder.device(token):
            passkey.name = device.name
        holder.credentials.passkeys.append(passkey)

    await tokens.change(store, id, token, keep)


def remove(holder: Holder, id: str) -> None:
    holder.credentials.passkeys = [each for each in holder.credentials.passkeys if each.id != id]


async def use(store: Store, challenge: Challenge, credential: str, device: str) -> SignedIn:
    id, passkey_id = await asyncio.to_thread(passkey_challenges.claimed, credential)
    passkey = _find(
        await store.credentials.get(id) if id.isalnum() else StoredCredentials(), passkey_id
    )
    count = await asyncio.to_thread(passkey_challenges.signed, challenge, credential, passkey)

    def let_in(holder: Holder) -> SignedIn:
        used, now = _find(holder.credentials, passkey_id), store.clock.now()
        used.count, used.seen = max(count, used.count), now
        token = credentials.add_device(holder, device, "passkey", now)
        return SignedIn(player=holder.account.own, token=token)

    return await tokens.change(store, id, None, let_in)


def _find(stored: StoredCredentials, id: str) -> StoredPasskey:
    for passkey in stored.passkeys:
        if passkey.id == id:
            return passkey
    raise Refusal("bad_passkey", "That passkey was removed, or its player was deleted.")


def _require_room(stored: StoredCredentials) -> None:
    if len(stored.passkeys) >= MOST_PASSKEYS:
        raise Refusal(
            "too_many_credentials",
            "You can have {most} passkeys. Remove one first.",
            most=MOST_PASSKEYS,
        )
