import re

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from harness.clock import at
from harness.visitor import DESKTOP, PHONE
from samedeal_server.services.parsing import DAY_MS
from tests.support.games import play_daily, stock
from tests.web.people import become
from tests.web.scenes import secret_deal

pytestmark = pytest.mark.slow


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name)


async def invitation(member):
    await member.button("Invite").click()
    await member.button("Copy invitation").click()
    link = await member.clipboard()
    await member.button("Close").click()
    return link


async def test_a_clubs_week(visit, server, store, connect, clock):
    await clock.set(at("2031-05-19 09:00"))  # a Monday
    await stock(server, 7)
    ann, cy, outsider = [await connect(server, name=n) for n in ("Ann", "=1+1", "Out")]
    owner = await become(visit, server, ann)
    await owner.link("Clubs").click()
    await owner.page.get_by_label("Club’s name").fill(" <b>Büro</b> ")
    await owner.button("Make club").dblclick()
    await expect(owner.heading("<b>Büro</b>")).to_be_visible()
    assert len((await ann.ask("clubs", "list_clubs"))["clubs"]) == 1
    link = await invitation(owner)

    phone = await visit(server, link, PHONE)
    await phone.page.get_by_label("Your name").fill("李")
    await phone.button("Join").click()
    await cy.ask("club", "join_club", invite=link)
    await phone.link("Play today’s TriPeaks").click()
    await phone.page.get_by_role("link", name="Play", exact=True).click()
    board, line = await secret_deal(store, phone)
    await phone.win(board, line, phone.by_touch)
    await owner.sees("1 of 3 played")
    await expect(owner.page.get_by_role("list", name="Played", exact=True)).to_have_text("李")

    for day in range(7):
        await clock.advance(DAY_MS if day else 0)
        for player, progress in ((outsider, 9), (ann, 5), (cy, 6 if day == 6 else 1)):
            await play_daily(clock, player, progress, 1000)
    await owner.button("Week").click()
    rows = owner.page.get_by_role("table", name="Leaders").locator("tbody tr")
    await expect(rows).to_contain_text(["1Ann35", "2李28", "3=1+112"])
    async with owner.page.expect_download() as download:
        await owner.link("Download CSV").click()
    lines = (await (await download.value).path()).read_text("utf-8-sig").splitlines()
    assert [line.split(",")[1] for line in lines] == ["name", "Ann", "李", "'=1+1"]

    await clock.advance(DAY_MS)
    await owner.sees("0 of 3 played")
    winners = region(owner, "Past winners").get_by_role("listitem")
    await expect(winners).to_contain_text(["=1+125 May", *["Ann"] * 5, "李19 May"])
    await owner.button("Weeks").click()
    await expect(winners).to_have_text(re.compile(r"Ann19\s?–\s?25 May 2031\s*35"))


async def test_an_owner_renames_reinvites_removes_hands_on_and_the_heir_deletes(
    visit, server, connect
):
    ann, bo, cy = [await connect(server, name=name) for name in ("Ann", "Bo", "Cy")]
    club = await ann.ask("club", "create_club", name="Office")
    for player in (bo, cy):
        await player.ask("club", "join_club", invite=club["invite"])
    owner, heir = await become(visit, server, ann), await become(visit, server, bo, PHONE)
    for each in (owner, heir):
        await each.page.goto("/clubs")
        await each.link("Office").click()

    async def manage(who, button, action, member=None):
        await who.button("Manage").click()
        where = who.page.get_by_role("dialog")
        if member:
            where = where.get_by_role("listitem").filter(has_text=member)
        await where.get_by_role("button", name=button).click()
        await who.button(action).click()
        await expect(who.page.get_by_role("dialog")).to_have_count(0)

    await owner.button("Manage").click()
    for name, answer in (("x" * 41, "at most 40 characters"), ("Family", "Club saved")):
        await owner.page.get_by_label("Club’s name").fill(name)
        await owner.button("Save").click()
        await owner.sees(answer)
    await owner.button("Close").click()
    await expect(heir.heading("Family")).to_be_visible()
    await expect(heir.button("Manage")).to_have_count(0)

    await manage(owner, "Remove", "Remove from the club", "Cy")
    await owner.sees("A club of 2 members")
    await manage(owner, "Replace invitation", "Replace it")
    stranger = await visit(server, f"/invite/{club['invite']}")
    await stranger.sees("out of date")
    await expect(stranger.button("Join")).to_have_count(0)
    stranger.forgive("status of 400")
    await stranger.page.goto(f"/club/{club['id']}")
    await stranger.sees("To join, ask one for the invitation")
    await expect(stranger.button("Invite")).to_have_count(0)
    await cy.ask("club", "join_club", invite=await invitation(owner))

    await manage(owner, "Make owner", "Hand it on", "Bo")
    await expect(owner.button("Manage")).to_have_count(0)
    await owner.button("Leave").click()
    await owner.button("Leave the club").click()
    await owner.sees("You are not in one yet")
    await manage(heir, "Delete club", "Delete for good")
    await heir.sees("You are not in one yet")
    await stranger.sees("No such club")
    for each in (stranger, heir):
        each.forgive("status of 404")


async def test_a_name_that_is_refused_on_an_invitation_joins_nothing(visit, server, connect):
    ann = await connect(server)
    club = await ann.ask("club", "create_club", name="Office")
    guest = await visit(server, f"/invite/{club['invite']}", PHONE)
    await guest.page.get_by_label("Your name").fill("x" * 99)
    await guest.button("Join").click()
    await guest.sees("A name can have at most")
    assert not guest.has_sent("join_club")
    await guest.page.get_by_label("Your name").fill("Bo")
    await guest.button("Join").dblclick()
    await expect(region(guest, "Members")).to_contain_text("Bo")


async def test_a_club_lists_its_own_tournaments(visit, server, connect):
    ann = await connect(server)
    club = await ann.ask("club", "create_club", name="Office")
    options = {"variants": ["tripeaks"], "rounds": 1}
    await ann.ask("tournament", "create_tournament", name="Elsewhere", listed=True, **options)
    await ann.send("create_tournament", name="Friday", club=club["id"], **options)
    code = (await ann.expect("tournament", name="Friday"))["code"]
    member = await become(visit, server, ann)
    await member.page.goto(f"/club/{club['id']}")
    links = region(member, "Tournaments").get_by_role("link")
    await expect(links).to_have_text(["Friday", "Hold a tournament"])
    await expect(links.first).to_have_attribute("href", f"/t/{code}")


@pytest.mark.parametrize(("theme", "device"), [("light", DESKTOP), ("dark", PHONE)])
async def test_axe_finds_nothing_around_a_club(visit, server, connect, clock, theme, device):
    await stock(server)
    ann = await connect(server, name="W" * 24)
    club = await ann.ask("club", "create_club", name="W" * 40)
    await play_daily(clock, ann, 1, 1000)
    member = await become(visit, server, ann, device, color_scheme=theme)
    for path, text in {
        "/clubs": "yours",
        f"/invite/{club['invite']}": "Open the club",
        f"/club/{club['id']}": "Download CSV",
        f"/embed/daily/tripeaks/today?club={club['id']}": "See it all",
        "/me": "Get your player back",
    }.items():
        await member.page.goto(path)
        await member.sees(text)
        results = await Axe().run(member.page)
        assert not results.violations_count, results.generate_report()
        width = await member.page.evaluate("document.documentElement.scrollWidth")
        assert width <= device["viewport"]["width"], path
