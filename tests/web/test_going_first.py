"""Two people race without being online together, from the queue and between friends."""

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from samedeal_server.race.events import PresenceChanged
from samedeal_server.race.going_first import WAIT_MS
from samedeal_server.race.race import COUNTDOWN_MS
from tests.server.services.modes.going_first.steps import LIVE_ONLY_MS, host_first, leave_run, run
from tests.support.games import line_to, stock
from tests.support.sockets import poll
from tests.web.rivals import BOARD, count_down

pytestmark = pytest.mark.slow

HOUR_MS = 3_600_000


@pytest.fixture
async def server(server, clock):
    await stock(server, 6)
    return server


async def play_to(player, progress):
    await player.stored(0)
    await player.skip(BOARD, line_to(progress))
    await player.give_up()


async def queue_alone(player, clock):
    await player.page.goto("/queue/tripeaks")
    await player.sees("Looking for an opponent")
    await clock.advance(LIVE_ONLY_MS)


async def open_from_inbox(player, text):
    await player.page.goto("/inbox")
    await player.link(text).click()


def ends_with_someone_leaving(log):
    *_, event = log.entries[-1]
    return isinstance(event, PresenceChanged) and not event.connected


async def test_a_lone_player_goes_first_and_finds_the_rated_result_in_the_inbox(
    visit, server, clock
):
    ann, bo = await visit(server, None, PHONE), await visit(server, None)
    await queue_alone(ann, clock)
    await clock.advance(LIVE_ONLY_MS)
    await ann.sees("A race against a bot is unrated.")
    await expect(ann.page.locator("main .primary")).to_have_text("Go first")
    await ann.button("Go first").dblclick()
    await ann.sees("You go first")
    await ann.page.reload()
    await play_to(ann, 2)
    await ann.sees("The result will come to your inbox.")
    await ann.page.reload()
    await ann.sees("The result will come to your inbox.")
    other_tab = await visit(server, ann.page.url, same_as=ann)
    await other_tab.sees("The result will come to your inbox.")
    await other_tab.page.close()
    await ann.link("Play here instead").click()
    await ann.result.get_by_role("link", name="Front page").click()
    await ann.sees("Your run waits for a rival")

    await queue_alone(bo, clock)
    await bo.sees("Your rival went first.")
    await count_down(clock, bo)
    await play_to(bo, 3)
    await bo.sees("You win!")
    await expect(bo.result).to_contain_text("was recorded 1 minute ago")

    await open_from_inbox(ann, "beat you.")
    await expect(ann.result.locator(".rating-change")).to_have_count(2)
    await ann.link("What went wrong?").click()
    await ann.sees("went first, and the recording was raced on")


async def test_a_recording_says_its_age_and_its_bar_moves_when_it_did(
    visit, server, connect, clock
):
    await leave_run(clock, await connect(server, name="Ann"), 2)
    await clock.advance(3 * HOUR_MS)
    bo = await visit(server, None, PHONE)
    await queue_alone(bo, clock)
    await count_down(clock, bo)
    await bo.sees("Recorded 3 hours ago")
    await expect(bo.page.locator(".racer .label")).to_have_text("recorded")
    await expect(bo.bar("Ann")).to_have_attribute("aria-valuenow", "0")
    await expect(bo.button("React")).to_have_count(0)
    await bo.button("Done").click()
    await bo.sees("The recording plays on")
    await bo.page.keyboard.press("Escape")
    await clock.advance(2000 * len(line_to(2)))
    await expect(bo.bar("Ann")).to_have_attribute("aria-valuenow", "2")


async def test_two_friends_keep_a_series_going_without_meeting(visit, server, clock):
    ann = await visit(server, "/new/friend/tripeaks", PHONE)
    await ann.sees("No need to wait")
    await ann.button("Go first").click()
    await play_to(ann, 3)
    await ann.sees("Send the link to a friend")
    await ann.button("Copy link").click()
    link = await ann.clipboard()
    await ann.page.goto("/")

    bo = await visit(server, link)
    await bo.sees("You have one try")
    await bo.page.reload()
    await bo.button("Start the race").dblclick()
    await count_down(clock, bo)
    await play_to(bo, 2)
    await bo.sees("Go first in a return race")
    await bo.button("Go first in a return race").dblclick()
    await bo.sees("You go first")
    await play_to(bo, 4)
    await bo.sees(f"{(await ann.player())['name']} is invited to race your run")
    await bo.page.goto(link)
    await bo.sees("The result will come to your inbox.")
    await bo.page.goto(f"{link}?result")
    await bo.link("Your run is waiting").click()
    await bo.sees("The result will come to your inbox.")
    await bo.page.goto("/")

    await open_from_inbox(ann, "You beat")
    await ann.sees("went first in a return race.")
    await ann.link("Play the return race").click()
    await ann.button("Start the race").click()
    await count_down(clock, ann)
    await play_to(ann, 1)
    await expect(ann.button("Go first in a return race")).to_be_visible()
    await ann.page.goto(f"/player/{(await ann.player())['id']}")
    rivals = ann.page.get_by_role("table", name="Score against each rival")
    name = (await bo.player())["name"]
    await expect(rivals.get_by_role("cell")).to_have_text([name, "1", "0", "1"])


async def test_no_clock_starts_unasked_after_back_or_a_lost_connection(
    visit, server, proxy, connect, clock
):
    ann = await connect(server, name="Ann")
    code = await host_first(ann)
    await run(clock, ann)
    bo = await visit(proxy, "/")
    await bo.player()
    await bo.page.goto(f"/r/{code}")
    await bo.sees("Ann went first")
    proxy.hold()
    proxy.cut()
    await bo.sees("Reconnecting")
    await bo.button("Start the race").click()
    await bo.sees("Not connected.")
    proxy.release()
    await expect(bo.page.get_by_text("Reconnecting")).to_have_count(0)
    await bo.button("Start the race").click()
    await bo.sees("Your rival went first.")
    await bo.link("Front page").click()
    await bo.link("Step away").click()
    await bo.sees("Race a friend")
    await poll(lambda: server.services.store.races.read(code), ends_with_someone_leaving)
    await clock.advance(COUNTDOWN_MS)
    await bo.page.go_back()
    await bo.sees("You have one try")
    bo.forgive("WebSocket")
    bo.forgive("Failed to load resource")


async def test_a_run_that_is_empty_or_never_raced_says_so(visit, server, clock):
    ann = await visit(server, None, PHONE)
    await queue_alone(ann, clock)
    await ann.button("Go first").click()
    await ann.stored(0)
    await ann.give_up()
    await ann.sees("A run with no progress is not kept.")
    await ann.link("Find another opponent").click()
    await ann.sees("Looking for an opponent")
    await clock.advance(LIVE_ONLY_MS)
    await ann.button("Go first").click()
    await play_to(ann, 2)
    await expect(ann.heading("Your run is waiting")).to_be_visible()
    await clock.advance(WAIT_MS)
    await ann.sees("Nobody raced your run in time.")
