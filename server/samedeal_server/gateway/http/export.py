"""Everything that is kept about a player, as one JSON file."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import count

from samedeal_protocol.api import Export, Placing
from samedeal_protocol.base import Model
from samedeal_server.gateway.http.assets import JSON, Body
from samedeal_server.pacing import BATCH
from samedeal_server.services.moderation import reporting
from samedeal_server.services.people import blocks, clubs, credentials, tokens
from samedeal_server.services.results import ghost_tries, profiles
from samedeal_server.services.results.histories import History
from samedeal_server.services.results.totals import Tally, Totals
from samedeal_server.services.services import Services
from samedeal_server.store.results.results import StoredResult


async def of(services: Services, token: str) -> Body:
    store = services.store
    holder, token = await tokens.authenticate(store, token)
    account = holder.account
    totals, rivals, rows = await services.histories.whole(account.id)
    long_lists: dict[str, Callable[[slice], Awaitable[Sequence[Model]]]] = {
        "history": lambda part: profiles.results(store, account, StoredResult.read_all(rows[part])),
        "rivals": lambda part: profiles.scores(store, {id: Tally(*t) for id, *t in rivals[part]}),
        "ghost_tries": lambda part: ghost_tries.all_tries(store, account.id, part.start, BATCH),
    }
    rest = await _rest(services, holder, token, totals)
    parts = [rest.model_dump_json(exclude={*long_lists}).encode().removesuffix(b"}")]
    for name, read in long_lists.items():
        parts += f',"{name}":['.encode(), await _encoded(read), b"]"
    return await asyncio.to_thread(Body(b"".join([*parts, b"}"]), JSON).prepared)


async def _encoded(read: Callable[[slice], Awaitable[Sequence[Model]]]) -> bytes:
    encoded = []
    for first in count(0, BATCH):
        if not (items := await read(slice(first, first + BATCH))):
            break
        encoded.append(b",".join(each.encode() for each in items))
    return b",".join(encoded)


async def _rest(services: Services, holder: tokens.Holder, token: str, totals: Totals) -> Export:
    """With the long lists empty."""
    store, account, id = services.store, holder.account, holder.account.id
    profile = await profiles.profile(store, History(totals, []), "owner", account, 0, 0)
    profile.name = account.name
    return Export(
        **dict(profile),
        shown_as=account.shown_as,
        name_held=account.name_held,
        banned=account.banned,
        moderator=account.moderator,
        blocks=await blocks.of(store, id),
        reports=await reporting.made_by(store, id),
        actions=[each.anonymous for each in await store.actions.about(id)],
        struck=[Placing(**dict(each)) for each in await store.results.all_struck(id)],
        credentials=credentials.listed(holder.credentials, token),
        unfinished=await services.unfinished.of(id, None),
        clubs=await clubs.of(store, id),
        marks=await store.fair_play.marks(id),
        scouting=[*(await store.fair_play.scouting(id)).values()],
        tournaments=await services.tournaments.of(id),
    )
