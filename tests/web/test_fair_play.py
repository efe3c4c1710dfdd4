import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from samedeal_server.services.moderation import reviews
from samedeal_server.services.results import marks
from tests.web.scenes import secret_deal

pytestmark = pytest.mark.slow


async def test_a_marked_player_is_told_and_asks_for_a_review(visit, servers, store, clock):
    server = await servers(no_judge=False)
    player = await visit(server, "/daily/tripeaks/today/play", PHONE)
    board, line = await secret_deal(store, player)
    await player.win(board, line, player.by_touch)
    await player.sees("This run is marked as a machine’s.")
    await player.button("Ask for a review").dblclick()
    await player.sees("You have asked for a review.")
    [review] = await reviews.waiting(server.services.store, 0, 10)

    await player.page.goto(f"/player/{review.player}")
    await player.sees("One of your runs is marked as a machine’s.")
    await expect(player.button("Ask for a review")).to_have_count(0)
    await marks.decide(server.services.store, review.player, review.about.code, "cleared")
    await player.sees("A moderator has cleared this run.")


async def test_a_move_that_gets_no_answer_soon_brings_a_reconnection(visit, proxy):
    player = await visit(proxy, None)
    await player.page.clock.install()
    await player.page.goto("/solo/tripeaks/1")
    await player.stored(0)
    proxy.hold()
    await player.click("d22")
    await player.page.clock.run_for(5100)
    await player.sees("Reconnecting")
