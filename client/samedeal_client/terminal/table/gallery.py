"""What a spectator sees: everyone's board, side by side."""

from collections.abc import Collection

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from samedeal_client.terminal import palette
from samedeal_client.terminal.games import family_of
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.table.canvas import FELT
from samedeal_client.terminal.table.felt import Felt
from samedeal_protocol.races import Game, SeatState
from samedeal_protocol.tournaments import OpenBoard


class Gallery(Felt):
    def show(self, game: Game | None, seats: Collection[SeatState] | Collection[OpenBoard]) -> None:
        width = self.scrollable_content_region.width
        shown = [
            (seat, family.board(seat.board, game))
            for seat in seats
            if seat.board and (family := family_of(game, seat.board))
        ]
        narrowest = max((board.draw(0).width for _, board in shown[:1]), default=0)
        across = max(1, min(len(shown), (width + 1) // (narrowest + 1)))
        each = (width + 1) // across - 1
        heading = Style(color=palette.TEXT, bgcolor=palette.HOLLOW, bold=True)
        gap = Segment(" ", Style(bgcolor=palette.NIGHT))
        lines, name_of = [], Names(seats)
        for first in range(0, len(shown), across):
            row = shown[first : first + across]
            canvases = [board.draw(each) for _, board in row]
            names = [Strip([Segment(f" {name_of(seat)}", heading)]) for seat, _ in row]
            columns = [[name.crop_extend(0, each, heading) for name in names]]
            for y in range(max(canvas.height for canvas in canvases) + 1):
                columns.append([Strip(canvas.line(y)) for canvas in canvases])
            for parts in columns:
                joined = [segment for part in parts for segment in (*part, gap)][:-1]
                lines.append(Strip(joined).apply_style(FELT))
        self._lay(lines)
