"""Klondike, FreeCell and Spider, against the server's own rules."""

import pytest

from samedeal_client.terminal.games import FAMILIES
from samedeal_client.terminal.table.pile_layout import STOCK
from samedeal_server.games import board_from_seed
from samedeal_server.race.views import view
from tests.client.races import SEED, line, play
from tests.client.terminal.hands import terminal

GAMES = ["klondike", "klondike-3", "freecell", "spider-1", "spider-2"]


def tab_to(piles, spot):
    for _ in range(60):
        if piles.cursor == spot:
            return
        piles.press("tab")
    raise AssertionError(f"Tab never reaches {spot}")


@pytest.mark.parametrize("variant", GAMES)
def test_every_legal_move_of_a_won_game_can_be_made_by_keys_and_by_dragging(variant):
    board = board_from_seed(variant, SEED)
    piles = FAMILIES[variant.partition("-")[0]].board(view(board))
    for played in line(variant):
        legal = [str(move) for move in board.legal_moves()]
        piles.show(view(board), legal)
        piles.animate(to_the_end=True)
        canvas = piles.draw(79)
        assert canvas.width == 79
        for move in legal:
            source, target = piles.ends(move)
            pressed = canvas.spot_at(*canvas.regions[source].offset)
            assert (piles.moves_from(pressed)[target], target in canvas.regions) == (move, True)
            tab_to(piles, source)
            if (made := piles.press("d" if source == STOCK else "space")) is None:
                tab_to(piles, target)
                made = piles.press("enter")
            assert made == move
        board = board.play(played)
    assert board.won


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["klondike-3", "freecell", "spider-1"])
async def test_the_end_of_a_game_is_dragged_home(servers, clients, variant):
    client = await clients((await servers(messages_per_second=1000)).url)
    race = await client.create(variant, seats=1, seed=SEED)
    board, moves = board_from_seed(variant, SEED), []
    for move in line(variant):
        if not board.solved:
            board = board.play(move)
            moves.append(move)
    await play(client, moves[:-4])
    async with terminal(client, size=(80, 40)) as hands:
        await hands.see("Green cards")
        for move in moves[-4:]:
            n = race.n
            await hands.drag(*hands.pilot.app.screen.table.board.ends(move))
            await client.until(lambda n=n: race.n > n)
        await hands.see("Cleared!")
