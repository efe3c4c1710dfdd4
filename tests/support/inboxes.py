"""Reads inboxes and lists of friends on bare sockets."""

from tests.support.games import finish, start_race


async def inbox(player, *kinds, **first):
    """Wait until the open inbox is sent with exactly these kinds, and give its items."""

    def fits(told):
        items = told["items"]
        is_first = not first or (items and first.items() <= items[0].items())
        return tuple(item["kind"] for item in items) == kinds and is_first

    return (await player.expect("inbox", fits))["items"]


async def stored(player):
    """The player's items as they are now."""
    await player.send("mark_read", ids=[], request_id="stored")
    return (await player.expect("inbox", request_id="stored"))["items"]


async def befriend(clock, one, other):
    await start_race(clock, one, other)
    await finish(one, other)
    await one.ask("relation", "add_friend", player=other.id)
    await other.ask("relation", "add_friend", player=one.id)
