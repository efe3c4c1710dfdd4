"""`samedeal`, broken on purpose: it acknowledges a move before the store has committed it."""

from samedeal_server.cli import main
from samedeal_server.race import reports
from samedeal_server.services.chair import Chair

_play = Chair.play


def play_hastily(self: Chair, n: int, move: str, played: tuple[str, ...] = (), at: int = 0) -> None:
    before = self.ahead
    _play(self, n, move, played, at)
    if self.ahead.n > before.n:
        # The honest answer still follows the commit, and clients take it for a repeat.
        self._answer(reports.moved(self.table.race, self.ahead, before.board, played))


if __name__ == "__main__":
    Chair.play = play_hastily  # type: ignore[method-assign]
    main(prog_name="samedeal")
