"""A page behind a proxy that is set up wrongly says what is wrong."""

import re

import pytest
from playwright.async_api import expect

from harness.proxy import Proxy

pytestmark = pytest.mark.slow


async def test_a_hidden_host_is_named_as_the_cause(visit, server):
    def hide_host(data):
        return re.sub(rb"Host: .*\r", b"Host: upstream\r", data)

    async with Proxy(server.port, lambda: hide_host) as proxy:
        guest = await visit(proxy)
        await expect(guest.page.get_by_text("must pass on the Host header").first).to_be_visible()
        await expect(guest.page.get_by_text("a host of its own")).to_be_hidden()
        await guest.page.close()
    guest.forgive("WebSocket connection", "Failed to load resource")


async def test_under_a_path_the_page_says_that_it_needs_a_host_of_its_own(visit, server):
    guest = await visit(server, None)
    await guest.page.route(re.compile("/v/"), lambda route: route.fulfill(status=404))
    await guest.page.goto("/cards/")
    await expect(guest.page.get_by_text("a host of its own")).to_be_visible()
    guest.forgive("WebSocket connection", "Failed to load resource")
