"""What the routes share: the server's state, the caller, and how a refusal is answered."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any

from cachetools import LRUCache
from fastapi import Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException

from samedeal_protocol.api import Problem
from samedeal_protocol.base import Model
from samedeal_protocol.errors import ErrorCode, Refusal
from samedeal_server.gateway.admission import Admission
from samedeal_server.gateway.bucket import Bucket
from samedeal_server.gateway.connection import outage
from samedeal_server.gateway.http.assets import Assets, web_folder
from samedeal_server.gateway.http.body import Body
from samedeal_server.gateway.http.downloads import Downloads
from samedeal_server.gateway.http.privacy import Privacy
from samedeal_server.gateway.http.replay_files import ReplayFiles
from samedeal_server.runtime.cache import Builds
from samedeal_server.services.people import tokens
from samedeal_server.services.services import Services
from samedeal_server.store.errors import StoreUnavailable
from samedeal_server.store.people.players import Account

log = logging.getLogger(__name__)

_ANSWER_SECONDS = 8
_BURST_SECONDS = 60
_ADDRESSES_KEPT = 50_000
_STATUS: dict[int, tuple[ErrorCode, ...]] = {
    401: ("bad_token",),
    403: ("sealed", "not_allowed", "not_moderator"),
    404: ("not_found", "unknown_code", "unknown_club", "unknown_player", "unknown_variant"),
    409: ("not_finished",),
    429: ("rate_limited", "too_many_wrong_codes"),
    500: ("server_error",),
    503: ("solver_busy", "server_full", "upgrading", "store_unavailable"),
}


class Web:
    """One server's state. The app is made once for a process, and is given this with a request."""

    def __init__(self, services: Services, admission: Admission) -> None:
        self.services, self.store, self.admission = services, services.store, admission
        self.assets = Assets(web_folder())
        self.privacy = Privacy(services.config)
        self.downloads, self.replay_files = Downloads(services), ReplayFiles(services)
        self.builds: Builds[Body] = Builds(services.tasks)
        self._buckets: LRUCache[str, Bucket] = LRUCache(_ADDRESSES_KEPT)

    def count_request(self, address: str) -> None:
        rate = self.services.config.limits.requests_per_address
        bucket = self._buckets.setdefault(address, Bucket(rate, rate * _BURST_SECONDS))
        if not bucket.take(time.monotonic()):
            raise Refusal("rate_limited", "Make at most {most} requests a second.", most=rate)


def web_of(request: Request) -> Web:
    web: Web = request.state.web
    return web


class Call:
    """A request that counts against its address's limit."""

    def __init__(self, request: Request) -> None:
        self.request, self.web = request, web_of(request)
        self.services, self.store = self.web.services, self.web.store
        peer, hops = request.client, request.headers.getlist("X-Forwarded-For")
        self.address = self.web.admission.address(peer.host if peer else "", hops)
        self.web.count_request(self.address)

    async def shared(self, read: Callable[[], Awaitable[Model | Body]]) -> Response:
        """Build the answer once for all who ask the same thing at the same time."""

        async def build() -> Body:
            return found if isinstance(found := await read(), Body) else Body.of(found)

        scope, token = self.request.scope, self.request.headers.get("Authorization")
        asked = scope["path"], scope["query_string"], token
        return (await self.web.builds.fresh(asked, build)).response()


async def _call(request: Request) -> Call:
    return Call(request)


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        """A token without the word Bearer counts too: ignoring it would give a wrong answer."""
        return request.headers.get("Authorization", "").rpartition(" ")[2]


Counted = Annotated[Call, Depends(_call)]
Token = Annotated[str, Depends(_Bearer(auto_error=False, scheme_name="token"))]


async def _asker(call: Counted, token: Token) -> Account | None:
    return (await tokens.authenticate(call.store, token))[0].account if token else None


Asker = Annotated[Account | None, Depends(_asker)]


def status_of(refusal: Refusal) -> int:
    return next((status for status, codes in _STATUS.items() if refusal.code in codes), 400)


class Route(APIRoute):
    """A route that answers in time, and whose every failure is a `Problem`."""

    def explain(self, request: Request, refusal: Refusal) -> Body:
        return Body.of(Problem(**refusal.fields()))

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                async with asyncio.timeout(_ANSWER_SECONDS):
                    return await handle(request)
            except Exception as error:
                services = web_of(request).services
                refusal = _as_refusal(error, services)
                services.counters.refusals[refusal.code] += 1
                return self.explain(request, refusal).response(status_of(refusal))

        return guarded


def _as_refusal(error: Exception, services: Services) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError():
            first = error.errors()[0]
            cause = first["msg"].replace("Input should be", "must be")
            return Refusal("bad_message", f"{first['loc'][-1]} {cause}.")
        case HTTPException():  # from `StaticFiles`
            return Refusal("not_found", "There is no such file.")
        case TimeoutError() if services.heartbeat.is_well:
            return Refusal("server_full", "That took too long. Try again in a moment.")
        case TimeoutError() | StoreUnavailable():
            services.counters.store_errors += 1
            return outage()
    log.error("an HTTP request failed", exc_info=error)
    return Refusal("server_error", "The server failed at that.")
