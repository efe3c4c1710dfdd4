"""Shows one race, from the queue or the lobby to the result."""

from rich.align import Align
from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Center, VerticalScroll
from textual.widgets import Button, Footer, Static

from samedeal_client.client import Client
from samedeal_client.events import Event
from samedeal_client.terminal import palette
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.screens.advice import advice, offline
from samedeal_client.terminal.screens.banner import Banner
from samedeal_client.terminal.screens.bars import bars, headline
from samedeal_client.terminal.screens.client_screen import ClientScreen
from samedeal_client.terminal.screens.notice import Notice
from samedeal_client.terminal.screens.notices import notice
from samedeal_client.terminal.screens.tournament_tables import live_ranking
from samedeal_client.terminal.table.gallery import Gallery
from samedeal_client.terminal.table.own_table import Table
from samedeal_client.terminal.words import clock, printable
from samedeal_protocol.replies import Error, Left, Reacted
from samedeal_protocol.tournaments import OpenBoard

_TICK_SECONDS = 0.25


class RaceView(ClientScreen):
    AUTO_FOCUS = ""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.table, self._gallery = Table(client), Gallery()
        self._button = Button(variant="primary", compact=True)
        self._notice: Notice | None = None
        self.said = ""  # for the status line, until the next input
        self.wants_boards = False  # in place of a tournament's ranking, where the host shows them
        self._stale = False
        self._offered_last: object = None
        self._outage_told = 0  # the end of the last one

    def compose(self) -> ComposeResult:
        yield Banner(self.client)
        yield Static(id="headline")
        yield Static(id="bars")
        yield self.table
        yield self._gallery
        yield VerticalScroll(Static(), Center(self._button), id="notice", can_focus=False)
        yield Static(id="status")
        yield Footer(compact=True)  # a solo game has more keys than 80 columns hold otherwise

    def on_mount(self) -> None:
        self._stop_listening = self.client.listen(self._hear)
        self.set_interval(_TICK_SECONDS, self._show_time)
        self.show()

    def on_unmount(self) -> None:
        self._stop_listening()

    def on_resize(self) -> None:
        self.call_after_refresh(self.show)

    def on_table_said(self, said: Table.Said) -> None:
        self.said, race = said.text, self.client.race
        if race and race.me and race.me.idle_at:  # any input at the table shows that they are here
            self.attempt(self.client.stay())
        self._show_bars()
        self._show_status()

    async def on_button_pressed(self) -> None:
        if self._notice:
            await self.run_action(self._notice.action)

    def notice(self) -> Notice | None:
        return None if self._open_boards else notice(self.client)

    @property
    def _open_boards(self) -> list[OpenBoard]:
        shown, race = self.client.tournament_boards, self.client.race
        if (race and race.playing) or self.client.tournament_left:
            return []
        return shown.boards if shown and self.wants_boards else []

    def _hear(self, event: Event) -> None:
        race = self.client.race
        if isinstance(event, Reacted) and race and (seat := race.players.get(event.id)):
            name = Names(race.players.values())(seat)
            self.notify(f"{name}: {event.reaction.replace('_', ' ')}", markup=False)
        if isinstance(event, Left) and event.code is None and event.reason != "left":
            self.notify(printable(event.message), markup=False)
        if isinstance(event, Error) and event.n is not None:
            self.said = event.message
        if not self._stale:  # a burst of events is drawn once
            self._stale = True
            self.call_later(self.show)

    def show(self) -> None:
        self._stale = False
        race, before = self.client.race, self._notice
        if self.table.display:
            self.table.show()
        self._show_time()
        if before and not self._notice:
            self.said = ""
        self._show_bars()
        if self._open_boards and (tournament := self.client.tournament) and tournament.current:
            self._gallery.show(self.client.games.get(tournament.current.variant), self._open_boards)
        elif race and self._gallery.display:
            self._gallery.show(self.client.games.get(race.variant), race.players.values())
        self._show_status()
        self._tell_of_outage()
        # Rebuilding the footer at each move would make it flicker.
        offered = [active.binding for active in self.active_bindings.values()]
        if offered != self._offered_last:
            self._offered_last = offered
            self.refresh_bindings()

    def _tell_of_outage(self) -> None:
        race, tournament = self.client.race, self.client.tournament
        if tournament and tournament.outage:
            outage, is_timed = tournament.outage, tournament.phase == "round"
        elif race and race.outage and not race.left:
            outage, is_timed = race.outage, race.phase == "racing" and bool(race.deadline)
        else:
            return
        if outage.end > self._outage_told:
            self._outage_told = outage.end
            effect = (
                "The time limit was extended by as much."
                if is_timed
                else "Everyone gets a moment to come back."
            )
            self.notify(f"The server was down for {clock(outage.end - outage.start)}. {effect}")

    def _show_bars(self) -> None:
        race, tournament, width = self.client.race, self.client.tournament, self.size.width - 2
        progress = self.query_one("#bars", Static)
        progress.display = race is not None and race.phase == "racing" and not race.left
        if race and progress.display:
            lines = [bars(race, width, self.table.gain)]
            if tournament and tournament.current and tournament.round == race.room.round:
                lines.append(live_ranking(tournament, tournament.current, width))
            progress.update(Group(*lines))

    def _show_time(self) -> None:
        race = self.client.race
        self.query_one("#headline", Static).update(headline(self.client), layout=False)
        # The result waits until the last cards have gone home.
        leaving = self.table.display and self.table.board and self.table.board.animating
        shown = self._notice = None if leaving else self.notice()
        self.query_one("#notice").display = shown is not None
        has_board = bool(race and race.board and (leaving or not race.left))
        self.table.display = has_board and not (shown or self._open_boards)
        self._gallery.display = not shown and not self.table.display
        self._button.display = bool(shown and shown.button)
        if shown:
            title = Text(printable(shown.title), f"bold {palette.GOLD}")
            parts = (Align.center(part or " ") for part in (title, "", *shown.body))
            self.query_one("#notice Static", Static).update(Group(*parts))
            self._button.label = shown.button
            self._button.styles.width = len(shown.button) + 4  # it does not grow by itself
        # A key that was meant for the last card must not accept a rematch.
        self._button.can_focus = not (shown and shown.action in ("again", "new_opponent"))
        self._show_status()
        for widget in (self.table, self._gallery, self._button):
            if widget.display and widget.can_focus and self.focused is not widget:
                self.set_focus(widget)
                self.call_after_refresh(self.show)  # only now does it have a size

    def _show_status(self) -> None:
        race, status = self.client.race, Text()
        if not self.client.online:
            status = offline(self.client)
        elif race and not race.left and not (self._notice and race.me):
            status = advice(self.client, race, self.table, self.said)
        self.query_one("#status", Static).update(status, layout=False)
