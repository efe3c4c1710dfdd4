"""Plays a game of named piles by finger or by keyboard."""

from samedeal_server.race.views import view


def top_of(board, name):
    """The id of the piece that lies on top of a pile."""
    named = view(board).named
    size = named[name].down + len(named[name].up)
    if name[0] == "f":
        return f"f{[each for each in named if each[0] == 'f'].index(name)}.{size}"
    if name in ("s", "w"):
        return f"{name.replace('s', 'd')}{size - 1}" if size else "stock"
    return f"{name}.{size - 1}" if size else name


def start_of(board, move):
    start = move.split("-")[0]
    if "." in start:
        return start
    return top_of(board, {"d": "s", "f": f"f{start[-1]}"}.get(start[0], start))


def card_of(board, move):
    name, _, index = move.split("-")[0].partition(".")
    pile = view(board).named[f"f{name[-1]}" if name[0] == "f" else name]
    return pile.up[int(index) - pile.down if index else -1]


def touch(player):
    async def hand(board, move):
        if move == "d":
            return await player.tap(start_of(board, move))
        end = move.split("-")[1]
        empty = (it for it, pile in view(board).named.items() if it[0] == "c" and not pile.up)
        name = {"f": f"f{card_of(board, move)[1]}", "c": next(empty, "")}.get(end, end)
        start = await player.grip(start_of(board, move))
        return await player.drag(start, await player.grip(top_of(board, name)))

    return hand


def keyboard(player):
    press = player.page.keyboard.press

    async def hand(board, move):
        if move == "d":
            return await press("d")
        start, end = start_of(board, move), move.split("-")[1]
        if start[0] == "f":
            await press_until(player, "ArrowUp", lambda at: at[0] != "t")
        key = {"f": "ArrowRight", "w": "w"}.get(start[0]) or card_of(board, move)[0].lower()
        await press_until(player, key, start.__eq__)
        if end[0] != "t":
            return await press({"f": "Enter", "c": "f"}[end])
        await press("Space")
        if start[0] != "t":
            await press("ArrowDown")
        await press_until(player, "ArrowRight", top_of(board, end).__eq__)
        return await press("Space")

    return hand


async def press_until(player, key, arrived):
    for _ in range(30):
        await player.page.keyboard.press(key)
        if arrived(await player.page.evaluate("document.activeElement.dataset.id ?? '?'")):
            return
    raise AssertionError(f"{key} never got there")
