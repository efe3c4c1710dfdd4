"""The page against a server that is newer than itself."""

import json

import pytest
from playwright.async_api import expect

from harness.scenes import deal
from tests.support.games import finish, start_race

pytestmark = pytest.mark.slow


async def rewrite_replies(player, rewrite):
    """Stand between page and server. `rewrite` gives the messages to send in place of a reply."""

    def connect(page):
        server = page.connect_to_server()

        def answer(frame):
            for message in rewrite(frame):
                page.send(message)

        server.on_message(answer)

    await player.page.route_web_socket("**/ws", connect)


def replacing(*pairs):
    def rewrite(frame):
        for old, new in pairs:
            frame = frame.replace(old, new)
        return [frame]

    return rewrite


async def test_an_unknown_message_kind_status_or_reason_loses_nothing_else(
    visit, server, connect, clock
):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    code = await start_race(clock, ann, bo)
    newer = replacing(
        ('"kind":"room"', '"kind":"relay"'),
        ('"status":"done"', '"status":"forfeited"'),
        ('"reason":"replaced"', '"reason":"summoned"'),
    )
    player = await visit(server, None)
    await player.page.goto(f"/me#token={ann.token}")
    await player.sees("You are now playing as Ann")
    await rewrite_replies(player, lambda frame: ['{"type": "fanfare"}', *newer(frame)])
    await player.page.goto(f"/r/{code}")
    board, line = deal("tripeaks", 1)
    await player.play(board, line[:1], player.by_mouse)
    await expect(player.page.locator(".what p")).to_have_text("Race")
    await bo.send("done")
    await expect(player.page.locator(".racer .state")).to_have_text("done")

    await (await connect(server, token=ann.token)).enter("join", code=code)
    left = await ann.expect("left")
    await expect(player.page.get_by_role("alert").first).to_have_text(left["message"])


@pytest.mark.parametrize("field", ["kind", "family"])
async def test_an_unknown_board_shows_the_rest_of_the_race_and_says_to_reload(
    visit, server, connect, clock, field
):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    code = await start_race(clock, ann, bo)
    newer = replacing((f'"{field}":"tripeaks"', f'"{field}":"clock"'))
    visitor = await visit(server, None)
    await rewrite_replies(visitor, newer)

    async def newer_frames(route):
        await route.fulfill(body=newer(await (await route.fetch()).text())[0])

    async def shows_no_cards_at(path):
        await visitor.page.goto(path)
        await expect(visitor.button("Reload")).to_be_visible()
        await visitor.sees("Bo")
        await expect(visitor.page.locator(".table")).to_have_count(0)

    await visitor.page.route("**/frames", newer_frames)
    await shows_no_cards_at(f"/watch/{code}")
    await visitor.page.goto(f"/me#token={ann.token}")
    await visitor.sees("You are now playing as Ann")
    await shows_no_cards_at(f"/r/{code}")
    await visitor.give_up()
    await finish(bo)
    await expect(visitor.result).to_contain_text("Deal verified")
    await shows_no_cards_at(f"/replay/{code}")


async def test_new_sizes_that_differ_only_by_a_digit_need_no_change_to_the_page(visit, server):
    def add_sizes(frame):
        reply = json.loads(frame)
        if reply["type"] == "welcome":
            [yukon] = [game for game in reply["games"] if game["name"] == "yukon"]
            reply["games"] += [yukon | {"name": f"moose-{n}", "title": f"Moose {n}"} for n in "12"]
        return [json.dumps(reply)]

    player = await visit(server, None)
    await rewrite_replies(player, add_sizes)
    await player.page.goto("/learn/Moose ２")
    await expect(player.heading("Moose 2")).to_be_visible()
    await player.sees("Any face-up card moves")
