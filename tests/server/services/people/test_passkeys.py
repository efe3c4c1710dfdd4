"""What a browser would never send. tests/web/test_passkeys.py has a real authenticator."""

import pytest
from webauthn.helpers import bytes_to_base64url as encoded

from harness.passkeys import ORIGIN, SITE, Passkey
from samedeal_server.services.people.passkeys import MOST_PASSKEYS


async def respond(key, player, purpose, origin=ORIGIN):
    reply = await player.ask("passkey_options", "begin_passkey", purpose=purpose)
    return key.answer(reply["options"], origin)


@pytest.fixture
async def page(servers, connect):
    others = (f"blog.{SITE}", "192.0.2.1")
    server = await servers(origins=(SITE, *others))

    async def page(origin=ORIGIN):
        headers = origin and {"Origin": origin}
        return await connect(server, headers=headers, device="Phone")

    return page


async def add(player):
    key = Passkey(player.id)
    await player.ask("credentials", "add_passkey", credential=await respond(key, player, "add"))
    return key


async def refusal(player, credential):
    error = await player.ask("error", "use_passkey", credential=credential, device="Desk")
    assert error["code"] == "bad_passkey"
    return error["message"]


async def test_an_answer_works_once_in_time_and_for_the_connection_that_asked(page, clock):
    ann, guest, other = await page(), await page(), await page()
    key = await add(ann)
    answer = await respond(key, guest, "use")
    await other.ask("passkey_options", "begin_passkey", purpose="use")
    assert "challenge" in await refusal(other, answer)
    back = await guest.ask("signed_in", "use_passkey", credential=answer, device="Desk")
    assert "used up" in await refusal(guest, answer)
    answer = await respond(key, guest, "use")
    await clock.advance(300_001)
    assert "run out" in await refusal(guest, answer)
    assert (await guest.hello(token=back["token"])).id == ann.id


async def test_an_answer_from_another_site_key_or_player_is_refused(page):
    ann, guest = await page(), await page()
    key = await add(ann)
    blog = f"https://blog.{SITE}"
    assert "origin" in await refusal(guest, await respond(key, guest, "use", blog))
    relay = await page(blog)
    assert f"belongs to {SITE}" in await refusal(relay, await respond(key, relay, "use", blog))
    answer = await respond(Passkey(guest.id), guest, "add", blog)
    assert await guest.refused("add_passkey", credential=answer) == "bad_passkey"

    forged = Passkey(ann.id)
    forged.id = key.id
    assert "signature" in await refusal(guest, await respond(forged, guest, "use"))
    own = await add(guest)
    own.owner = ann.id
    assert "removed" in await refusal(guest, await respond(own, guest, "use"))


async def test_a_passkey_outlasts_a_new_link_but_not_its_removal_or_its_player(page):
    ann, guest = await page(), await page()
    kept, removed = await add(ann), await add(ann)
    await ann.ask("credentials", "remove_passkey", id=encoded(removed.id))
    await ann.ask("private_link", "replace_link")
    assert "removed" in await refusal(guest, await respond(removed, guest, "use"))
    answer = await respond(kept, guest, "use")
    await guest.ask("signed_in", "use_passkey", credential=answer, device="Desk")
    await ann.ask("deleted", "delete_me")
    assert "deleted" in await refusal(guest, await respond(kept, guest, "use"))


async def test_what_cannot_be_a_passkey_is_refused_by_name(page):
    for origin in (None, f"http://{SITE}", "https://192.0.2.1"):
        assert await (await page(origin)).refused("begin_passkey", purpose="add") == "no_passkeys"
    ann = await page()
    for damage in (
        lambda _: "",
        lambda _: "[]",
        lambda text: text.replace('Object": "', 'Object": "AAAA'),
    ):
        answer = damage(await respond(Passkey(ann.id), ann, "add"))
        assert await ann.refused("add_passkey", credential=answer) == "bad_passkey"
    for _ in range(MOST_PASSKEYS):
        await add(ann)
    assert await ann.refused("begin_passkey", purpose="add") == "too_many_credentials"


async def test_a_passkey_may_have_the_longest_id_that_webauthn_allows(page):
    ann, guest = await page(), await page()
    key = Passkey(ann.id, id_bytes=1023)
    await ann.ask("credentials", "add_passkey", credential=await respond(key, ann, "add"))
    answer = await respond(key, guest, "use")
    back = await guest.ask("signed_in", "use_passkey", credential=answer, device="Desk")
    assert back["player"]["id"] == ann.id
    assert (await ann.ask("credentials", "remove_passkey", id=encoded(key.id)))["passkeys"] == []
