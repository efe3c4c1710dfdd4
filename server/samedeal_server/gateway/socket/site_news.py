"""Tells every connection when the operator's notice or stop has changed."""

import asyncio
from collections.abc import Collection

from samedeal_protocol.replies import Site
from samedeal_server.gateway.socket.session import Session
from samedeal_server.pacing import paced
from samedeal_server.services.services import Services


def site(services: Services) -> Site:
    config, announced = services.config, services.store.announcements
    stop = announced.stop
    return Site(
        name=config.site_name,
        contact=config.contact or None,
        notice=announced.notice,
        stop_at=stop.at if stop else None,
    )


class SiteNews:
    def __init__(self, services: Services, sessions: Collection[Session]) -> None:
        self._services, self._sessions = services, sessions
        self._told = site(services)
        self._changed = asyncio.Event()

    async def start(self) -> None:
        await self._services.store.announcements.listen(self._changed.set)
        self._services.tasks.repeat(self._look, ticks=0)

    async def _look(self) -> None:
        """It also looks at each tick, since a stop ends by itself, and a message may be lost."""
        services = self._services
        await services.tick.wait(until=self._changed)
        await services.store.announcements.refresh()
        if (news := site(services)) == self._told:
            return
        self._told, text = news, news.encode()
        async for session in paced([*self._sessions]):
            if session.token:
                session.connection.say_json(text)
        for replica in services.replicas:
            if replica.race.is_postponed:
                services.tasks.spawn(services.referee.tend(replica))
