"""Everything that is kept about a player, as one JSON file."""

import asyncio

from samedeal_server.gateway.http.assets import JSON, Body
from samedeal_server.services.services import Services


async def of(services: Services, token: str) -> Body:
    return await asyncio.to_thread(Body(await services.player_data.export(token), JSON).prepared)
