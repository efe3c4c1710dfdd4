"""The FastAPI app: every route, and the headers that every answer has."""

import asyncio
from functools import cache

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from pydantic_core import to_json
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from samedeal_protocol import PROTOCOL
from samedeal_protocol.api import Problem
from samedeal_server.gateway.http import api, embeds, pages, reference, tournaments
from samedeal_server.gateway.http.body import GZIP_LEVEL, LARGE, Body
from samedeal_server.gateway.http.web import Counted, Route

_app = FastAPI(
    title="Samedeal",
    version=str(PROTOCOL),
    description="Leaderboards, profiles and replays. Times are milliseconds since 1970.",
    openapi_url=None,  # served below, so that it is built off the event loop
    redirect_slashes=False,
    generate_unique_id_function=lambda route: route.name,
)
_about = APIRouter(route_class=Route)


@cache
def _descriptions() -> tuple[Body, Body]:
    schema = _app.openapi()
    return Body(to_json(schema)), Body(reference.page(schema).encode(), "text/html")


@_about.get("/openapi.json")
async def openapi(call: Counted) -> Response:
    return await call.shared(lambda: asyncio.to_thread(lambda: _descriptions()[0]))


@_about.get("")
async def reference_page(call: Counted) -> Response:
    return await call.shared(lambda: asyncio.to_thread(lambda: _descriptions()[1]))


@_app.exception_handler(405)
async def _wrong_method(request: Request, error: Exception) -> Response:
    problem = Problem(code="bad_message", message="Only GET and HEAD are served there.")
    response = Body.of(problem).response(405)
    response.headers["Allow"] = "GET, HEAD"
    return response


for _router in api.router, tournaments.router:
    _app.include_router(
        _router,
        prefix="/api",
        responses={
            "4XX": {"model": Problem, "description": "The request is refused."},
            "5XX": {"model": Problem, "description": "Try again later."},
        },
    )
_app.include_router(_about, prefix="/api", include_in_schema=False)
_app.include_router(embeds.router, prefix="/embed", include_in_schema=False)
_app.include_router(pages.router, include_in_schema=False)
_app.add_middleware(GZipMiddleware, compresslevel=GZIP_LEVEL, thread_minimum_size=LARGE)


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    parts = [part for part in scope["path"].split("/") if part]
    has_token = "Authorization" in Headers(scope=scope)

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            is_private = has_token or message["status"] >= 400
            # Asked about at each use, so that a new release is never missed.
            headers.setdefault("Cache-Control", "no-store" if is_private else "no-cache")
            headers.add_vary_header("Authorization")
            headers.update({"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"})
            if headers.get("Content-Type", "").startswith(("text/html", "image/svg")):
                framers = "*" if parts[:1] == ["embed"] else "'none'"
                policy = scope["state"]["web"].assets.policy
                headers["Content-Security-Policy"] = f"{policy}; frame-ancestors {framers}"
            # Other sites may read whatever the API tells anyone who has no token.
            if parts[:1] == ["api"] and parts[1:2] != ["me"] and not has_token:
                headers["Access-Control-Allow-Origin"] = "*"
        await send(message)

    # uvicorn leaves the body out of an answer to HEAD.
    method = "GET" if scope["method"] == "HEAD" else scope["method"]
    await _app(
        {**scope, "method": method, "path": "/" + "/".join(parts)}, receive, send_with_headers
    )
