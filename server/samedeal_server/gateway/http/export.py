"""Everything that is kept about a player, as one JSON file."""

import asyncio
from collections.abc import Sequence

from samedeal_protocol.api import Export, Placing
from samedeal_protocol.base import Model
from samedeal_server.gateway.http.assets import JSON, Body
from samedeal_server.services.moderation import blocks, reports
from samedeal_server.services.people import clubs, credentials, profiles, tokens
from samedeal_server.services.services import Services

_LONG_LISTS = ("history", "rivals", "ghost_tries")
_AT_ONCE = 250  # items, in each turn of the event loop


async def of(services: Services, token: str) -> Body:
    export = await _gathered(services, token)
    parts = [export.model_dump_json(exclude={*_LONG_LISTS}).encode().removesuffix(b"}")]
    for name in _LONG_LISTS:
        parts += f',"{name}":['.encode(), await _encoded(getattr(export, name)), b"]"
    return await asyncio.to_thread(Body(b"".join([*parts, b"}"]), JSON).prepared)


async def _encoded(items: Sequence[Model]) -> bytes:
    encoded: list[bytes] = []
    for first in range(0, len(items), _AT_ONCE):
        encoded += (each.encode() for each in items[first : first + _AT_ONCE])
        await asyncio.sleep(0)
    return b",".join(encoded)


async def _gathered(services: Services, token: str) -> Export:
    holder, token = await tokens.authenticate(services.store, token)
    account = holder.account
    store, id = services.store, account.id
    history = await services.histories.whole(id)
    profile = await profiles.profile(store, history, "owner", account, 0, None)
    profile.name = account.name
    return Export(
        **dict(profile),
        shown_as=account.shown_as,
        name_held=account.name_held,
        banned=account.banned,
        moderator=account.moderator,
        blocks=await blocks.of(store, id),
        reports=await reports.made_by(store, id),
        actions=[each.anonymous for each in await store.actions.about(id)],
        struck=[Placing(**dict(each)) for each in await store.results.all_struck(id)],
        credentials=credentials.listed(holder.keyring, token),
        unfinished=await services.unfinished.of(id, None),
        clubs=await clubs.of(store, id),
        marks=await store.fair_play.marks(id),
        scouting=[*(await store.fair_play.scouting(id)).values()],
        tournaments=await services.tournaments.of(id),
    )
