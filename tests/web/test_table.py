import pytest
from playwright.async_api import expect

from harness.scenes import solo
from harness.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, source
from samedeal_server.games import VARIANTS
from samedeal_server.games.piles.pile import FITS
from tests.web.games.openings import opening_chain

pytestmark = pytest.mark.slow

# For each card of a pile: its rank and suit lie wholly in the strip that shows, and how tall.
_READABLE = """(pile) => {
    const cards = [...document.querySelectorAll(`[data-id^="t${pile}."][aria-label]`)];
    const top = (card) => card?.getBoundingClientRect().top ?? Infinity;
    cards.sort((a, b) => top(a) - top(b));
    return cards.map((card, i) => {
        const marks = [...card.querySelectorAll("svg > path")].slice(0, 2);
        const boxes = marks.map((mark) => mark.getBoundingClientRect());
        const shows = boxes.every((box) => box.bottom <= top(cards[i + 1]));
        return {shows, height: boxes[0].height};
    });
}"""
_SCROLLS_SIDEWAYS = """() => [...document.querySelectorAll(".card")].some((card) => {
    const {left, right} = card.getBoundingClientRect();
    return left < 0 || right > innerWidth;
}) || document.documentElement.scrollWidth > innerWidth"""


@pytest.fixture
async def roomy_server(servers):
    """Takes all the moves of a long game at once."""
    return await servers(message_burst=1000)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("variant", ["tripeaks", "triple-yukon"])
@pytest.mark.parametrize(("way", "device"), [("touch", PHONE), ("keyboard", DESKTOP)])
@pytest.mark.parametrize("last", [12, pytest.param(1000, marks=pytest.mark.slow, id="whole")])
async def test_a_game_is_won(visit, roomy_server, variant, way, device, last):
    player, board, line = await solo(visit, roomy_server, variant, device=device)
    await player.win(board, line, getattr(player, f"by_{way}"), last)
    await expect(player.heading("Cleared!")).to_be_visible()


async def test_a_win_is_celebrated_where_motion_is_welcome(visit, server):
    player, board, line = await solo(visit, server, reduced_motion="no-preference")
    await player.win(board, line, player.by_keyboard)
    await expect(player.page.locator(".celebration")).to_be_attached()
    await expect(player.heading("Cleared!")).to_be_focused()


async def test_cards_have_spoken_names_and_moves_are_told(visit, server):
    player, board, _ = await solo(visit, server)
    names = await player.cards()
    assert names["d22"] == "draw from the stock, 23 left"
    suits = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    assert all(names[f"p{slot}"].endswith(suits[board.layout[slot][1]]) for slot in range(18, 28))
    assert "p17" not in names
    await player.play(board, ["d"], player.by_keyboard)
    waste = (await player.cards())["w1"].removeprefix("waste, ")
    await expect(player.page.get_by_role("log")).to_have_text(f"draw, waste is {waste}")


def lone_move(board):
    """A card with one place to go, well away from it, and a pile's width from the table's edge."""
    moves = board.legal_moves()
    for move in (move for move in moves if "." in move):
        start, target = move.split("-t")
        alone = sum(other.startswith((f"{start}-", start.split(".")[0] + "-")) for other in moves)
        if alone == 1 and abs(int(start[1:].split(".")[0]) - int(target)) > 3 and int(target):
            return move, start, f"t{target}"
    raise AssertionError("this deal has no such card")


async def test_a_card_dropped_a_little_off_lands_on_the_nearest_legal_pile(visit, server):
    player, board, _ = await solo(visit, server, "triple-yukon", device=PHONE)
    move, start, target = lone_move(board)
    grip, box = await player.grip(start), await player.card(target).bounding_box()
    await player.touch("Start", grip)
    await player.touch("Move", {"x": box["x"] - box["width"] / 2, "y": grip["y"] + 150})
    await expect(player.page.locator("[data-mark=target]")).to_have_count(1)
    pile = board.piles[int(start[1:].split(".")[0])]
    carried = len(pile.down) + len(pile.up) - int(start.split(".")[1])
    await expect(player.page.locator(".carried")).to_have_count(carried)
    await player.touch("End")
    await player.stored(1)
    assert player.sent[-1]["move"] == move


async def test_a_card_dropped_far_from_any_place_goes_back(visit, server):
    player, board, _ = await solo(visit, server, "triple-yukon", device=PHONE)
    move, start, _ = lone_move(board)
    grip, before = await player.grip(start), await player.cards()
    await player.drag(grip, {"x": grip["x"], "y": grip["y"] + 200})
    await expect(player.page.locator(".carried")).to_have_count(0)
    assert await player.cards() == before
    await player.tap(start)
    await player.stored(1)
    assert [frame["move"] for frame in player.sent if "move" in frame] == [move]


async def test_selecting_a_card_shows_those_that_fit_it_and_a_tap_brings_one(visit, server):
    player, board, _ = await solo(visit, server, "triple-yukon", device=PHONE)
    moves = board.legal_moves()
    for move in (move for move in moves if "." in move):
        pile = int(move.split("-t")[1])
        top = source(board, f"t{pile}-f")
        if not any(other.startswith((f"{top}-", f"t{pile}-")) for other in moves):
            break
    await player.tap(top)
    fits = FITS[board.piles[pile].up[-1]]
    count = sum(card in fits for each in board.piles for card in each.up)
    await expect(player.page.locator("[data-mark=fits]")).to_have_count(count)
    await player.tap(source(board, move))
    await player.stored(1)
    assert player.sent[-1]["move"] == move


def line_to_a_long_pile(board, cards):
    line, seen = [], {board}

    def lengths(move):
        return sorted((len(pile.up) for pile in board.play(move).piles), reverse=True)

    while max(len(pile.up) for pile in board.piles) < cards:
        line.append(max((m for m in board.legal_moves() if board.play(m) not in seen), key=lengths))
        seen.add(board := board.play(line[-1]))
    return line


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
async def test_every_card_of_a_pile_of_45_can_be_read_and_picked_on_a_phone(
    visit, roomy_server, device
):
    player, board, _ = await solo(visit, roomy_server, "triple-yukon", device=device)
    *line, last = line_to_a_long_pile(board, 45)
    board = await player.play(await player.skip(board, line), [last], player.by_keyboard)
    number, pile = max(enumerate(board.piles), key=lambda each: len(each[1].up))
    cards = await player.page.evaluate(_READABLE, number)
    assert len(cards) == len(pile.up) >= 45
    assert all(card["shows"] and card["height"] >= 9.5 for card in cards)
    for index, _ in enumerate(pile.up, len(pile.down)):
        await player.grip(f"t{number}.{index}")
    assert not await player.page.evaluate(_SCROLLS_SIDEWAYS)


async def test_no_game_scrolls_sideways_on_a_phone(visit, server):
    player = await visit(server, None, PHONE)
    for variant in VARIANTS:
        await player.page.goto(f"/solo/{variant}/1")
        await player.stored(0)
        for device in (PHONE, PHONE_ON_ITS_SIDE):
            await player.resize(device["viewport"])
            assert not await player.page.evaluate(_SCROLLS_SIDEWAYS), (variant, device)


async def test_a_chain_of_six_shows_before_the_first_reply(visit, proxy):
    seed, chain = opening_chain(6)
    player = await visit(proxy, f"/solo/tripeaks/{seed}", PHONE)
    await player.stored(0)
    before = await player.cards()
    proxy.hold()
    for move in chain:
        await player.tap(move)
    shown = await player.cards()
    assert not shown.keys() & set(chain)
    assert shown["w6"] == f"waste, {before[chain[-1]]}"
    await expect(player.page.locator(".chain")).to_have_text("×6")
    await player.stored(0)
    proxy.release()
    await player.stored(6)
    assert (await player.cards()).items() >= shown.items()


async def test_a_refused_move_rolls_back_with_those_after_it(visit, servers, proxy):
    proxy.port = (await servers(max_moves=2)).port
    seed, chain = opening_chain(6)
    player = await visit(proxy, f"/solo/tripeaks/{seed}")
    await player.stored(0)
    for move in chain[:2]:
        await player.click(move)
    await player.stored(2)
    before = await player.cards()
    proxy.hold()
    for move in chain[2:]:
        await player.click(move)
    assert await player.cards() != before
    proxy.release()
    await expect(player.card(chain[2])).to_be_visible()
    assert await player.cards() == before
    await expect(player.page.locator(".notices")).to_contain_text("moves")
    await expect(player.page.locator(".felt .card")).to_have_count(26 + 23 + 1)


async def test_what_the_table_foresees_in_yukon_is_what_the_server_answers(visit, proxy):
    player, board, line = await solo(visit, proxy, "triple-yukon")
    for move in line[:30]:
        proxy.hold()
        await player.by_keyboard(board, move)
        foreseen = await player.cards()
        proxy.release()
        await player.stored()
        answered, after = await player.cards(), board.play(move)
        assert answered.items() >= foreseen.items()
        assert len(answered) - len(foreseen) == board.face_down - after.face_down
        board = after


async def test_fast_play_is_paced_to_the_servers_limit(visit, servers):
    player, *_ = await solo(visit, await servers(messages_per_second=10, message_burst=8))
    await player.page.keyboard.type("d" + "ur" * 11)
    await player.stored(23)
    assert [frame["n"] for frame in player.sent if "n" in frame] == list(range(1, 24))


async def test_the_guide_to_a_game_that_does_not_exist_says_so(visit, server):
    player = await visit(server, "/learn/bogus")
    await expect(player.heading("No such game")).to_be_visible()
    await expect(player.page.locator(".guide")).to_have_count(0)
