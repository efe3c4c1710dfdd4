"""The progress that a page foresees for its own bar is the progress that the server will count."""

import pytest

from harness.deals import SEED
from samedeal_server.games import VARIANTS, board_from_seed
from samedeal_server.race.run import Run
from samedeal_server.race.views import view
from samedeal_server.solver import bot_plan

pytestmark = pytest.mark.slow

_GAINS = """async ([variant, steps]) => {
    const url = document.querySelector("script[src]").src;
    const {connection} = await import(new URL("app/start.js", url));
    const game = connection.games.find(({name}) => name === variant);
    const {family} = await import(new URL(`games/${game.family}/index.js`, url));
    const progress = family.progress ?? family.cardsHome;
    return steps.map(
        ([view, move]) => progress(family.viewAfter(view, move, game.fits)) - progress(view)
    );
}"""


def moves_and_gains(variant):
    run, steps, gains = Run(board_from_seed(variant, SEED)), [], []
    for _, move in bot_plan(variant, SEED, "regular", "a", undo=False):
        after = run.step(move, run.stands_for(move))
        if move not in ("d", "collect"):  # only the server knows what these bring
            steps.append((view(run.board).model_dump(mode="json"), move))
            gains.append(after.board.progress - run.board.progress)
        run = after
    return steps, gains


async def test_a_bots_moves_are_foreseen_in_every_game(visit, server):
    player = await visit(server, f"/solo/tripeaks/{SEED}")
    await player.stored(0)
    for variant in VARIANTS:
        steps, gains = moves_and_gains(variant)
        assert any(gains), variant
        assert await player.page.evaluate(_GAINS, [variant, steps]) == gains, variant
