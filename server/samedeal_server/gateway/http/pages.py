"""The routes outside the API: the page, its files, its cookie, and questions about the server."""

import re
from urllib.parse import unquote

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from samedeal_protocol.errors import Refusal
from samedeal_server.gateway import cookie
from samedeal_server.gateway.connection import outage
from samedeal_server.gateway.http import privacy, unfurl
from samedeal_server.gateway.http.assets import Assets, web_folder
from samedeal_server.gateway.http.body import Body
from samedeal_server.gateway.http.web import Call, Counted, Route, Token, web_of
from samedeal_server.services.people import tokens

router = APIRouter(route_class=Route)
_FILE = re.compile(r"\.[A-Za-z]\w*$")


@router.get("/healthz")
async def health(request: Request) -> Response:
    if not web_of(request).services.heartbeat.is_well:
        raise outage()
    return Body(b'{"status":"ok"}').response()


@router.get("/origin")
async def origin(request: Request) -> Response:
    """A page cannot read why its socket was refused, so it asks here."""
    site = unquote(request.scope["query_string"].decode("latin-1"))
    web_of(request).admission.require_origin(site, request.headers.getlist("Host"))
    return Response(status_code=204)


@router.post("/cookie")
async def keep_player(call: Counted, token: Token) -> Response:
    """Put the bearer's token in the cookie. With none, renew the cookie, or end it if it is void.

    Answers with the id of the cookie's player, if it has one. Only our own page can set it, since
    no other site is allowed to send an Authorization header.
    """
    headers = call.request.headers
    if not (origin := headers.get("Origin")):
        raise Refusal("not_allowed", "The cookie is for this server's own page.")
    call.web.admission.require_origin(origin, headers.getlist("Host"))
    held = cookie.read(origin, headers.getlist("Cookie"))
    try:
        holder, kept = await tokens.authenticate(call.store, token or held or "")
    except Refusal:
        response = PlainTextResponse("")
        if held and not token:
            cookie.write(response, origin, None)
    else:
        response = PlainTextResponse(holder.account.id)
        cookie.write(response, origin, kept)
    return response


@router.get("/release")
async def release(request: Request) -> Response:
    return PlainTextResponse(web_of(request).assets.release)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    web = web_of(request)
    data = web.assets.manifest(web.services.config.site_name)
    return Response(data, media_type="application/manifest+json")


@router.get("/privacy")
async def privacy_page(call: Counted, lang: str = "") -> Response:
    language = privacy.language_for(f"{lang},{call.request.headers.get('Accept-Language', '')}")
    page = call.web.privacy.page(language, call.store.announcements.notice)
    return HTMLResponse(page, headers={"Content-Language": language, "Vary": "Accept-Language"})


@router.get("/v/{release}/{path:path}")
async def lasting_file(request: Request, release: str, path: str) -> Response:
    assets = web_of(request).assets
    if release != assets.release:  # today's file under an old name would mix two releases
        raise Refusal("not_found", "That file is from another release. Reload the page.")
    response = await assets.lasting_files.get_response(path, request.scope)
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


@router.get("/{path:path}")
async def page(request: Request, path: str) -> Response:
    """Any path that is no file gives the browser client, which has its own routes."""
    web, parts = web_of(request), path.split("/") if path else []
    if parts[:1] == ["api"]:
        raise Refusal("not_found", "The API has no such path.")
    if path in ("metrics", "ws") or _FILE.search(path):  # a program must not be given the page
        return await web.assets.files.get_response(path, request.scope)
    address = Call(request).address
    if web.services.config.reload_web:
        web.assets = Assets(web_folder())
    is_secure = request.headers.get("X-Forwarded-Proto", "").startswith("https")
    site = f"{'https' if is_secure else 'http'}://{request.headers.get('Host', '')}"
    head = await unfurl.head(web.services, site, parts, address)
    return HTMLResponse(web.assets.page(head, parts, web.services.config.site_name))
