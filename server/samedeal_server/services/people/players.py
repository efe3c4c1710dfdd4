"""Guests: an id, a name, and a token of which only the hash is kept."""

from samedeal_protocol.codes import random_code
from samedeal_protocol.errors import Refusal
from samedeal_server.services import parsing
from samedeal_server.services.people import names, tokens, visitors
from samedeal_server.store.people.credentials import StoredCredentials
from samedeal_server.store.people.players import Account
from samedeal_server.store.store import Store


async def new_guest(store: Store, name: str, is_visitor: bool) -> tuple[tokens.Holder, str]:
    id, now = random_code(10).lower(), store.clock.now()
    token, expires = tokens.new(id), now + visitors.KEPT_MS if is_visitor else None
    if expires:
        await store.visitors.add(id, expires)  # first, so that no crash leaves one unlisted
    account = await store.players.add(Account(id, name, tokens.hashed(token), now, expires=expires))
    return tokens.Holder(account, StoredCredentials(), account.secret_hash), token


async def find(store: Store, text: str) -> Account:
    if account := await store.players.get(parsing.player_id(text)):
        return account
    raise _unknown()


async def find_shown(store: Store, text: str, asker: Account | None = None) -> Account:
    """The player whose page is asked for. A visitor's shows to nobody else."""
    account = await find(store, text)
    if account.expires and not (asker and asker.id == account.id):
        raise _unknown()
    return account


async def rename(store: Store, id: str, text: str, most: int) -> Account:
    name, account = names.read_name(text, most), await find(store, id)
    if account.name_held and name != account.name:
        raise Refusal("name_held", "A moderator chose your name, and it cannot be changed.")
    await store.players.rename(id, name)
    await store.player_news.announce(id)
    return await find(store, id)


async def refusal_to_reach(store: Store, id: str, other: str) -> Refusal | None:
    """Why the player may neither challenge `other` nor ask to be their friend."""
    if id == other:
        return Refusal("not_allowed", "That player is you.")
    if not await store.players.is_ranked(id):
        return Refusal("banned", "While you are banned, you cannot challenge or add friends.")
    if await store.blocks.has(id, other):
        return Refusal("not_allowed", "You have blocked this player. Unblock them first.")
    return None


def banned() -> Refusal:
    return Refusal(
        "banned", "You are banned from public play. You can still play alone or with friends."
    )


def _unknown() -> Refusal:
    return Refusal("unknown_player", "This server knows no player with that id.")
