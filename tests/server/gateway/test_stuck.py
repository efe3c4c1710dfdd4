from itertools import pairwise

from samedeal_server.games import board_from_seed
from samedeal_server.race.run import Run
from tests.server.games.support import followed
from tests.support.games import finish, start_race


def way_into_a_dead_end(seed=27):
    runs = [*followed("yukon", Run(board_from_seed("yukon", seed)))]
    boards = [*runs[-1].boards()][::-1]
    return [
        next(move for move in before.legal_moves() if before.play(move) == after)
        for before, after in pairwise(boards)
    ]


async def test_a_player_is_told_of_a_dead_end_with_hints_off_and_after_a_reload(
    pair, server, connect, clock
):
    ann, bo = pair
    code = await start_race(clock, ann, bo, variant="yukon", seed="27")
    first, *rest = way_into_a_dead_end()
    assert not ann.you["stuck"] and "stuck" not in await ann.play(first)
    last = await ann.play(*rest)
    assert last["stuck"] and last["legal"]
    again = await connect(server, token=ann.token)
    assert (await again.enter("join", code=code))["you"]["stuck"]
    assert not any(each["aided"] for each in (await finish(again, bo))["standings"])


async def test_a_dead_end_that_takes_a_search_is_told_in_a_pause(server, connect, clock):
    ann = await connect(server)
    code = await start_race(clock, ann, variant="yukon", seed="28")
    line = way_into_a_dead_end(28)
    assert "stuck" not in await ann.play(*line)
    told = (await ann.expect("snapshot"))["you"]
    assert (told["n"], told["stuck"], told["aided"]) == (len(line), True, False)
    again = await connect(server, token=ann.token)
    assert (await again.enter("join", code=code))["you"]["stuck"]
    assert "stuck" not in await again.play("undo")


async def test_a_hint_that_gives_no_move_does_not_mark_the_run(server, connect, clock):
    ann = await connect(server)
    await start_race(clock, ann, variant="yukon", seed="27")
    await ann.play(*way_into_a_dead_end())
    assert (await ann.ask("hinted", "hint"))["move"] is None
    assert not (await finish(ann))["standings"][0]["aided"]
