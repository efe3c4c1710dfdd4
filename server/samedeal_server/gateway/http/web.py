"""Answers every HTTP request that is not the WebSocket's."""

import asyncio
import logging
import re
import time
from functools import partial
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote

from cachetools import LRUCache
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from samedeal_protocol.api import Problem
from samedeal_protocol.errors import ErrorCode, Refusal
from samedeal_server.gateway.bucket import Bucket
from samedeal_server.gateway.connection import outage
from samedeal_server.gateway.http import embeds, unfurl
from samedeal_server.gateway.http.api import Api
from samedeal_server.gateway.http.assets import JSON, Assets, Body, web_folder
from samedeal_server.gateway.http.replay_files import ReplayFiles
from samedeal_server.race.replay import frames_of, replay_of
from samedeal_server.services.services import Services
from samedeal_server.store.errors import StoreUnavailable

log = logging.getLogger(__name__)

_FOR_GOOD = "max-age=31536000, immutable"
_ANSWER_SECONDS = 8
_BURST_SECONDS = 60
_ADDRESSES_KEPT = 50_000
_WORTH_COMPRESSING = 256
_EXTENSION = re.compile(r"\.[A-Za-z]\w*$")
_STATUS: dict[ErrorCode, HTTPStatus] = {
    "bad_token": HTTPStatus.UNAUTHORIZED,
    "sealed": HTTPStatus.FORBIDDEN,
    "not_allowed": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "unknown_code": HTTPStatus.NOT_FOUND,
    "unknown_club": HTTPStatus.NOT_FOUND,
    "unknown_player": HTTPStatus.NOT_FOUND,
    "unknown_variant": HTTPStatus.NOT_FOUND,
    "not_finished": HTTPStatus.CONFLICT,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "solver_busy": HTTPStatus.SERVICE_UNAVAILABLE,
    "server_full": HTTPStatus.SERVICE_UNAVAILABLE,
    "too_many_wrong_codes": HTTPStatus.TOO_MANY_REQUESTS,
    "upgrading": HTTPStatus.SERVICE_UNAVAILABLE,
    "server_error": HTTPStatus.INTERNAL_SERVER_ERROR,
    "store_unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


class Web:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._assets = Assets(web_folder())
        self._api = Api(services)
        self._replay_files = ReplayFiles(services)
        self._buckets: LRUCache[str, Bucket] = LRUCache(_ADDRESSES_KEPT)

    async def respond(self, request: Request, address: str) -> Response:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                return self._response(request, HTTPStatus.OK, await self._route(request, address))
        except TimeoutError:
            slow = Refusal("server_full", "That took too long. Try again in a moment.")
            return self.refuse(request, slow if self._services.heartbeat.is_well else outage())
        except Refusal as refusal:
            return self.refuse(request, refusal)
        except StoreUnavailable:
            self._services.counters.store_errors += 1
            return self.refuse(request, outage())
        except Exception:
            log.exception("an HTTP request failed")
            return self.refuse(request, Refusal("server_error", "The server failed at that."))

    def refuse(self, request: Request, refusal: Refusal) -> Response:
        self._services.counters.refusals[refusal.code] += 1
        if _path(request)[:1] == ["embed"]:
            body = embeds.problem(refusal, dict(parse_qsl(request.path.partition("?")[2])))
        else:
            body = Body(Problem(**refusal.fields()).encode(), JSON)
        return self._response(request, _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST), body)

    async def _route(self, request: Request, address: str) -> Body:
        if request.method not in ("GET", "HEAD"):
            raise Refusal("bad_message", "Only GET and HEAD are served.")
        query = request.path.partition("?")[2]
        match path := _path(request):
            case ["healthz"]:
                if not self._services.heartbeat.is_well:
                    raise outage()
                return Body(b'{"status":"ok"}', JSON)
            case ["metrics"]:  # a scraper at the wrong port must not be given the page
                raise Refusal("not_found", "There is no such file.")
            case ["api", "replays", code] | ["api", "replays", code, "frames"]:
                self._count(address)
                view = frames_of if path[3:] else replay_of
                return await self._replay_files.of(code, view, address, _token(request))
            case ["api", *rest]:
                self._count(address)
                return await self._api.answer(
                    rest, dict(parse_qsl(query)), address, _token(request)
                )
            case ["embed", *rest]:
                self._count(address)
                read = partial(self._api.answer, address=address, token="")
                return await embeds.page(self._services.store, read, rest, dict(parse_qsl(query)))
            case ["release"]:
                return Body(self._assets.release.encode(), "text/plain")
            case ["v", release, _, *_] if release != self._assets.release:
                # Today's file under an old name would mix two releases in one page.
                raise Refusal("not_found", "That file is from another release. Reload the page.")
            case [*_, name] if _EXTENSION.search(name):
                if file := self._assets.file(path[2:] if path[0] == "v" else path):
                    return file
                raise Refusal("not_found", "There is no such file.")
        self._count(address)
        if self._services.config.reload_web:
            self._assets = Assets(web_folder())
        return self._assets.page(await unfurl.head(self._services, _site(request), path, address))

    def _count(self, address: str) -> None:
        rate = self._services.config.limits.requests_per_address
        bucket = self._buckets.setdefault(address, Bucket(rate, rate * _BURST_SECONDS))
        if not bucket.take(time.monotonic()):
            raise Refusal("rate_limited", "Make at most {most} requests a second.", most=rate)

    def _response(self, request: Request, status: HTTPStatus, body: Body) -> Response:
        private = status != HTTPStatus.OK or "Authorization" in request.headers
        # Anything else is asked about at each use, so that a new release is never missed.
        lasting = body.is_file and request.path.startswith(f"/v/{self._assets.release}/")
        headers = Headers(
            {
                "Content-Type": body.content_type,
                "Cache-Control": "no-store" if private else _FOR_GOOD if lasting else "no-cache",
                "ETag": body.etag,
                "Vary": "Accept-Encoding, Authorization",
                "Connection": "close",
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
            }
        )
        if body.content_type.startswith(("text/html", "image/svg")):
            headers["Content-Security-Policy"] = self._assets.policy(body)
        if body.saved_as:
            headers["Content-Disposition"] = f'attachment; filename="{body.saved_as}"'
        if _is_public(request):
            headers["Access-Control-Allow-Origin"] = "*"
        if not private and body.etag in _header(request, "If-None-Match"):
            return Response(304, "Not Modified", headers)
        data = body.data
        wanted = "gzip" in _header(request, "Accept-Encoding") and len(data) > _WORTH_COMPRESSING
        if wanted and len(body.gzipped) < len(data):
            data, headers["Content-Encoding"] = body.gzipped, "gzip"
        headers["Content-Length"] = str(len(data))
        return Response(status, status.phrase, headers, b"" if request.method == "HEAD" else data)


def _path(request: Request) -> list[str]:
    return [unquote(part) for part in request.path.partition("?")[0].split("/") if part]


def _site(request: Request) -> str:
    is_secure = _header(request, "X-Forwarded-Proto").startswith("https")
    return f"{'https' if is_secure else 'http'}://{_header(request, 'Host')}"


def _is_public(request: Request) -> bool:
    """Other sites may read whatever the API tells anyone who has no token."""
    path = _path(request)
    return path[:1] == ["api"] and path[1:2] != ["me"] and "Authorization" not in request.headers


def _token(request: Request) -> str:
    return _header(request, "Authorization").rpartition(" ")[2]


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))
