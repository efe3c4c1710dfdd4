from hypothesis import given

from samedeal_server.games.yukon.rules import Pile
from samedeal_server.race import reports
from samedeal_server.race.events import Entry, Moved, Opened, Seated, Started, Terms
from samedeal_server.race.race import Race
from samedeal_server.race.run import Run
from samedeal_server.rules import IllegalMove, TriPeaks, board_from_seed
from tests.support.strategies import randoms, seeded, seeds, variants, wander

GUESSES = ["d", *(f"p{slot}" for slot in range(28))] + [
    f"t{source}.{index}-t{target}" for source in (3, 6) for index in range(8) for target in (0, 1)
]


def shuffled_unseen(boards, random):
    """The first board, with the cards that none of the boards shows put in another order."""
    first = boards[0]
    if isinstance(first, TriPeaks):
        slots = [s for s in range(28) if all(s not in board.uncovered for board in boards)]
        drawn = max(len(first.stock) - len(board.stock) for board in boards)
        cards = [first.layout[slot] for slot in slots] + [*first.stock[drawn:]]
        random.shuffle(cards)
        layout = [cards.pop() if s in slots else card for s, card in enumerate(first.layout)]
        return first._replace(layout=tuple(layout), stock=(*first.stock[:drawn], *cards))
    depths = [min(len(b.piles[i].down) for b in boards) for i in range(len(first.piles))]
    cards = [c for pile, depth in zip(first.piles, depths, strict=True) for c in pile.down[:depth]]
    random.shuffle(cards)
    piles = [
        Pile((*(cards.pop() for _ in range(depth)), *pile.down[depth:]), pile.up)
        for pile, depth in zip(first.piles, depths, strict=True)
    ]
    return first._replace(piles=tuple(piles))


def everything_sent(variant, board, steps):
    race = Race("ABCDEF")
    terms = Terms(kind="room", variant=variant, seed=0, expires=1)
    race.apply(Entry(1, 0, Opened(terms)))
    race.board = board
    for event in (Seated("ann"), Started()):
        race.apply(Entry(race.seq + 1, 0, event))
    seat = race.seats["ann"]
    for move, played in steps:
        before = seat.run.board
        race.apply(Entry(race.seq + 1, 0, Moved("ann", move, played)))
        yield reports.moved(race, seat.run, before, played)
        yield reports.progress(race, "player", ["ann"], ["ann"])
        yield reports.progress(race, "spectator", ["ann"], ["ann"])
    yield reports.snapshot(race, seat, 0)
    yield reports.snapshot(race, None, 0)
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
    other = shuffled_unseen([board, *(run.board for _, _, run in game)], random)
    assert other != board
    assert [*everything_sent(variant, other, steps)] == [*everything_sent(variant, board, steps)]
