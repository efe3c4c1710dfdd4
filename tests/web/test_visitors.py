"""A guest who has played nothing, in a browser."""

import pytest

from samedeal_server.services.parsing import DAY_MS
from tests.support.sockets import poll
from tests.web.people import is_not

pytestmark = pytest.mark.slow


async def test_a_visitor_sees_their_own_page_and_later_is_a_new_guest_without_a_word(
    visit, server, clock
):
    browser = await visit(server)
    await browser.token()
    id = (await browser.player())["id"]
    await browser.page.goto(f"/player/{id}")
    await browser.sees("No games yet.")

    later = await visit(server, None, same_as=browser)
    await browser.page.close()
    await clock.advance(30 * DAY_MS)
    await poll(lambda: server.services.store.players.get(id), lambda account: account is None)
    await later.page.goto("/")
    await is_not(later, id)
    assert not (await later.token()).startswith(id)
    assert await later.page.get_by_text("new guest").count() == 0


async def test_a_visitor_whose_browser_kept_only_its_cookie_is_not_told_of_a_deletion(
    visit, server, clock
):
    browser = await visit(server)
    await browser.token()
    id = (await browser.player())["id"]
    later = await visit(server, None, same_as=browser)
    await browser.page.close()
    await later.page.goto("/privacy")  # which has no script, and so no socket
    await later.page.evaluate("localStorage.clear()")
    await clock.advance(30 * DAY_MS)
    await poll(lambda: server.services.store.players.get(id), lambda account: account is None)
    await later.page.goto("/")
    await later.sees("Now you are a new guest.")
    assert await later.page.get_by_text("was deleted").count() == 0
