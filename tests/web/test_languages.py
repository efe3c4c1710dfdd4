"""The page in other languages: choosing one, and whether long words fit a small phone."""

import asyncio

import pytest
from click.testing import CliRunner
from playwright.async_api import expect

from harness.deals import SEED
from harness.scenes import deal
from harness.visitor import PHONE
from samedeal_server.cli import main
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import start_race
from tests.web import pseudo_language
from tests.web.pseudo_language import pseudo
from tests.web.scenes import secret_deal

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
PROPER_NAMES = [
    "Samedeal",
    "Chrome",
    "Linux",
    "English",
    "Español",
    "Deutsch",
    "Français",
    "Português",
]


async def test_the_page_follows_the_browser_until_a_language_is_chosen(visit, server):
    player = await visit(server, None, locale="es-MX")
    page, fetched = player.page, []
    page.on("request", lambda request: "/languages/" in request.url and fetched.append(request.url))
    await page.goto(f"/solo/tripeaks/{SEED}")
    await expect(player.button("Deshacer")).to_be_visible()
    assert "robar del mazo, quedan 23" in (await player.cards()).values()
    assert [url.split("/")[-1] for url in fetched] == ["es.json"]

    await page.goto("/settings")
    await page.get_by_label("Idioma").select_option("fr")
    await expect(player.heading("Réglages")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "fr")
    await page.get_by_label("Langue").select_option("en")
    await expect(player.heading("Settings")).to_be_visible()
    await page.get_by_label("Language").select_option("auto")
    await expect(player.heading("Ajustes")).to_be_visible()


class Reader:
    """Reads the pseudo-language, and notes what is wrong on each screen."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.kept, self.faults = list(PROPER_NAMES), {}

    async def press(self, name):
        await self.visitor.button(pseudo(name)).last.click()

    async def check(self, text, path=None):
        if path:
            await self.page.goto(path)
        await expect(self.page.get_by_text(pseudo(text)).filter(visible=True).first).to_be_visible()
        await expect(self.page.locator("main .waiting")).to_have_count(0)
        for fault in await self.page.evaluate(pseudo_language.FAULTS, self.kept):
            self.faults.setdefault(fault, self.page.url)

    def is_content(self):
        assert not self.faults, "\n".join(f"{url} {fault}" for fault, url in self.faults.items())


@pytest.fixture
async def reader(visit, server):
    visitor = await visit(server, None, SMALL_PHONE, locale=pseudo_language.LOCALE)
    catalogue = pseudo_language.catalogue()
    await visitor.page.route("**/languages/*.json", lambda route: route.fulfill(json=catalogue))
    await visitor.page.goto("/")
    reader = Reader(visitor)
    reader.kept += [(await visitor.player())["name"], server.url, server.url.split("//")[1]]
    return reader


async def test_long_words_fit_a_race_and_its_records(reader, server, store, connect):
    player, check, press = reader.visitor, reader.check, reader.press
    me = await player.player()
    await check("Triple Yukon")
    await check("Nobody is racing", "/tv")
    await check("Open seat", "/new/friend/tripeaks")
    await check("Looking for an opponent", "/queue/tripeaks")
    rival = await connect(server, name="Борис", protocol=2)
    await rival.send("queue", variant="tripeaks")
    board, line = await secret_deal(store, player)
    code = await player.code()
    await check("Rated")
    await check("TriPeaks", "/watch")
    await reader.page.goto(f"/r/{code}")
    await player.win(board, line, player.by_touch)
    await check("Deal verified")
    await check("Longest chain", f"/replay/{code}")
    await check("Who has tried", f"/ghost/{code}/{me['id']}")
    await check("Ratings come from", "/ladder/tripeaks")

    await check("Play", "/daily/tripeaks")
    await reader.page.goto("/daily/tripeaks/today/play")
    await player.stored(0)
    await press("Done")
    await check("Stop here?")
    await press("I’m done")
    await check("Share")
    await check("Your result", "/daily/tripeaks")
    await check("History", f"/player/{me['id']}")
    await check("Triple Yukon", "/")
    reader.is_content()


async def test_long_words_fit_each_game_and_the_settings(reader):
    for game in ("tripeaks", "triple-yukon", "klondike-3", "freecell", "spider-2", "pyramid"):
        await reader.page.goto(f"/solo/{game}/1")
        await reader.visitor.stored(0)
        await reader.check("Undo")
        await reader.check("Tips", f"/learn/{game}")
    await reader.check("Export my data", "/settings")
    await reader.press("Delete my data")
    await reader.check("Delete for good")
    await reader.check("This link has expired", "/r/ZZZZZZ")
    await reader.check("No such game", "/solo/chess")
    await reader.check("Get your player back", "/me")
    reader.is_content()


async def test_long_words_fit_clubs_and_tournaments(reader, server, connect, clock):
    player, check, press = reader.visitor, reader.check, reader.press
    evening = Evening(server, connect, clock)
    [rival] = await evening.open("Борис", name="Пятница")
    club = await rival.ask("club", "create_club", name="Контора")
    await check("Make club", "/clubs")
    await check("Join", f"/invite/{club['invite']}")
    await press("Join")
    await check("Invite")

    await check("Hold a tournament", "/tournaments")
    await check("Make the tournament", "/new/tournament")
    await check("TriPeaks", f"/stage/{evening.code}")
    await check("Enter", f"/t/{evening.code}")
    await press("Enter")
    await check("You’re in")
    for round in (1, 2):
        await evening.start(rival)
        await player.stored(0)
        await check("Undo")
        await evening.run(rival, 3)
        await player.win(*deal("tripeaks", SEED), player.by_touch)
        await check("You are" if round == 1 else "You win!")
    await check("points", f"/stage/{evening.code}")
    await check("Final standings", f"/stage/{evening.code}/ranking")
    code = await start_race(clock, await evening.guest("Вера"), bots=["beginner"])
    await check("watching", f"/watch/{code}")
    reader.is_content()


async def test_long_words_fit_reports_and_moderation(reader, server, store, connect):
    other = await connect(server, name="Борис", protocol=2)
    words = ["admin", "moderator", (await reader.visitor.player())["id"], "--redis-url", store.url]
    assert (await asyncio.to_thread(CliRunner().invoke, main, words)).exit_code == 0
    await reader.check("Block", f"/player/{other.id}")
    await reader.press("Report")
    await reader.check("Send report")
    await reader.press("Send report")
    await reader.check("A moderator will look at it")
    await reader.check("Dismiss", "/moderation")
    await reader.check("Reports", f"/moderation/{other.id}")
    reader.is_content()
