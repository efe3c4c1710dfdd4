"""Choosing a language."""

import pytest
from playwright.async_api import expect

from harness.deals import SEED

pytestmark = pytest.mark.slow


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
