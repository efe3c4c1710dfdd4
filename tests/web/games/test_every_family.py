"""What holds for each game in the registry."""

import random

import pytest
from playwright.async_api import expect

from harness.scenes import deal, solo
from harness.visitor import PHONE
from samedeal_server.games import VARIANTS
from samedeal_server.race.views import view
from tests.web.games.openings import winnable_seed

pytestmark = pytest.mark.slow

# The other sizes would try nothing new.
GAMES = [name for name in VARIANTS if not name.startswith(("double", "quadruple", "spider-4"))]
FAMILIES = {VARIANTS[name].family: name for name in GAMES}

# A forecast may leave a card face down, but never names a wrong one or puts one in a wrong place.
_WRONG_FORECASTS = """async ([name, fits, steps]) => {
    const main = document.querySelector("script[src]").src;
    const {family} = await import(new URL(`games/${name}/index.js`, main));
    const cards = (view) => family.layout(view, 900, 900, fits).pieces.filter((it) => it.card);
    return steps.flatMap(({view, legal, move, after}) => {
        const likely = family.likelyMoves(view, fits);
        if (String(likely.sort()) !== String(legal.sort())) return [{view, likely, legal}];
        const [foreseen, real] = [cards(family.viewAfter(view, move, fits)), cards(after)];
        const right = foreseen.every(({id, card, x, y}) => {
            const piece = real.find((it) => it.id === id);
            return piece?.x === x && piece.y === y && ["?", piece.card].includes(card);
        });
        return right ? [] : [{view, move}];
    });
}"""
_ALL_IN_THE_PICTURE = """() => [...document.querySelectorAll("dialog .card")].every((card) => {
    const [a, b] = [card, card.closest(".picture")].map((it) => it.getBoundingClientRect());
    return a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
})"""
_SHOWS = """(cards) => Object.entries(cards).every(
    ([id, label]) => document.querySelector(`[data-id="${id}"]`)?.ariaLabel === label)"""


def wander(name):
    """A winning line, and from every tenth position of it a few moves at random."""
    chance = random.Random(1)
    board, line = deal(name, winnable_seed(name))
    for n, move in enumerate(line[:-1]):
        yield board, move
        astray = board = board.play(move)
        for _ in range(0 if n % 10 else 6):
            if moves := astray.legal_moves():
                yield astray, (step := chance.choice(moves))
                astray = astray.play(step)


@pytest.mark.parametrize("name", GAMES)
async def test_the_forecast_offers_the_legal_moves_and_puts_cards_where_they_go(
    visit, server, name
):
    steps = [
        {
            "view": view(board).model_dump(),
            "legal": board.legal_moves(),
            "move": move,
            "after": view(board.play(move)).model_dump(),
        }
        for board, move in wander(name)
    ]
    player = await visit(server)
    game = [VARIANTS[name].family, VARIANTS[name].game.fits().model_dump(), steps]
    assert await player.page.evaluate(_WRONG_FORECASTS, game) == []


@pytest.mark.parametrize(("family", "name"), FAMILIES.items())
async def test_a_game_loads_only_its_own_code_and_has_hints_a_guide_spectators_and_a_replay(
    visit, server, family, name
):
    player, board, line = await solo(visit, server, name, winnable_seed(name), PHONE)
    loaded = await player.page.evaluate("performance.getEntries().map((it) => it.name).join()")
    assert [each for each in FAMILIES if f"/games/{each}/" in loaded] == [family]
    await player.button("Hint").click()
    await expect(player.page.locator("[data-mark=hint]")).to_have_count(1)
    await player.button("How to play").click()
    await expect(player.page.locator("dialog .picture")).to_have_count(3)
    assert await player.page.evaluate(_ALL_IN_THE_PICTURE)
    await player.page.keyboard.press("Escape")

    code = await player.page.evaluate("history.state.code")
    watcher = await visit(server, f"/watch/{code}")
    await watcher.page.locator(".table").wait_for()
    await player.skip(board, line[:20])
    cards = await player.cards()
    await shows(watcher, cards)
    await player.give_up()
    await player.result.wait_for()
    await watcher.page.goto(f"/replay/{code}")
    await watcher.page.get_by_label("Timeline").press("End")
    await shows(watcher, cards)


async def shows(visitor, cards):
    await visitor.page.wait_for_function(_SHOWS, arg=cards)
    assert await visitor.cards() == cards
