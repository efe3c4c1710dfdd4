"""Taking on another player in a browser that has one."""

import pytest

from tests.support.games import finish, start_race
from tests.web.people import become, is_playing_as

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("change", "answer"), [("delete_me", "deleted"), ("replace_link", "private_link")]
)
async def test_a_link_that_dies_while_the_question_is_up_costs_nobody_their_player(
    visit, server, connect, clock, change, answer
):
    ann, bo = await connect(server), await connect(server, name="Bo")
    await start_race(clock, ann)
    await finish(ann)
    player = await become(visit, server, ann)
    await player.page.goto(f"/me#token={bo.token}")
    await player.sees("Play as Bo?")
    await bo.ask(answer, change)
    await player.button("Switch player").click()
    await player.sees("knows no player with that token")
    await player.page.goto("/settings")
    await player.sees("This device")
    await is_playing_as(player, ann.id)
