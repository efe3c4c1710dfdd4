"""Notifications reach a stand-in for the push services, which verifies and decrypts each one."""

import asyncio
import re

import pytest

from harness.clock import at
from harness.push_service import PushService
from samedeal_server.config import Config
from samedeal_server.services.notifications.sender import AT_ONCE
from samedeal_server.services.notifications.subscriptions import next_reminder
from samedeal_server.store import keys
from samedeal_server.store.backup import back_up
from samedeal_server.store.people.credentials import Subscription
from samedeal_server.store.people.inboxes import Item
from samedeal_server.store.redis.link import open_link
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import finish, play_daily, start_race, stock
from tests.support.sockets import get, poll

MINUTE = 60_000


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def server_defaults(service):
    return {"push_services": re.escape(service.origin)}


@pytest.fixture
def subscribe(service):
    async def subscribe(player, **fields):
        browser = service.subscribe((await player.ask("push_key", "show_push_key"))["key"])
        await player.ask("ok", "subscribe_push", request_id=1, **browser.subscription, **fields)
        return browser

    return subscribe


async def sent(servers):
    """Wait until nothing is left to send."""
    for server in servers.started:
        await server.services.notifier.waiting.join()


async def first(browser):
    return (await poll(lambda: asyncio.sleep(0, browser.received)))[0]


async def challenge(player, other, variant="tripeaks"):
    await player.enter("challenge", player=other.id, variant=variant)
    await player.settle()


async def post_result(server, player, code="ABCDEF"):
    item = Item(kind="result", subject=code, code=code, variant="tripeaks")
    await server.services.store.inboxes.post(player.id, item)


async def exported(server, player):
    return (await get(server, "/api/me", player.bearer)).json["notifications"]


async def test_a_challenge_from_another_server_reaches_each_device_in_its_own_language(
    servers, connect, subscribe
):
    one, two = await servers(), await servers()
    ann = await connect(one, device="Phone")
    link = (await ann.ask("private_link", "show_link"))["token"]
    phone = await subscribe(ann, language="de-CH")
    laptop = await subscribe(await connect(two, token=link, device="Laptop"), language="../xx")
    await challenge(bo := await connect(two, name="<b>{game}"), ann)
    await sent(servers)
    [(german, ttl)], [(english, _)] = phone.received, laptop.received
    assert german == {
        "title": "<b>{game} fordert dich heraus.",
        "body": "TriPeaks · Samedeal",
        "path": "/inbox",
        "tag": f"challenge:{bo.code}",
        "language": "de-CH",
    }
    assert english["title"] == "<b>{game} challenges you." and ttl > 80_000


async def test_a_player_who_left_is_told_the_result(server, connect, clock, subscribe):
    await stock(server)
    ann, bo = await connect(server, device="Phone"), await connect(server, name="Bo")
    phone = await subscribe(ann)
    await start_race(clock, ann, bo)
    await ann.send("done")
    await ann.ask("left", "leave")
    await finish(bo)
    message, _ = await first(phone)
    assert (message["title"], message["path"]) == ("You tied with Bo.", f"/r/{bo.code}?result")


async def test_an_entrant_is_told_of_a_tournament_about_to_start(server, connect, clock, subscribe):
    evening = Evening(server, connect, clock)
    await evening.open(starts_at=clock.now + 8 * MINUTE)
    ann = await evening.entrant("Ann", device="Phone")
    phone = await subscribe(ann)
    ann.cut()
    await clock.advance(3 * MINUTE)
    message, ttl = await first(phone)
    assert (message["title"], message["path"]) == ("Friday is about to start", f"/t/{evening.code}")
    assert ttl == 600


async def test_none_goes_to_a_player_with_a_page_in_view_on_any_server(servers, connect, subscribe):
    one, two = await servers(), await servers()
    phone = await subscribe(ann := await connect(one, device="Phone"))
    tabs = [await connect(two, token=ann.token, looking=True) for _ in range(2)]
    await tabs[0].ask("ok", "look", looking=False, request_id=1)
    await post_result(one, ann, "SEEN")
    await sent(servers)
    assert phone.received == []

    tabs[1].cut()
    await poll(lambda: one.services.store.push.is_looking(ann.id), lambda looking: not looking)
    await post_result(one, ann, "UNSEEN")
    await sent(servers)
    assert [each.message["tag"] for each in phone.received] == ["result:UNSEEN"]


@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (500, 1), (307, 1)])
async def test_only_404_and_410_drop_a_subscription_and_no_redirect_is_followed(
    servers, server, connect, subscribe, service, status, kept
):
    phone = await subscribe(ann := await connect(server, device="Phone"))
    phone.status = status
    await post_result(server, ann)
    await sent(servers)
    assert service.paths == ["/push/0"] and len(await exported(server, ann)) == kept


async def test_a_device_that_unsubscribes_or_is_signed_out_gets_no_more(
    servers, server, connect, subscribe
):
    ann = await connect(server, device="Kept")
    link = (await ann.ask("private_link", "show_link"))["token"]
    quiet, lost = [await connect(server, token=link, device=name) for name in ("Quiet", "Lost")]
    browsers = [await subscribe(each) for each in (ann, quiet, lost)]
    await quiet.ask("ok", "unsubscribe_push", request_id=1)
    devices = (await ann.ask("credentials", "list_credentials"))["devices"]
    await ann.ask("credentials", "sign_out", id=devices[-1]["id"])
    await post_result(server, ann)
    await sent(servers)
    assert [len(each.received) for each in browsers] == [1, 0, 0]


async def test_a_stalled_push_service_holds_up_no_move_and_is_asked_a_few_at_a_time(
    servers, server, connect, clock, subscribe, service
):
    await stock(server)
    phone = await subscribe(ann := await connect(server, device="Phone"))
    await start_race(clock, bo := await connect(server))
    service.answering.clear()
    for number in range(3 * AT_ONCE):
        await post_result(server, ann, f"RACE{number}")
    await poll(lambda: asyncio.sleep(0, len(service.paths) >= AT_ONCE))
    await bo.play(bo.legal[0])
    assert len(service.paths) == AT_ONCE and phone.received == []
    service.answering.set()
    await sent(servers)
    assert len(phone.received) == 3 * AT_ONCE


async def test_what_is_no_makers_push_service_is_refused(servers, connect, service):
    server = await servers(push_services=Config().push_services)
    ann = await connect(server, device="Phone")
    subscription = service.subscribe("").subscription
    for endpoint in (
        subscription["endpoint"],
        "https://push.invalid/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com.invalid/a",
        "https://fcm.googleapis.com@push.invalid/a",
        "https://fcm.googleapis.com:8443/a",
        "https://push.invalid/.push.apple.com/a",
        "https://fcm.googleapis.com/a\r\nb",
    ):
        fields = subscription | {"endpoint": endpoint}
        assert await ann.refused("subscribe_push", **fields) == "bad_subscription"
    assert await exported(server, ann) == []


async def test_a_subscription_that_could_not_work_is_refused(server, connect, service):
    ann, good = await connect(server, device="Phone"), service.subscribe("").subscription
    for bad in ({"p256dh": "B" * 87}, {"time_zone": "Mars/Olympus"}, {"time_zone": "Europe"}):
        assert await ann.refused("subscribe_push", **good | bad) == "bad_subscription"
    assert await (await connect(server)).refused("subscribe_push", **good) == "bad_subscription"


async def test_a_backup_has_the_key_and_nothing_of_a_deleted_player(
    server, connect, subscribe, store, tmp_path
):
    ann = await connect(server, device="Phone")
    phone = await subscribe(ann, hour=7, time_zone="Asia/Calcutta")
    about = {"language": "en", "time_zone": "Asia/Calcutta", "hour": 7}
    assert await exported(server, ann) == [{"name": "Phone", "endpoint": phone.endpoint, **about}]
    await ann.ask("deleted", "delete_me")
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "all")
    backup = (tmp_path / "all").read_text()
    assert keys.PUSH_KEY in backup and phone.endpoint not in backup and ann.id not in backup


async def test_a_streak_at_risk_brings_one_reminder_at_the_players_hour(
    servers, connect, clock, subscribe
):
    await clock.set(at("2031-03-29 20:00"))
    server, _ = await servers(), await servers()
    await stock(server, 5)
    ann = await connect(server, device="Phone")
    phone = await subscribe(ann, hour=19, time_zone="Europe/Berlin")

    async def reminders_by(time):
        await clock.set(at(time))
        timers = server.services.store.timers
        await poll(lambda: timers.subjects("streak", clock.now + MINUTE), lambda due: not due)
        await sent(servers)
        return len(phone.received)

    await play_daily(clock, ann, 3, 5000)
    assert await reminders_by("2031-03-30 16:58") == 0
    assert await reminders_by("2031-03-30 17:00") == 1  # summer time began that night
    assert (phone.received[0].message["path"], phone.received[0].ttl) == ("/daily/tripeaks", 25200)
    await play_daily(clock, ann, 3, 5000)
    await clock.set(at("2031-03-31 09:00"))
    await play_daily(clock, ann, 3, 5000)
    assert await reminders_by("2031-03-31 17:00") == 1  # played today
    assert await reminders_by("2031-04-01 23:00") == 1  # the servers missed the hour
    assert await reminders_by("2031-04-02 17:00") == 1  # no streak any more


@pytest.mark.parametrize(
    ("after", "expected"),
    [("2031-03-29 01:00", "2031-03-30 01:00"), ("2031-10-26 00:00", "2031-10-27 01:00")],
)
def test_an_hour_that_is_skipped_or_repeated_comes_once(after, expected):
    subscription = Subscription.model_construct(time_zone="Europe/Berlin", hour=2)
    assert next_reminder(subscription, at(after)) == at(expected)
