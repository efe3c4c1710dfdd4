"""Races on the known deal between a browser and rivals on bare sockets."""

import pytest
from playwright.async_api import expect

from harness.scenes import deal
from harness.visitor import DESKTOP, PHONE
from samedeal_server.race.race import COUNTDOWN_MS
from tests.support.games import SEED, gather

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
BOARD, LINE = deal("tripeaks", SEED)


async def hosting(visit, server, connect, *names, seats=2):
    """A host on a phone, and guests on bare sockets."""
    host = await visit(server, "/new/friend/tripeaks", PHONE)
    code = await host.code()
    await host.page.get_by_label("Seats").select_option(str(seats))
    await expect(host.button("Add bot")).to_have_count(seats - 1)
    guests = [await connect(server, name=name) for name in names]
    for guest in guests:
        await guest.enter("join", code=code)
    await expect(host.button("Add bot")).to_have_count(seats - 1 - len(names))
    return host, *guests


async def count_down(clock, player, *rivals):
    await player.sees("Same deal for everyone")
    await clock.advance(COUNTDOWN_MS)
    await player.stored(0)
    for rival in rivals:
        await rival.expect("snapshot", phase="racing")


async def begin(clock, player, *rivals):
    await player.button("I’m ready").click()
    for rival in rivals:
        await rival.send("ready")
    await count_down(clock, player, *rivals)


async def has_place(player, name, place):
    racer = player.page.locator(".racer").filter(has=player.bar(name))
    await expect(racer.locator(".rank")).to_have_text(str(place))


@pytest.fixture
def against(visit, server, connect, clock):
    """`await against()` gives a browser and Ann, who hosts, at the start of their race."""

    async def race(device=DESKTOP, site=server, name="Ann", **options):
        ann = await connect(server, name=name)
        code = await gather(ann, **{"seats": 2 + len(options.get("bots", ()))} | options)
        player = await visit(site, f"/r/{code}", device)
        await begin(clock, player, ann)
        return player, ann

    return race
