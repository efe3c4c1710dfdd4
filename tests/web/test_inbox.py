"""What waits for a player reaches them on any screen, and friends need no links."""

import re

import pytest
from playwright.async_api import expect

from harness.deals import SEED
from harness.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from samedeal_server.services.moderation import actions
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import begin, finish, line_to, play_daily, quick_match, start_race, stock
from tests.support.inboxes import befriend
from tests.web.people import become
from tests.web.rivals import BOARD, LINE

pytestmark = pytest.mark.slow

_COVERED = """() => {
    const prompt = document.querySelector(".prompt").getBoundingClientRect();
    const touches = (box) => box.left < prompt.right && prompt.left < box.right
        && box.top < prompt.bottom && prompt.top < box.bottom;
    return [...document.querySelectorAll(".stage, .tools button, .heading [role=timer]")]
        .filter((it) => touches(it.getBoundingClientRect())).map((it) => it.className);
}"""


@pytest.fixture
async def two(server, connect, clock):
    await stock(server, 10)
    return await connect(server, name="Ann"), await connect(server, name="Bo")


def waiting(player):
    return player.page.get_by_role("region", name="Waiting for you")


def prompt(player):
    return player.page.locator(".prompt")


async def test_strangers_on_two_servers_become_friends_and_race_without_a_link(visit, servers):
    sites = await servers(), await servers()
    await stock(sites[0], 10)
    ann, bo = await visit(sites[0], "/", PHONE), await visit(sites[1])
    names = [(await each.player())["name"] for each in (ann, bo)]
    for player in (ann, bo):
        await player.link("for a rating").click()
    await ann.win(BOARD, LINE, ann.by_touch)
    await ann.button("Add friend").click()
    await bo.button("Accept friend request").click()
    await expect(ann.button("Cancel friend request")).to_have_count(0)

    await bo.page.goto("/ladder")
    await ann.page.goto("/")
    friend = ann.page.get_by_role("region", name="Friends").get_by_role("listitem")
    await expect(friend).to_contain_text(re.compile(f"{names[1]}.*Online.*1–0", re.DOTALL))
    await ann.button("Race").click()
    await ann.link("Send the challenge").click()
    await ann.sees(f"Waiting for {names[1]}")
    await expect(bo.link("Inbox: 1 new")).to_be_visible()
    await bo.link(f"{names[0]} challenges you").click()
    for player in (ann, bo):
        await player.button("I’m ready").click()
        player.moves = 0
    await bo.win(BOARD, LINE, bo.by_mouse)
    await expect(ann.result).to_contain_text(names[1])
    await ann.page.goto("/friends")
    await expect(friend).to_contain_text("1–1")


async def test_a_race_that_closes_while_away_turns_into_its_result(visit, server, clock, two):
    ann, bo = two
    code = await quick_match(clock, ann, bo)
    await ann.send("leave", keep_seat=True)
    player = await become(visit, server, ann, PHONE)
    await expect(waiting(player)).to_contain_text(re.compile(r"\d:\d\d left"))
    await bo.play(*line_to(28))
    await expect(waiting(player)).to_contain_text("Bo beat you.")
    await expect(waiting(player)).not_to_contain_text("left")
    await player.link("Bo beat you.").click()
    await expect(player.result).to_contain_text("Bo")
    assert await player.code() == code
    await player.page.goto("/")
    await player.sees("Fastest wins")


async def test_a_rematch_is_offered_on_the_replay_until_it_is_withdrawn(visit, server, clock, two):
    ann, bo = two
    await start_race(clock, ann, bo)
    replay = (await finish(ann, bo))["replay"]
    await ann.send("leave")
    player = await become(visit, server, ann)
    await player.page.goto(f"/replay/{replay}")
    await bo.enter("rematch")
    await expect(prompt(player)).to_contain_text("Bo offers a rematch.")
    await player.link("Samedeal").click()
    await expect(waiting(player)).to_contain_text("Bo offers a rematch.")
    await bo.send("leave")
    await expect(waiting(player)).to_have_count(0)


@pytest.mark.parametrize("is_called_off", [False, True])
async def test_a_tournaments_start_or_its_calling_off_reaches_the_front_page(
    visit, server, connect, clock, is_called_off
):
    evening = Evening(server, connect, clock)
    ann, _ = await evening.open("Ann", "Bo")
    player = await become(visit, server, ann)
    await expect(waiting(player)).to_contain_text("Your tournament")
    if is_called_off:
        await evening.host.send("finish")
        await expect(waiting(player)).to_have_count(0)
    else:
        await evening.start()
        await player.link("Friday has begun").click()
        await player.stored(0)


async def test_a_beaten_ghost_and_a_moderators_decision_are_counted_until_read(
    visit, server, clock, two
):
    ann, bo = two
    await start_race(clock, ann)
    await ann.play(*line_to(1))
    replay = (await finish(ann))["replay"]
    player = await become(visit, server, ann)
    await bo.enter("ghost", code=replay, player=ann.id)
    await begin(clock, bo)
    await bo.play(*line_to(28))
    await expect(player.link("Inbox: 1 new")).to_be_visible()
    store = server.services.store
    await actions.take(store, actions.OPERATOR, "ban", await store.players.get(ann.id))
    await player.link("Inbox: 2 new").click()
    await player.sees("You are banned from public play")
    await expect(player.page.locator("header .badge")).to_have_count(0)
    await player.link("Bo beat your ghost.").click()
    await expect(player.heading("TriPeaks replay")).to_be_visible()


async def test_a_prompt_in_a_game_covers_no_card_tool_or_clock(visit, server, two):
    ann, bo = two
    player = await become(visit, server, ann, PHONE)
    await player.page.goto(f"/solo/triple-yukon/{SEED}")
    await player.stored(0)
    await bo.enter("challenge", player=ann.id, variant="tripeaks")
    await expect(prompt(player)).to_contain_text("Bo challenges you.")
    for device in (PHONE_ON_ITS_SIDE, DESKTOP, PHONE):
        await player.resize(device["viewport"])
        assert await player.page.evaluate(_COVERED) == [], device
    await player.button("Dismiss").click()
    await expect(prompt(player)).to_have_count(0)


async def test_a_challenge_is_declined_outlasts_the_front_page_and_is_withdrawn(visit, server, two):
    ann, bo = [await become(visit, server, each) for each in two]
    await bo.page.goto("/inbox")

    async def challenge():
        await ann.page.goto(f"/player/{two[1].id}")
        await ann.button("Challenge").click()
        await ann.link("Send the challenge").click()
        await bo.sees("Ann challenges you.")

    await challenge()
    await bo.button("Decline").click()
    await expect(ann.heading("Your challenge was declined")).to_be_visible()
    await challenge()
    await ann.link("Samedeal").click()
    await waiting(ann).get_by_role("link").click()
    await ann.button("Withdraw the challenge").click()
    await expect(bo.button("Decline")).to_have_count(0)

    await bo.page.goto("/settings")
    await bo.page.get_by_label("Who may challenge you").select_option("friends")
    await bo.page.reload()
    await expect(bo.page.get_by_label("Who may challenge you")).to_have_value("friends")
    await ann.page.goto(f"/new/challenge/{two[1].id}")
    await expect(ann.heading("Only friends may challenge them")).to_be_visible()


async def test_a_friend_shows_their_daily_is_watched_in_one_tap_and_is_removed(
    visit, server, connect, clock, two
):
    ann, bo = two
    await befriend(clock, ann, bo)
    await bo.ask("inbox", "open_inbox")  # as every page does, which shows that they are here
    await play_daily(clock, bo, 3, 1000)
    player = await become(visit, server, ann, PHONE)
    await player.sees("TriPeaks daily: 3 of 28")
    code = await start_race(clock, bo, await connect(server), listed=True)
    friends = player.page.get_by_role("region", name="Friends")
    await friends.get_by_role("link", name="Watch").click()
    await expect(player.page).to_have_url(f"/watch/{code}")
    await player.page.goto(f"/player/{bo.id}")
    await player.button("Remove friend").click()
    await player.page.get_by_role("dialog").get_by_role("button", name="Remove friend").click()
    await expect(player.button("Add friend")).to_be_visible()


async def test_a_member_is_challenged_from_a_clubs_table(visit, server, clock, two):
    ann, bo = two
    club = await ann.ask("club", "create_club", name="Office")
    await bo.ask("club", "join_club", invite=club["invite"])
    await play_daily(clock, bo, 3, 1000)
    await bo.ask("inbox", "open_inbox")
    player = await become(visit, server, ann, PHONE)
    await player.page.goto(f"/club/{club['id']}")
    await player.button("Challenge Bo").click()
    await player.link("Send the challenge").click()
    await bo.expect("inbox", unread=1)
