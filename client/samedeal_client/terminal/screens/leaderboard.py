"""A live leaderboard: the day's, the week's or the month's, of everyone or of a club."""

import datetime
from collections.abc import Sequence
from typing import ClassVar, get_args

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Footer, Label, Static

from samedeal_client.client import Client
from samedeal_client.events import Event
from samedeal_client.terminal.rankings import draw_leaderboard
from samedeal_client.terminal.screens.bars import game_title
from samedeal_client.terminal.screens.dialogs import Dialog
from samedeal_client.terminal.words import printable
from samedeal_protocol.api import Leaderboard, Membership
from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Period, PlayerField
from samedeal_protocol.replies import Followed

_PERIODS: tuple[Period, ...] = get_args(Period)


class LeaderboardDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "period(-1)", "Day, week, month", key_display="← →", priority=True),
        Binding("right", "period(1)", "Day, week, month", show=False, priority=True),
        Binding("m,M", "field", "People, machines"),
        Binding("c,C", "club", "Clubs"),
    ]

    def __init__(
        self,
        client: Client,
        variant: str,
        date: str,
        clubs: Sequence[Membership],
        club: Membership | None = None,
    ) -> None:
        super().__init__()
        self._client, self._variant, self._date = client, variant, date
        self._period: Period = "daily"
        self._field: PlayerField = "people"
        # The one in view is first, and None stands for everyone.
        others = [each for each in clubs if club is None or each.id != club.id]
        self._clubs = [club, *others, None] if club else [None, *others]
        self._title, self._rows = Label(), Static()

    def compose(self) -> ComposeResult:
        yield Vertical(self._title, VerticalScroll(self._rows), self.buttons("Close"))
        yield Footer()

    async def follow(self) -> None:
        club = self._clubs[0]
        await self._client.follow(
            self._variant,
            self._period,
            self._date,
            club=club.id if club else None,
            field=self._field,
        )

    def on_mount(self) -> None:
        self._stop_listening = self._client.listen(self._hear)
        self._show()

    def on_unmount(self) -> None:
        self._stop_listening()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "club" or len(self._clubs) > 1

    def action_period(self, step: int) -> None:
        self._period = _PERIODS[(_PERIODS.index(self._period) + step) % len(_PERIODS)]
        self.run_worker(self._follow_another())

    def action_field(self) -> None:
        self._field = "machines" if self._field == "people" else "people"
        self.run_worker(self._follow_another())

    def action_club(self) -> None:
        self._clubs.append(self._clubs.pop(0))
        self.run_worker(self._follow_another())

    async def _follow_another(self) -> None:
        try:
            await self.follow()
        except (Refusal, ConnectionError) as error:
            self.notify(printable(str(error)), severity="warning", markup=False)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Followed):
            self.call_later(self._show)

    def _show(self) -> None:
        if not (board := self._client.leaderboard):
            return
        parts = [club.name for club in self._clubs if club and club.id == board.club]
        parts.append(f"{game_title(self._client, board.variant)} daily, {_dates(board)}")
        parts += [board.field] if board.field != "all" else []
        self._title.update(Text(printable(" · ".join(parts)), "bold"))
        rows = draw_leaderboard(board, self._client.player.id)
        self._rows.update(rows if board.total or board.me else "Nobody here has played it yet.")


def _dates(board: Leaderboard) -> str:
    first = datetime.date.fromisoformat(board.date)
    if board.period == "weekly":
        return f"{first} to {first + datetime.timedelta(days=6)}"
    return f"{first:%B %Y}" if board.period == "monthly" else board.date
