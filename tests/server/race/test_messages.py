import json

import pytest
from hypothesis import given

from samedeal_protocol import replies
from samedeal_server.games import IllegalMove, board_from_seed
from samedeal_server.race import messages
from samedeal_server.race.events import Deal, Entry, Moved, Opened, Rules, Seated, Started
from samedeal_server.race.origins import Room
from samedeal_server.race.race import Race
from samedeal_server.race.run import Run
from tests.server.games.support import hides_cards, with_unseen_cards_shuffled
from tests.support.strategies import randoms, seeded, seeds, variants, wander

GUESSES = ["d", *(f"p{slot}" for slot in range(28))] + [
    f"t{source}.{index}-t{target}" for source in (3, 6) for index in range(8) for target in (0, 1)
]


def everything_sent(variant, board, steps):
    race = Race("ABCDEF")
    race.apply(Entry(1, 0, Opened(Rules(variant=variant), Deal(0), Room(), 1)))
    race.board = board
    for event in (Seated("ann"), Started()):
        race.apply(Entry(race.seq + 1, 0, event))
    seat = race.seats["ann"]
    for move, played in steps:
        before = seat.run.board
        race.apply(Entry(race.seq + 1, 0, Moved("ann", move, played)))
        yield messages.moved(race, seat.run, before, played)
        yield messages.progress(race, "player", ["ann"], ["ann"])
        yield messages.progress(race, "spectator", ["ann"], ["ann"])
    yield messages.snapshot(race, seat, 0)
    yield messages.snapshot(race, None, 0)
    yield seat.run.board.collectable() if seat.run.board.solved else None
    for guess in GUESSES:
        try:
            seat.run.step(guess)
        except IllegalMove as error:
            yield str(error)


@seeded
@given(variants, seeds, randoms)
def test_permuting_the_cards_not_seen_changes_nothing_that_is_sent(variant, seed, random):
    board = board_from_seed(variant, seed)
    game = list(wander(Run(board), random, 15))
    steps = [(move, played) for move, played, _ in game]
    boards = [board, *(run.board for _, _, run in game)]
    other = with_unseen_cards_shuffled(variant, seed, boards, random)
    assert other != board or not hides_cards(variant)
    assert [*everything_sent(variant, other, steps)] == [*everything_sent(variant, board, steps)]


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("variant", ["tripeaks", "yukon", "freecell"])
def test_the_quick_news_of_a_move_is_what_the_model_would_encode(variant, sealed):
    race = Race("CODE")
    opened = Opened(Rules(variant=variant, sealed=sealed), Deal(1), Room(), 1)
    opening = opened, Seated("ann", "Ann"), Seated("bo", "Bo")
    for seq, event in enumerate([*opening, Started()], 1):
        race.apply(Entry(seq, 1000, event))
    race.apply(Entry(5, 2000, Moved("bo", race.board.legal_moves()[0], ())))
    by_model = messages.progress(race, "player", ["bo"], []).encode()
    assert messages.rivals_news(race, race.seats["bo"]) == by_model


@seeded
@given(variants, seeds, randoms)
def test_the_answer_to_a_move_is_what_the_model_would_encode(variant, seed, random):
    race, before = Race("CODE"), board_from_seed(variant, seed)
    race.apply(Entry(1, 0, Opened(Rules(variant=variant), Deal(seed), Room(), 1)))
    for _, played, run in wander(Run(before), random, 15):
        for sent in (messages.moved(race, run, before, played, 7), messages.repeated(race, run, 1)):
            by_model = replies.Moved.model_validate_json(sent, strict=True).encode()
            assert json.loads(sent) == json.loads(by_model)
        before = run.board
