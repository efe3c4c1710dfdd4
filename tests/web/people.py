"""Puts a known player at a browser, and says who is at one."""

from playwright.async_api import expect

from harness.visitor import DESKTOP


async def become(visit, site, player, device=DESKTOP, **options):
    """A new browser that has opened the player's private link."""
    visitor = await visit(site, f"/me#token={player.token}", device, **options)
    await is_playing_as(visitor, player.id)
    return visitor


async def is_playing_as(visitor, id):
    await expect(visitor.page.locator("header .me")).to_have_attribute("href", f"/player/{id}")


async def is_not(visitor, id):
    await expect(visitor.page.locator("header .me")).not_to_have_attribute("href", f"/player/{id}")
