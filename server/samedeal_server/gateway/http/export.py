"""Everything that is kept about a player, as one JSON file."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import count

from samedeal_protocol.api import Export, Placing
from samedeal_protocol.base import Model
from samedeal_server.gateway.http.assets import JSON, Body
from samedeal_server.services.moderation import blocks, reports
from samedeal_server.services.modes import ghosts
from samedeal_server.services.people import clubs, credentials, profiles, tokens
from samedeal_server.services.people.histories import History
from samedeal_server.services.people.totals import Tally, Totals
from samedeal_server.services.services import Services
from samedeal_server.store.results import StoredResult

_AT_ONCE = 200  # items of a long list that are models at one time


async def of(services: Services, token: str) -> Body:
    store = services.store
    holder, token = await tokens.authenticate(store, token)
    account = holder.account
    totals, rivals, rows = await services.histories.whole(account.id)
    long_lists: dict[str, Callable[[slice], Awaitable[Sequence[Model]]]] = {
        "history": lambda part: profiles.results(store, account, StoredResult.read_all(rows[part])),
        "rivals": lambda part: profiles.scores(store, {id: Tally(*t) for id, *t in rivals[part]}),
        "ghost_tries": lambda part: ghosts.all_tries(store, account.id, part.start, _AT_ONCE),
    }
    rest = await _rest(services, holder, token, totals)
    parts = [rest.model_dump_json(exclude={*long_lists}).encode().removesuffix(b"}")]
    for name, read in long_lists.items():
        parts += f',"{name}":['.encode(), await _encoded(read), b"]"
    return await asyncio.to_thread(Body(b"".join([*parts, b"}"]), JSON).prepared)


async def _encoded(read: Callable[[slice], Awaitable[Sequence[Model]]]) -> bytes:
    encoded = []
    for first in count(0, _AT_ONCE):
        if not (items := await read(slice(first, first + _AT_ONCE))):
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
