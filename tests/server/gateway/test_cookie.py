"""The cookie that keeps a browser's player."""

from http.cookies import SimpleCookie

import pytest

from samedeal_server.gateway import cookie
from tests.support.sockets import get


def browser(origin, token):
    return {"Origin": origin, "Cookie": f"a={'b' * 9000}; {cookie.name(origin)}={token}"}


async def post(server, headers):
    reply = await get(server, "/cookie", headers, method="POST")
    return reply, next(iter(SimpleCookie(reply.headers.get("Set-Cookie", "")).values()), None)


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_it_is_lasting_hidden_from_scripts_and_renewed(server, connect, scheme):
    ann, origin = await connect(server), server.url.replace("http", scheme)
    bearer = {"Origin": origin, "Authorization": f"Bearer {ann.token}"}
    for headers in (bearer, browser(origin, ann.token)):
        reply, kept = await post(server, headers)
        assert (reply.body.decode(), kept.value) == (ann.id, ann.token)
        assert kept["httponly"] and kept["samesite"] == "lax"
        assert int(kept["max-age"]) > 365 * 86_400
        assert bool(kept["secure"]) == kept.key.startswith("__Host-") == (scheme == "https")


async def test_a_hello_with_no_token_is_the_cookies_player(server, connect):
    ann, bo = await connect(server), await connect(server)
    headers = browser(server.url, ann.token)
    assert (await connect(server, headers=headers)).id == ann.id
    assert (await connect(server, headers=headers, token=bo.token)).id == bo.id
    assert (await connect(server, headers={"Cookie": headers["Cookie"]})).id != ann.id
    assert (await get(server, "/api/me", headers)).status == 401


@pytest.mark.parametrize("ending", ["signing out", "deletion"])
async def test_it_ends_with_its_token(server, connect, ending):
    ann = await connect(server)
    phone = await connect(server, token=ann.token, device="Phone")
    headers = browser(server.url, phone.token)
    if ending == "deletion":
        await ann.ask("deleted", "delete_me")
    else:
        [device] = (await ann.ask("credentials", "list_credentials"))["devices"]
        await ann.ask("credentials", "sign_out", id=device["id"])
    late = await connect(server, hello=False, headers=headers)
    assert await late.refused("hello", protocol=2) == "bad_token"
    reply, kept = await post(server, headers)
    assert (reply.body, kept.value, kept["max-age"]) == (b"", "", "0")


async def test_a_bad_token_leaves_the_cookie_alone(server, connect):
    ann = await connect(server)
    _, kept = await post(server, browser(server.url, ann.token) | {"Authorization": "Bearer no"})
    assert kept is None
