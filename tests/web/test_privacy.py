import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from tests.support.games import finish, line_to, start_race
from tests.support.sockets import get

pytestmark = pytest.mark.slow


async def test_a_private_race_shows_only_to_its_player_whose_links_open_no_room(
    visit, server, connect, clock
):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    room = await start_race(clock, ann, bo)
    await ann.play(*line_to(3))
    await finish(ann, bo)
    shared = (await get(server, f"/api/replays/{room}")).json["code"]

    stranger = await visit(server, f"/player/{ann.id}")
    await stranger.sees("No games yet.")
    await stranger.page.goto(f"/replay/{room}")  # as links used to be
    await expect(stranger.link("Race the winner’s ghost")).to_have_attribute(
        "href", f"/ghost/{shared}/{ann.id}"
    )
    await expect(stranger.page).to_have_url(f"{server.url}/replay/{shared}")

    owner = await visit(server, f"/me#token={ann.token}", PHONE)
    await expect(owner.link("Ann")).to_be_visible()
    await owner.page.goto(f"/player/{ann.id}")
    await owner.sees("against Bo")
    await expect(owner.page.locator(".rows a").first).to_have_attribute("href", f"/replay/{shared}")
    await owner.page.goto(f"/r/{room}")
    await owner.button("Challenge a friend").click()
    assert await owner.clipboard() == f"{server.url}/ghost/{shared}/{ann.id}"
