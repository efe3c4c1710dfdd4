"""The first screen: choose a game, and a way to play it."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from samedeal_client.address import Address
from samedeal_client.client import Client
from samedeal_client.errors import BadAddress
from samedeal_client.terminal import openings, palette
from samedeal_client.terminal.games import check_known
from samedeal_client.terminal.recent_games import RecentGames
from samedeal_client.terminal.screens.client_screen import ClientScreen
from samedeal_client.terminal.screens.dialogs import Prompt
from samedeal_client.terminal.screens.game_chooser import GameChooser
from samedeal_client.terminal.screens.live_screen import LiveScreen
from samedeal_client.terminal.screens.race_screen import RaceScreen
from samedeal_client.terminal.words import printable
from samedeal_protocol.errors import Refusal

_CHOICES = {
    "friend": ("Race a friend", "open a room and share its link"),
    "quick": ("Quick match", "a rated race against a stranger"),
    "bot": ("Race a bot", "starts at once"),
    "daily": ("Today's daily", "one deal for everyone; the first try counts"),
    "solo": ("Play solo", "no time limit, and hints"),
    "join": ("Join a race", "by its code or link"),
    "watch": ("Watch", "the best live race"),
    "leaderboard": ("Leaderboard", "today's daily"),
    "name": ("Change your name", ""),
}
_OPENINGS: dict[str, Callable[[str], openings.Opening]] = {
    "friend": openings.friend,
    "quick": openings.quick,
    "bot": openings.bot,
    "daily": openings.daily,
    "solo": openings.solo,
}


def _option(key: str, title: str, detail: str) -> Option:
    return Option(Text.assemble(f"{title:<20}", (detail, "dim not bold")), id=key)


class Menu(ClientScreen):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "game(-1)", "Game", key_display="← →", priority=True),
        Binding("right", "game(1)", "Game", show=False, priority=True),
        Binding("tab", "size(1)", "Size", priority=True),
        Binding("shift+tab", "size(-1)", "Size", show=False, priority=True),
        Binding("q,Q", "app.quit", "Quit"),
    ]

    def __init__(self, client: Client, recent: RecentGames, variant: str | None) -> None:
        super().__init__(client)
        self._chooser = GameChooser(client.games.values(), recent, variant)
        self._unfinished: str | None = None  # the code of a race that was stepped away from

    def compose(self) -> ComposeResult:
        banner = Text("♠ ♥  S A M E D E A L  ♦ ♣", f"bold {palette.GOLD}")
        yield Vertical(Static(banner), self._chooser, OptionList(), Static(id="player"))
        yield Footer()

    def on_screen_resume(self) -> None:
        choices = [_option(key, *words) for key, words in _CHOICES.items()]
        if self._unfinished:
            choices.insert(0, _option("resume", "Back to your game", self._unfinished))
        self.query_one(OptionList).set_options(choices).highlighted = 0
        self._show_player()

    def action_game(self, step: int) -> None:
        self._chooser.step_family(step)

    def action_size(self, step: int) -> None:
        self._chooser.step_size(step)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.attempt_once(lambda: self._choose(event.option_id or ""))

    def show_race(self, screen: RaceScreen) -> None:
        def remember(_: None) -> None:
            race = self.client.race
            self._unfinished = race.code if race and screen.kept_seat else None

        self.app.push_screen(screen, remember)

    async def _choose(self, choice: str) -> None:
        game = self._chooser.game
        if choice in _OPENINGS:
            check_known(game)
            await self._open(_OPENINGS[choice](game.name))
        elif choice == "resume" and self._unfinished:
            await self._open(openings.from_link(self._unfinished))
        elif choice == "join":
            await self._join()
        elif choice == "watch":
            self.show_race(LiveScreen(self.client))
        elif choice == "leaderboard":
            await self.show_leaderboard(game.name)
        elif name := await self.app.push_screen_wait(Prompt("Name", self.client.player.name)):
            await self.client.rename(name)
            self._show_player()

    async def _join(self) -> None:
        if not (typed := await self.app.push_screen_wait(Prompt("Code or link"))):
            return
        try:
            server = Address.parse(openings.server_in(typed) or self.client.url).url
        except BadAddress as error:
            raise Refusal("unknown_code", str(error)) from None
        if server != self.client.url:
            raise Refusal("unknown_code", f"That link is for {server}: give it to samedeal play.")
        await self._open(openings.from_link(typed))

    async def _open(self, opening: openings.Opening | None) -> None:
        if opening is None:
            raise Refusal("unknown_code", "That link does not lead to a race.")
        await opening(self.client)
        self.show_race(RaceScreen(self.client, opening))

    def _show_player(self) -> None:
        name = (printable(self.client.player.name), palette.TEXT)
        line = Text.assemble("Playing as ", name, f" on {self.client.url}", style=palette.QUIET)
        self.query_one("#player", Static).update(line)
