"""Choosing a language."""

import re

import pytest
from playwright.async_api import expect

from harness.deals import SEED
from harness.visitor import PHONE
from scripts import messages
from tests.web.tour.reader import SMALL_PHONE

pytestmark = pytest.mark.slow

_GAP_TO_THE_CARDS = """async () => {
    await document.fonts.ready;
    const words = document.createRange();
    words.selectNodeContents(document.querySelector(".hero h1"));
    const cards = document.querySelector(".fan .card").getBoundingClientRect();
    return cards.left - words.getBoundingClientRect().right;
}"""
_SMALL_WORDS = """() => [...document.querySelectorAll("main *:not(.card *)")]
    .filter((it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .filter((it) => it.checkVisibility() && parseFloat(getComputedStyle(it).fontSize) < 11)
    .map((it) => it.textContent)"""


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


@pytest.mark.parametrize("language", ["en", *messages.languages()])
async def test_the_front_pages_heading_keeps_clear_of_its_cards(visit, server, language):
    player = await visit(server, "/", PHONE, locale=language)
    await expect(player.page.locator(".fan .card")).to_have_count(5)
    for width in (320, 360, 390, 768, 860, 1280):
        await player.resize({"width": width, "height": 844})
        assert await player.page.evaluate(_GAP_TO_THE_CARDS) >= 0, width


async def test_the_names_that_the_server_gives_are_in_the_readers_language(visit, servers):
    player = await visit(await servers(tournament_minutes=60), "/tournaments", locale="ja-JP")
    assert not re.search("[A-Za-z]", (await player.player())["name"])
    await player.link("オープン").click()
    await expect(player.page.locator("h1")).to_have_text(re.compile("^[^A-Za-z]+オープン$"))
    await player.page.goto("/new/bot/tripeaks")
    await player.sees("中級ボット")


def test_no_japanese_message_has_two_figures_that_read_as_a_date():
    assert [text for text in messages.read("ja").values() if "}/{" in str(text)] == []


@pytest.mark.parametrize("language", ["de", "ja"])
async def test_no_words_on_a_small_phone_are_too_small_to_read(visit, server, language):
    player = await visit(server, None, SMALL_PHONE, locale=language)
    for path, landmark in {"/": ".families button", "/new/friend/tripeaks": ".label"}.items():
        await player.page.goto(path)
        await player.page.locator(landmark).first.wait_for()
        assert await player.page.evaluate(_SMALL_WORDS) == [], path
