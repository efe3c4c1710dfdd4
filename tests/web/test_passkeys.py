"""Keeping a player, with Chromium's virtual authenticator."""

import base64
import json
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from tests.support.games import finish, start_race
from tests.support.sockets import poll
from tests.web.people import become, is_not, is_playing_as

pytestmark = pytest.mark.slow

# Like Safari before 17.4, it prompts only during a tap. The first prompt of a page is cancelled.
_OLD_SAFARI = """
    let prompts = 0;
    for (const name of ["create", "get"]) {
        const real = navigator.credentials[name].bind(navigator.credentials);
        navigator.credentials[name] = async (options) => {
            const isInTap = window.event?.type === "click";
            if (prompts++ && isInTap) return real(options);
            throw new DOMException("", "NotAllowedError");
        };
    }
    window.awaitedOptions = 0;
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({data}) => {
                awaitedOptions -= data.includes('"passkey_options"');
            });
        }
        send(data) {
            awaitedOptions += data.includes('"begin_passkey"');
            super.send(data);
        }
    };
"""


@pytest.fixture
def site(server):
    """Passkeys need a host name, and of those only localhost counts as secure over HTTP."""
    return SimpleNamespace(url=f"http://localhost:{server.port}")


async def plug_in(visitor):
    """Give the browser an authenticator, and return a way to command it."""
    devtools = await visitor.page.context.new_cdp_session(visitor.page)
    await devtools.send("WebAuthn.enable")
    able = dict.fromkeys(["hasResidentKey", "hasUserVerification", "isUserVerified"], True)
    options = {"protocol": "ctap2", "transport": "internal", **able}
    which = await devtools.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    return lambda command, **fields: devtools.send(f"WebAuthn.{command}", which | fields)


async def with_passkey(visit, site):
    player = await visit(site, "/settings", PHONE)
    authenticator = await plug_in(player)
    await player.button("Add a passkey").click()
    await player.sees("Passkey added")
    return player, (await player.player())["id"], authenticator


async def forget(player):
    await player.token()
    await player.page.context.clear_cookies()
    await player.page.evaluate("localStorage.clear()")
    await player.page.goto("/")
    await player.link("Get your player back").click()


async def test_a_passkey_brings_the_player_back_after_storage_is_cleared(visit, site):
    player, id, _ = await with_passkey(visit, site)
    await player.button("Add a passkey").click()
    await player.sees("already has a passkey")
    await forget(player)
    await is_not(player, id)
    await player.button("Use a passkey").click()
    await is_playing_as(player, id)
    await player.page.goto("/settings")
    await player.sees("This device · Came in by passkey")

    await player.button("Remove").click()
    await player.button("Remove it").click()
    await expect(player.heading("Passkeys")).to_have_count(0)
    await forget(player)
    await player.button("Use a passkey").click()
    await player.sees("That passkey was removed")


async def test_a_cancelled_prompt_can_be_tried_again_where_it_must_open_within_the_tap(visit, site):
    player = await visit(site, None, PHONE)
    await player.page.add_init_script(_OLD_SAFARI)
    await plug_in(player)

    async def cancel_and_try_again(button):
        await player.button(button).click()
        await player.sees("it was cancelled")
        await poll(lambda: player.page.evaluate("awaitedOptions === 0"))
        await player.button(button).click()

    await player.page.goto("/settings")
    await player.sees("This device")
    await cancel_and_try_again("Add a passkey")
    await player.sees("Passkey added")
    id = (await player.player())["id"]
    await forget(player)
    await cancel_and_try_again("Use a passkey")
    await is_playing_as(player, id)


async def test_a_reused_challenge_and_a_wrong_origin_are_refused(visit, site, servers, connect):
    player, id, _ = await with_passkey(visit, site)
    await forget(player)
    await player.button("Use a passkey").click()
    await is_playing_as(player, id)
    [used] = [frame for frame in player.sent if frame["type"] == "use_passkey"]
    server = await servers(origins=(site.url,))
    copier = await connect(server, headers={"Origin": site.url})
    await copier.ask("passkey_options", "begin_passkey", purpose="use")
    assert "not expected challenge" in (await copier.ask("error", **used))["message"]

    # A page of another origin has the real passkey sign a fresh challenge of this site's.
    options = (await copier.ask("passkey_options", "begin_passkey", purpose="use"))["options"]
    challenge = base64.urlsafe_b64decode(json.loads(options)["challenge"] + "==")
    await player.page.goto(f"http://localhost:{server.port}/")
    signed = await player.page.evaluate(
        """async (bytes) => JSON.stringify(
            await navigator.credentials.get({publicKey: {challenge: new Uint8Array(bytes)}})
        )""",
        list(challenge),
    )
    error = await copier.ask("error", **used | {"credential": signed})
    assert error["code"] == "bad_passkey" and "origin" in error["message"]


async def test_another_device_comes_in_by_the_passkey_and_is_refused_once_signed_out(
    visit, site, server, connect
):
    phone, id, authenticator = await with_passkey(visit, site)
    [passkey] = (await authenticator("getCredentials"))["credentials"]
    desk = await visit(site, "/me")
    await (await plug_in(desk))("addCredential", credential=passkey)
    await desk.button("Use a passkey").click()
    await is_playing_as(desk, id)
    token = await desk.token()
    await desk.page.goto("/solo/tripeaks/1")
    await desk.stored(0)

    row = phone.page.get_by_role("listitem").filter(has_text="Came in by passkey")
    await row.get_by_role("button", name="Sign out").click()
    await phone.button("Sign it out").click()
    await desk.sees("This device was signed out")
    await is_not(desk, id)
    await expect(row).to_have_count(0)
    stranger = await connect(server, hello=False)
    assert await stranger.refused("hello", protocol=2, token=token) == "bad_token"


async def test_a_player_made_at_127_0_0_1_is_fetched_to_localhost(visit, server, site):
    player = await visit(server)
    id = (await player.player())["id"]
    await player.page.goto(site.url)
    await player.link("Get your player back").click()
    await player.link("Played at 127.0.0.1?").click()
    await player.sees("This device")
    await player.button("Continue at localhost, where passkeys work").click()
    await expect(player.page).to_have_url(f"{site.url}/")
    await is_playing_as(player, id)


async def test_without_passkeys_the_link_is_offered_and_a_leaked_one_is_replaced(visit, server):
    owner = await visit(server, "/settings")
    await owner.sees("Passkeys do not work here")
    await expect(owner.button("Add a passkey")).to_have_count(0)
    id = (await owner.player())["id"]
    await owner.button("Show private link").click()
    await owner.button("Copy private link").click()
    leaked = await owner.clipboard()
    other = await visit(server, leaked)
    await is_playing_as(other, id)

    await owner.button("Replace a leaked link").click()
    await owner.button("Replace it").click()
    await other.sees("This device was signed out")
    await owner.sees("The old link no longer works")
    await owner.button("Copy private link").click()
    fresh = await owner.clipboard()
    await other.page.goto(leaked)
    await other.sees("This private link does not work")
    await other.page.goto("/me")
    await other.page.get_by_label("Private link").fill(f" {fresh} ")
    await other.button("Open").click()
    await is_playing_as(other, id)


async def test_a_passkey_is_suggested_once_there_is_something_to_lose(
    visit, site, server, connect, clock
):
    ann = await connect(server)
    await start_race(clock, ann)
    await finish(ann)
    player = await become(visit, site, ann)
    suggestion = player.page.get_by_role("complementary", name="Suggestion")
    await player.page.goto(f"/player/{ann.id}", wait_until="networkidle")
    await expect(suggestion).to_have_count(0)
    await start_race(clock, ann)
    await finish(ann)
    await player.page.goto("/solo/tripeaks/1")
    await player.stored(0)
    await player.give_up()
    await expect(suggestion).to_contain_text("you lose your 3 games")
    await expect(suggestion.get_by_role("link")).to_have_text("Add a passkey")
    await player.button("Not now").click()
    await player.page.goto(f"/player/{ann.id}", wait_until="networkidle")
    await expect(suggestion).to_have_count(0)

    plain = await become(visit, server, ann)
    await plain.page.goto("/daily")
    await expect(plain.link("Save your private link")).to_be_visible()
