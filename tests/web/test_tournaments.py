import asyncio
import csv
import re

import pytest
from playwright.async_api import expect

from harness.clock import at
from harness.deals import SEED, winning_line
from harness.visitor import DESKTOP, PHONE
from samedeal_server.games import board_from_seed
from tests.server.services.modes.tournaments.evening import BREAK_MS, Evening, moves_to

pytestmark = pytest.mark.slow

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
DEAL = board_from_seed("tripeaks", SEED)
CROWD = ["Cy", "=1+1", "Eszter", "李雷", "Gus", "Hana", "Ivo", "Juno", "W" * 20, "Lotte"]

# Whether the page cannot scroll, and all its text lies within the window and is large.
_READABLE = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    const texts = [...document.querySelectorAll("main :is(h1, h2, p, li, bdi)")];
    const fits = (text) => {
        const {top, bottom, right} = text.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(text).fontSize);
        return top >= 0 && bottom <= innerHeight && right <= innerWidth && size >= innerHeight / 45;
    };
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight && texts.every(fits);
}"""


# As Safari gives it.
_LOCK_AFTER_A_TAP = """{
    const answers = [];
    Object.defineProperty(navigator, "wakeLock", {value: {async request() {
        const tapped = window.event?.type === "pointerup";
        answers.push(tapped ? "held" : "refused");
        document.documentElement.dataset.locks = answers.join(" ");
        if (!tapped) throw new DOMException("", "NotAllowedError");
        return {released: false, release() {}};
    }}});
}"""


@pytest.fixture
def evening(server, connect, clock):
    return Evening(server, connect, clock)


async def enter(visitor, name):
    await visitor.page.get_by_label("Your name in the standings").fill(name)
    await visitor.button("Enter").click()
    await expect(entry(visitor)).to_contain_text("You’re in")


async def play(visitor, progress):
    """The first moves by hand, and the rest at once."""
    await visitor.stored(0)
    line = moves_to(progress)
    board = await visitor.play(DEAL, line[:2], visitor.by_touch)
    await visitor.skip(board, line[2:])


async def confirm(host, action, answer):
    await host.button(action).click()
    await (
        host.page.get_by_role("dialog").last.get_by_role("button", name=answer, exact=True).click()
    )


def entry(visitor):
    return visitor.page.get_by_role("region", name="Your entry")


def rows(visitor, name):
    return visitor.page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


async def test_an_evening_runs_from_one_link_to_a_podium_and_a_spreadsheet(visit, server, evening):
    await evening.stock(*[SEED] * 20)
    host = await visit(server, "/tournaments")
    await host.link("Hold a tournament").click()
    await host.page.get_by_role("textbox", name="Name").fill("Office night")
    await host.page.get_by_label("Rounds").select_option("3")
    await host.button("Make the tournament").dblclick()
    await expect(host.page).to_have_url(re.compile(r"/t/\w{6}$"))
    code = evening.code = host.page.url[-6:]
    assert sum(frame["type"] == "create_tournament" for frame in host.sent) == 1
    await expect(host.button("Start now")).to_be_disabled()

    stage = await visit(server, f"/stage/{code}", PROJECTOR)
    ann = await visit(server, f"/t/{code.lower()}", PHONE)
    await enter(ann, "Ann")
    crowd = [await evening.entrant(name) for name in CROWD]
    await stage.sees("11 are in")
    await stage.sees(code)
    await expect(stage.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert await stage.page.evaluate(_READABLE)
    await expect(rows(ann, "Entrants")).to_have_count(11)

    # Round 1. Someone comes late, from the front page, by the code.
    await host.button("Start now").click()
    await evening.dealt(*crowd)
    await play(ann, 5)
    for player, progress in zip(crowd, [8, 7, 6, 4, 4, 3, 3, 2, 2, 1], strict=True):
        await evening.clock.advance(500)
        await evening.run(player, progress)
    await expect(ann.page.get_by_label("Your place")).to_have_text("4th of 11")
    await expect(rows(ann, "Leaders").first).to_contain_text("Cy")
    await expect(rows(stage, "Live ranking").nth(3)).to_contain_text("Ann")
    await stage.sees("1 of 11 still playing")
    await expect(stage.page.locator(".card")).to_have_count(0)
    assert await stage.page.evaluate(_READABLE)
    bo = await visit(server, "/", PHONE, color_scheme="dark")
    await bo.link("Enter a code").click()
    await bo.page.get_by_label("code or link").fill(f" {code.lower()} ")
    await bo.button("Join").click()
    await enter(bo, "Bo")
    await expect(entry(bo)).to_contain_text("You play from round 2")
    await ann.give_up()

    await expect(entry(ann)).to_contain_text("You are 4th of 12")
    await expect(entry(ann)).to_contain_text("+728 points")
    await expect(ann.page.get_by_role("timer", name="Round 2 starts in")).to_be_visible()
    await expect(stage.page.get_by_role("group", name=re.compile("’s cards"))).to_have_count(4)
    await host.button("Hold the break").click()
    await stage.sees("On hold")
    await host.button("Resume the countdown").click()
    await expect(stage.page.get_by_role("timer")).to_be_visible()

    # Round 2 comes by itself, outlasts a reload, and is ended by the host.
    await evening.pass_time(BREAK_MS)
    await evening.dealt(*crowd)
    await play(bo, 9)
    await play(ann, 12)
    await ann.page.reload()
    await ann.stored(len(moves_to(12)))
    for player, progress in zip(crowd, [1, 7, 6, 4, 4, 3, 3, 2, 10, 1], strict=True):
        await evening.clock.advance(500)
        await evening.run(player, progress)
    await bo.give_up()
    await expect(bo.result).to_contain_text("3rd so far")
    await confirm(host, "End the round", "End it")
    await ann.sees("the host is ending the round")
    await evening.pass_time(10_000)
    await expect(entry(ann)).to_contain_text("You are 1st of 12")
    await expect(entry(ann).get_by_role("img", name="Up 3 places")).to_be_visible()
    await expect(rows(stage, "Who rose and fell most").filter(has_text="Cy")).to_contain_text("▼")
    await expect(stage.page.get_by_role("group", name="Ann’s cards")).to_be_visible()
    assert await stage.page.evaluate(_READABLE)

    # Round 3, without the host.
    await host.button("Start round 3").click()
    await evening.dealt(*crowd)
    await host.page.goto("/")
    await expect(host.link("Your tournament")).to_have_attribute("href", f"/t/{code}")
    await play(bo, 3)
    await bo.give_up()
    await ann.stored(0)
    await ann.win(DEAL, winning_line("tripeaks"), ann.by_touch)
    await expect(ann.result).to_contain_text("Cleared!")
    await asyncio.gather(*(evening.run(player, 2) for player in crowd))
    await expect(entry(ann)).to_contain_text("You win!")
    await expect(rows(stage, "Podium").first).to_contain_text(re.compile(r"Ann\s*2,728 points"))
    assert await stage.page.evaluate(_READABLE)

    await expect(host.link("Your tournament")).to_have_count(0)
    await host.page.goto(f"/t/{code}")
    await expect(rows(host, "Podium")).to_have_count(3)
    async with host.page.expect_download() as download:
        await host.link("Download CSV").click()
    text = (await (await download.value).path()).read_text("utf-8-sig")
    sheet = list(csv.DictReader(text.splitlines()))
    assert (sheet[0]["name"], sheet[0]["points"], len(sheet)) == ("Ann", "2728", 12)
    assert "李雷" in [row["name"] for row in sheet]
    await host.link("replay of Ann’s round 3").click()
    await expect(host.page.get_by_role("group", name="Ann’s cards")).to_be_visible()
    await ann.page.goto(f"/player/{(await ann.player())['id']}")
    await expect(ann.page.get_by_role("region", name="Tournaments")).to_contain_text("1st of 12")


async def test_a_knockout_shows_the_cut_and_keeps_those_who_are_out_watching(
    visit, server, evening
):
    cy, di, ed = await evening.open("Cy", "Di", "Ed", format="knockout", rounds=5, open_boards=True)
    stage = await visit(server, f"/stage/{evening.code}", PROJECTOR)
    ann = await visit(server, f"/t/{evening.code}", PHONE)
    bo = await visit(server, f"/t/{evening.code}", DESKTOP | {"has_touch": True})
    await enter(ann, "Ann")
    await enter(bo, "Bo")

    await evening.start(cy, di, ed)
    for player, progress in {cy: 8, di: 6, ed: 3}.items():
        await evening.run(player, progress)
    await play(ann, 9)
    await play(bo, 4)
    await ann.sees("Going on · cut at 6")
    await bo.sees("Going out · cut at 6")
    await expect(rows(stage, "Live ranking").filter(has_text="below the cut")).to_have_count(2)
    await expect(stage.page.get_by_role("group", name="Ann’s cards")).to_be_visible()
    await ann.give_up()
    await bo.give_up()
    await expect(entry(ann)).to_contain_text("You go on")
    await expect(entry(bo)).to_contain_text("You went out in round 1")

    late = await visit(server, f"/r/{evening.code}", PHONE)
    await expect(entry(late)).to_contain_text("Entries have closed")
    await evening.start(cy, di)
    await play(ann, 5)
    await expect(bo.page.get_by_role("group", name="Ann’s cards")).to_be_visible()
    await evening.run(cy, 2)
    await evening.run(di, 0)
    await ann.give_up()
    await expect(entry(ann)).to_contain_text("You win!")
    await expect(rows(stage, "Podium").first).to_contain_text(re.compile(r"Ann\s*Winner"))
    await expect(entry(bo)).to_contain_text("You came 4th of 5")
    await expect(entry(bo).get_by_role("heading")).to_have_text("Thanks for playing")
    await expect(entry(bo).get_by_role("link")).to_have_text("Find the next tournament")


async def test_a_set_time_is_read_in_each_zone_and_goes_into_a_calendar(visit, server, clock):
    await clock.set(at("2031-06-06 09:00:00"))
    host = await visit(server, "/new/tournament", PHONE, timezone_id="Europe/Berlin")
    await host.page.get_by_label("Starts").select_option("time")
    await host.page.get_by_label("Date and time").fill("2031-06-06T20:00")
    await host.button("Add a game").click()
    await host.button("Knockout").click()
    await host.page.get_by_label("Listed").check()
    await host.button("Make the tournament").click()
    await host.sees("Fri 6 Jun, 20:00 CEST")

    reader = await visit(server, "/tournaments", timezone_id="Asia/Tokyo")
    await reader.link("Friday solitaire").click()
    await reader.sees("Sat 7 Jun, 03:00 GMT+9")
    await expect(reader.page.get_by_label("Rules")).to_contain_text("Knockout")
    async with reader.page.expect_download() as download:
        await reader.link("Add to calendar").click()
    event = (await (await download.value).path()).read_text()
    assert "DTSTART:20310606T180000Z" in event
    assert f"URL:{reader.page.url}" in event

    await confirm(host, "Call it off", "Call it off")
    await reader.sees("This tournament was called off.")


async def test_an_entry_outlasts_a_walk_and_ends_by_withdrawal_or_removal(visit, server, evening):
    host = await visit(server, "/new/tournament")
    await host.page.get_by_label("People only").check()
    await host.button("Make the tournament").click()
    await host.sees("Nobody is in yet")
    await expect(host.page.get_by_label("Rules")).to_contain_text("People only")
    ann = await visit(server, host.page.url, PHONE)
    await enter(ann, "Ann")
    await ann.link("Samedeal").click()
    await ann.link("Your tournament").click()
    await ann.button("Withdraw").click()
    await host.sees("Nobody is in yet")

    await enter(ann, "Ann")
    await host.button("Remove someone").click()
    await host.page.get_by_role("button", name="Remove Ann").click()
    await host.button("Remove").click()
    await expect(entry(ann).get_by_role("alert")).to_contain_text("removed you")
    await host.sees("Nobody is in yet")
    await ann.page.reload()
    await expect(entry(ann)).to_have_text("The host removed you from this tournament.")


async def test_entries_close_on_every_screen_when_the_host_finishes_early(visit, server, evening):
    [cy] = await evening.open("Cy", rounds=3)
    await evening.start(cy)
    late = await visit(server, f"/t/{evening.code}", PHONE)
    stage = await visit(server, f"/stage/{evening.code}", PROJECTOR)
    await late.sees("You would play from round 2")
    await stage.sees("Join at")
    await evening.host.send("finish")
    await expect(entry(late)).to_have_text("Entries have closed, but you can watch.")
    await expect(stage.page.get_by_text("Join at")).to_have_count(0)


async def test_a_tie_break_and_a_namesakes_tag_show_on_every_screen(visit, server, evening):
    sam, ann, *rest = await evening.open("Sam", "Ann", *CROWD[:9], "Sam", rounds=3)
    others = dict(zip(rest, range(10, 0, -1), strict=True))
    await evening.round(1, {sam: 15, ann: 12} | others)
    await evening.round(2, {sam: 12, ann: 13} | others)
    stage = await visit(server, f"/stage/{evening.code}", PROJECTOR)
    reader = await visit(server, f"/t/{evening.code}", PHONE)
    first = re.compile(rf"Sam\s*#{sam.id[:4]}.*27 in 0:", re.DOTALL)
    await expect(rows(stage, "Standings").first).to_contain_text(first)
    await stage.sees("Tie-break: total progress, then time.")
    assert await stage.page.evaluate(_READABLE)

    await evening.host.send("finish")
    for screen in (stage, reader):
        await expect(rows(screen, "Podium").first).to_contain_text(first)
        await expect(rows(screen, "Podium").nth(1)).to_contain_text("Tie-break: 25 in 0:")
    table = reader.page.get_by_role("table", name="Standings").locator("tbody tr")
    await expect(table.first).to_contain_text(first)


async def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(visit, server, evening):
    await evening.open()
    stage = await visit(server, "/", PROJECTOR)
    await stage.page.add_init_script(_LOCK_AFTER_A_TAP)
    await stage.page.goto(f"/stage/{evening.code}")
    await expect(stage.page.locator("html")).to_have_attribute("data-locks", "refused")
    for _ in range(2):
        await stage.page.get_by_role("heading").first.click()
        await expect(stage.page.locator("html")).to_have_attribute("data-locks", "refused held")


async def test_a_host_plays_in_one_tab_at_a_time_and_can_finish_from_the_table(
    visit, server, evening
):
    await evening.stock(*[SEED] * 5)
    first = await visit(server, "/new/tournament", PHONE)
    await first.button("Make the tournament").click()
    await enter(first, "Ann")
    link = first.page.url
    overlay = await visit(server, link.replace("/t/", "/stage/") + "/ranking", color_scheme="dark")
    await first.button("Start now").click()
    await play(first, 3)
    await expect(rows(overlay, "Live ranking")).to_have_text([re.compile(r"Ann\s*3")])
    for part in ("html", "body", "main"):
        await expect(overlay.page.locator(part)).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    second = await visit(server, link, same_as=first)
    await second.stored(len(moves_to(3)))
    await first.button("Play here").click()
    await expect(second.button("Play here")).to_be_visible()
    await first.button("Host").click()
    await confirm(first, "Finish early", "Finish early")
    await first.sees("the host is ending the round")
    await evening.pass_time(10_000)
    await expect(rows(second, "Podium")).to_have_text([re.compile(r"Ann\s*1,000 points")])


async def test_the_servers_next_tournament_calls_its_entrant_back_from_a_solo_game(
    visit, servers, clock
):
    await clock.set(at("2031-06-06 09:40:00"))
    guest = await visit(await servers(tournament_minutes=60), "/", PHONE)
    await expect(guest.link("TriPeaks Open")).to_contain_text(re.compile(r"starts in (19|20):"))
    await guest.link("TriPeaks Open").click()
    await enter(guest, "Ann")
    await guest.link("Samedeal").click()
    await expect(guest.link("Tournaments")).to_contain_text("1 in")

    await clock.set(at("2031-06-06 09:59:35"))
    await guest.link("Play solo").click()
    await guest.stored(0)
    await guest.sees("TriPeaks Open starts in")
    await guest.link("TriPeaks Open starts in").click()
    await expect(entry(guest)).to_contain_text("You’re in, Ann")


async def test_a_phone_that_was_offline_at_the_deal_gets_it_on_coming_back(visit, proxy, evening):
    [cy] = await evening.open("Cy")
    ann = await visit(proxy, f"/t/{evening.code}", PHONE)
    await enter(ann, "Ann")
    proxy.open = False
    proxy.cut()
    await ann.sees("Reconnecting")
    await evening.start(cy)
    proxy.open = True
    await play(ann, 3)
    await expect(ann.page.get_by_label("Your place")).to_have_text("1st of 2")
    ann.forgive("WebSocket")
    ann.forgive("Failed to load")


async def test_in_a_crowd_an_entrant_sees_their_own_row_and_can_page_through_the_rest(
    visit, server, evening
):
    crowd = await evening.open(*(f"Player number {n}" for n in range(101)), name="W" * 60)
    ann = await visit(server, f"/t/{evening.code}", PHONE)
    stage = await visit(
        server, f"/stage/{evening.code}", {"viewport": {"width": 1024, "height": 768}}
    )
    await enter(ann, "Ann")
    await ann.sees("and 72 more")
    await evening.start(*crowd)
    await asyncio.gather(*(evening.run(player, 4) for player in crowd))
    await play(ann, 3)
    await expect(ann.page.get_by_label("Your place")).to_have_text("102nd of 102")
    await ann.give_up()

    table = ann.page.get_by_role("table", name="Standings").locator("tbody tr")
    await expect(table).to_have_count(11)
    await expect(table.last).to_contain_text(re.compile(r"102\s*Ann"))
    await expect(rows(stage, "Standings")).to_have_count(10)
    await expect(stage.page.get_by_role("timer")).to_be_in_viewport(ratio=1)
    await ann.button("Show all 102").click()
    await ann.button("Next page").click()
    await ann.sees("26–50 of 102")
    await expect(table).to_have_count(26)


async def test_a_clubs_tournament_is_made_from_its_page_and_takes_only_members(visit, server):
    owner = await visit(server, "/clubs")
    await owner.sees("You are not in one yet")
    await owner.page.get_by_label("Club’s name").fill("The office")
    await owner.page.keyboard.press("Enter")
    await owner.link("Hold a tournament").click()
    await owner.sees("For the members of The office")
    await owner.button("Make the tournament").click()
    await enter(owner, "Ann")

    stranger = await visit(server, owner.page.url, PHONE)
    await expect(entry(stranger).get_by_role("alert")).to_contain_text("club")
    await expect(stranger.button("Enter")).to_have_count(0)
    await owner.link("the club").click()
    await owner.link("The office").click()
    await expect(owner.page.get_by_role("region", name="Tournaments")).to_contain_text("1 entrant")
