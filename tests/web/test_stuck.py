import pytest
from playwright.async_api import expect

from harness.scenes import deal
from harness.visitor import PHONE
from tests.server.gateway.test_stuck import way_into_a_dead_end
from tests.web.rivals import against

__all__ = ["against"]
pytestmark = pytest.mark.slow


async def test_a_dead_end_that_takes_a_search_is_named_until_a_move_is_taken_back(against):
    player, _ = await against(PHONE, variant="yukon", seed="28")
    await player.skip(deal("yukon", 28)[0], way_into_a_dead_end(28))
    await player.sees("You are stuck: no move can gain anything.")
    await player.page.keyboard.press("u")
    await expect(player.page.get_by_text("You are stuck")).to_have_count(0)
