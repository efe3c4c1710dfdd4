import pytest

from samedeal_server.games import VARIANTS, board_from_seed, commitment
from tests.support.games import SEED, finish, line_to, secret_seed, start_race, winning_line


async def test_two_race_on_a_deal_that_the_server_picked_until_it_names_the_winner(
    pair, clock, store
):
    ann, bo = pair
    code = await start_race(clock, ann, bo, seed="")
    assert ann.you == bo.you
    seed = await secret_seed(store.url, code)
    assert seed > 2**64

    await clock.advance(1500)
    await bo.play(*line_to(2, seed=seed))
    await ann.expect("progress", lambda news: news["players"][1]["progress"] == 2)
    await clock.advance(1000)
    await ann.play(*winning_line("tripeaks", seed))

    result = await ann.expect("finished")
    assert result == await bo.expect("finished")
    assert commitment("tripeaks", int(result["seed"])) == ann.heard[2]["commitment"]
    rows = [(s["name"], s["place"], s["progress"], s["ms"]) for s in result["standings"]]
    assert rows == [("Ann", 1, 28, 2500), ("Bo", 2, 2, 1500)]


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_game_sends_its_legal_moves_with_each_answer(server, connect, variant):
    ann = await connect(server)
    await start_race(None, ann, variant=variant)
    board = board_from_seed(variant, SEED)
    for _ in range(4):
        board = board.play(ann.legal[0])
        assert (await ann.play(ann.legal[0]))["progress"] == board.progress
        assert ann.legal == board.legal_moves()


async def test_moves_sent_together_are_each_answered_once_and_in_order(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    for n, move in [(1, "d"), (2, "d"), (2, "d"), (2, "p18"), (3, "p0"), (4, "d"), (3, "d")]:
        await ann.send("move", n=n, move=move)
    answers = [await ann.next() for _ in range(7)]
    assert [(a["n"], a.get("code") or a.get("repeat", "moved")) for a in answers] == [
        (1, "moved"),
        (2, "moved"),
        (2, True),
        (2, "move_conflict"),
        (3, "illegal_move"),
        (4, "out_of_order"),
        (3, "moved"),
    ]
    assert (await finish(ann, bo))["standings"][0]["moves"] == 3


async def test_a_move_before_the_start_or_after_the_close_is_refused(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    assert await ann.refused("move", n=1, move="d") == "not_seated"
    await ann.enter("create", variant="tripeaks", seed="1")
    assert await ann.refused("move", n=1, move="d") == "not_started"
    assert await ann.refused("done") == "not_started"
    await start_race(clock, ann, bo)
    await ann.play("d")
    await ann.send("done")
    assert await ann.refused("move", n=2, move="d") == "you_are_through"
    await bo.send("done")
    await ann.expect("finished")
    assert await ann.refused("move", n=2, move="d") == "race_over"
    assert (await ann.ask("moved", "move", n=1, move="d"))["repeat"]


async def test_a_done_that_crosses_the_close_is_no_error(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await ann.play(*winning_line("tripeaks"))
    await finish(ann, bo)
    await ann.send("done")
    await ann.settle()
    assert len(ann.of_type("finished")) == 1


async def test_a_move_counts_until_the_deadline_and_not_on_it(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    await start_race(clock, ann, bo, time_limit_ms=60_000)
    await clock.set(ann.snapshot["deadline"] - 1)
    await ann.play("d")
    await clock.advance(1)
    assert await ann.refused("move", n=2, move="d") == "race_over"
    result = await bo.expect("finished")
    assert [standing["moves"] for standing in result["standings"]] == [1, 0]


async def test_a_race_that_everyone_has_left_closes_at_its_deadline(servers, connect, clock):
    first = await servers()
    ann, bo = await connect(first), await connect(first)
    code = await start_race(clock, ann, bo)
    await bo.play(*line_to(3))
    await first.stop()
    watcher = await connect(await servers())
    await clock.advance(5 * 60_000)
    await watcher.send("watch", code=code)
    result = await watcher.expect("finished")
    assert [(s["id"], s["progress"]) for s in result["standings"]] == [(bo.id, 3), (ann.id, 0)]


async def test_three_race_on_until_all_but_one_have_won(server, connect, clock):
    players = [await connect(server) for _ in range(3)]
    await start_race(clock, *players)
    await players[0].play(*winning_line("tripeaks"))
    await clock.advance(1)
    await players[1].play(*winning_line("tripeaks"))
    result = await players[2].expect("finished")
    assert [(s["place"], s["won"]) for s in result["standings"]] == [(1, 1), (2, 1), (3, 0)]


async def test_undo_and_redo_can_be_turned_off(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo, undo=False)
    assert (await ann.play("d"))["also"] == []
    assert await ann.refused("move", n=2, move="undo") == "not_allowed"


async def test_undo_lowers_progress_but_not_the_result(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await clock.advance(700)
    await ann.play(*line_to(1))
    await clock.advance(700)
    undone = await ann.play("undo")
    assert undone["progress"] == 0 and "redo" in undone["also"]
    await ann.play("redo", "undo")
    first = (await finish(ann, bo))["standings"][0]
    assert (first["progress"], first["ms"], first["undos"]) == (1, 700, 2)


async def test_collect_plays_out_a_solved_board_in_one_step(servers, connect):
    ann = await connect(await servers(message_burst=5000))
    await start_race(None, ann, variant="triple-yukon")
    for move in winning_line("triple-yukon"):
        if (await ann.play(move)).get("solved"):
            break
    answer = await ann.play("collect")
    assert answer["progress"] == VARIANTS["triple-yukon"].goal
    assert answer["played"] and all(move.endswith("-f") for move in answer["played"])
    assert (await ann.expect("finished"))["standings"][0]["won"]


async def test_a_reaction_reaches_everyone_and_only_one_a_second(pair, clock):
    ann, bo = pair
    await start_race(clock, ann, bo)
    await ann.send("react", reaction="good_luck")
    assert await ann.refused("react", reaction="wow") == "rate_limited"
    await bo.expect("reacted", id=ann.id, reaction="good_luck")
    assert await bo.refused("react", reaction="any words") == "bad_message"
