"""Choosing a language."""

import pytest
from playwright.async_api import expect

from harness.deals import SEED
from harness.visitor import PHONE
from scripts import messages

pytestmark = pytest.mark.slow

_GAP_TO_THE_CARDS = """async () => {
    await document.fonts.ready;
    const words = document.createRange();
    words.selectNodeContents(document.querySelector(".hero h1"));
    const cards = document.querySelector(".fan .card").getBoundingClientRect();
    return cards.left - words.getBoundingClientRect().right;
}"""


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
        await player.page.set_viewport_size({"width": width, "height": 844})
        assert await player.page.evaluate(_GAP_TO_THE_CARDS) >= 0, width
