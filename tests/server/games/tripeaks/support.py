"""Where TriPeaks keeps its cards."""


def cards_in(run):
    # Every card under the waste's top was once on top of it.
    cards = [board.waste for board in run.boards()] + [*run.board.stock]
    return cards + [
        c for slot, c in enumerate(run.board.layout) if not run.board.cleared >> slot & 1
    ]


def hidden(game, cards, board):
    """The places, in dealing order, of the cards that are face down."""
    covered = {s for s in range(28) if s not in board.uncovered and not board.cleared >> s & 1}
    return covered | {*range(52 - len(board.stock), 52)}
