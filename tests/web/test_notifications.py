"""Notifications in a real browser. Only its link to its maker's push service is stood in for."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from harness.push_service import PushService
from tests.support.sockets import get, poll

pytestmark = pytest.mark.slow

SUBSCRIBING = """
const made = { toJSON: () => (%s), unsubscribe: async () => localStorage.removeItem("made") };
PushManager.prototype.getSubscription = async () => (localStorage.made ? made : null);
PushManager.prototype.subscribe = async (options) => {
  localStorage.made = options.applicationServerKey;
  return made;
};
"""
WATCH = """() => {
  const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
  self.shown = new Promise((resolve) => {
    registration.showNotification = (...given) => show(...given).then(resolve);
  });
}"""
SHOWN = "async () => (await registration.getNotifications()).map((it) => [it.title, it.lang])"
# A script cannot tap a notification, and without a tap the browser opens no window.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  clients.openWindow = async (url) => `opened ${new URL(url).pathname}`;
  WindowClient.prototype.focus = async () => "focused";
  return new Promise((waitUntil) => onnotificationclick({ notification, waitUntil }));
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
async def subscribed(servers, visit):
    """A server, a German visitor who has turned notifications on, and their subscription."""
    with PushService() as service:
        server = await servers(push_services=re.escape(service.origin))
        browser = service.subscribe(await server.services.push_sender.public_key())
        options = {"service_workers": "allow", "locale": "de-DE", "timezone_id": "Asia/Tokyo"}
        ann = await visit(server, None, **options)
        made = {"endpoint": browser.endpoint, "keys": browser.subscription}
        await ann.page.context.add_init_script(SUBSCRIBING % json.dumps(made))
        await ann.page.context.grant_permissions(["notifications"])
        await ann.page.goto("/settings")
        await ann.page.get_by_role("switch", name="Dieses Gerät benachrichtigen").click()
        await expect(ann.page.get_by_role("combobox", name="Erinnerung")).to_be_visible()
        assert await ann.page.evaluate("localStorage.made") == browser.server_key
        yield server, ann, browser


async def devices(server, token):
    export = await get(server, "/api/me", {"Authorization": f"Bearer {token}"})
    return export.json["notifications"]


async def token_of(visitor):
    return (await poll(visitor.page.context.cookies))[0]["value"]


async def test_a_challenge_to_a_hidden_tab_is_shown_and_a_tap_leads_to_it(subscribed, connect):
    server, ann, browser = subscribed
    id, push = (await ann.player())["id"], server.services.store.push
    assert await push.is_looking(id)
    await ann.page.evaluate(HIDE)
    await poll(lambda: push.is_looking(id), lambda looking: not looking)
    await (await connect(server, name="<i>Bo")).enter("challenge", player=id, variant="yukon")
    [(message, _)] = await poll(lambda: asyncio.sleep(0, browser.received))

    devtools, found = await ann.page.context.new_cdp_session(ann.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda it: found.extend(it["registrations"])
    )
    await devtools.send("ServiceWorker.enable")
    await poll(lambda: asyncio.sleep(0, found))
    delivery = {"origin": server.url, "registrationId": found[0]["registrationId"]}
    [worker] = ann.page.context.service_workers

    async def deliver_and_tap(message):
        # Chromium forgets a notification that is still being shown when it is asked for them.
        await worker.evaluate(WATCH)
        await devtools.send(
            "ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message)}
        )
        await worker.evaluate("() => self.shown")
        assert await worker.evaluate(SHOWN) == [["<i>Bo fordert dich heraus.", "de-DE"]]
        return await worker.evaluate(TAP)

    assert await deliver_and_tap(message) == "opened /inbox"
    assert await deliver_and_tap(message | {"path": "/settings"}) == "focused"


async def test_settings_pick_the_hour_and_turn_notifications_off(subscribed):
    server, ann, _ = subscribed
    token = await token_of(ann)
    await ann.page.get_by_role("combobox", name="Erinnerung").select_option("0")
    [device] = await poll(lambda: devices(server, token), lambda it: it[0]["hour"] == 0)
    assert (device["time_zone"], device["language"]) == ("Asia/Tokyo", "de-DE")
    await ann.page.reload()
    await expect(ann.page.get_by_role("combobox", name="Erinnerung")).to_have_value("0")
    await poll(lambda: asyncio.sleep(0, ann.has_sent("subscribe_push")))
    await ann.page.get_by_role("switch", name="Dieses Gerät benachrichtigen").click()
    await poll(lambda: devices(server, token), lambda it: not it)
    await poll(lambda: ann.page.evaluate("!localStorage.made"))


async def test_switching_player_ends_the_subscription(subscribed, connect):
    server, ann, _ = subscribed
    token, bo = await token_of(ann), await connect(server, name="Bo")
    await ann.page.goto(f"/me#token={bo.token}")
    await poll(ann.player, lambda player: player["id"] == bo.id)
    assert await devices(server, token) == await devices(server, bo.token) == []
    assert await ann.page.evaluate("!localStorage.made")
