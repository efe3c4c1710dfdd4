"""Guests: an id, a name, and a token of which only the hash is kept."""

import secrets

from samedeal_protocol.codes import ALPHABET
from samedeal_protocol.errors import Refusal
from samedeal_server.services import parsing
from samedeal_server.services.people import clubs, names, tokens
from samedeal_server.services.rankings import filing
from samedeal_server.store.keyrings import Keyring
from samedeal_server.store.players import Account
from samedeal_server.store.store import Store


async def new_guest(store: Store, name: str) -> tuple[tokens.Holder, str]:
    id = "".join(secrets.choice(ALPHABET.lower()) for _ in range(10))
    token = tokens.new(id)
    account = await store.players.add(Account(id, name, tokens.hashed(token), store.clock.now()))
    return tokens.Holder(account, Keyring(), account.secret_hash), token


async def find(store: Store, text: str) -> Account:
    if account := await store.players.get(parsing.player_id(text)):
        return account
    raise Refusal("unknown_player", "This server knows no player with that id.")


async def rename(store: Store, id: str, text: str, most: int) -> Account:
    name, account = names.read_name(text, most), await find(store, id)
    if account.name_held and name != account.name:
        raise Refusal("name_held", "A moderator chose your name, and it cannot be changed.")
    await store.players.rename(id, name)
    await store.player_news.announce(id)
    return await find(store, id)


async def delete(store: Store, id: str) -> None:
    """Races stay for the others who ran them, with no name on this player's seat."""
    await store.players.set_banned(id, True)  # so that a race closing just now adds no entry
    await filing.file_all(store, id)
    for result in (*await store.results.of(id), *await store.results.all_struck(id)):
        if day := result.ranked_day:
            await store.dailies.forget_attempt(result.variant, day, id)
    await clubs.leave_all(store, id)
    await store.fair_play.dequeue_all(id)
    await store.reports.forget(id)
    await store.actions.forget(id)
    await store.players.delete(id)
    await store.player_news.announce(id)
