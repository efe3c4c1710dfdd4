"""`samedeal`, broken on purpose: it acknowledges a move before the store has committed it."""

from samedeal_server.cli import main
from samedeal_server.race import messages
from samedeal_server.services.live.move_pipeline import MovePipeline

_play = MovePipeline.play


def play_hastily(
    self: MovePipeline, n: int, move: str, played: tuple[str, ...] = (), at: int = 0
) -> None:
    before = self.ahead
    _play(self, n, move, played, at)
    if self.ahead.n > before.n:
        # The honest answer still follows the commit, and clients take it for a repeat.
        self._answer(messages.moved(self.replica.race, self.ahead, before.board, played))


if __name__ == "__main__":
    MovePipeline.play = play_hastily  # type: ignore[method-assign]
    main(prog_name="samedeal")
