"""The Textual app: a menu, and over it the race in hand."""

from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme
from textual.widgets import Input

from samedeal_client.client import Client
from samedeal_client.terminal import palette
from samedeal_client.terminal.keyboards import latin_key
from samedeal_client.terminal.recent_games import RecentGames
from samedeal_client.terminal.screens.dialogs import Question
from samedeal_client.terminal.screens.menu import Menu
from samedeal_client.terminal.screens.race_screen import RaceScreen
from samedeal_client.terminal.words import counted, printable
from samedeal_protocol.api import Membership
from samedeal_protocol.replies import RunOffered

_THEME = Theme(
    name="felt",
    primary=palette.GOLD,
    accent=palette.GOLD,
    warning=palette.WARNING,
    success=palette.GREEN,
    foreground=palette.TEXT,
    background=palette.NIGHT,
    surface=palette.PANEL,
    panel=palette.PANEL,
    variables={
        "block-cursor-foreground": palette.NIGHT,
        "button-color-foreground": palette.NIGHT,
        "button-focus-text-style": "bold",
    },
)


class SamedealApp(App[Exception]):
    """Runs on a connected client. Its result is the error that ended the client, if one did."""

    CSS_PATH = "app.tcss"
    CLICK_CHAIN_TIME_THRESHOLD = 0.35  # a later click on the same spot is meant for the next card
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False)]

    def __init__(
        self,
        client: Client,
        race: RaceScreen | None = None,
        variant: str | None = None,
        recent: RecentGames | None = None,
        found: Membership | RunOffered | None = None,
    ) -> None:
        super().__init__()
        self._client, self._race, self._variant = client, race, variant
        self._recent, self._found = recent or RecentGames(), found
        self.title = printable(client.site.name)
        self.register_theme(_THEME)
        self.theme = _THEME.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"felt": palette.FELT}

    async def on_mount(self) -> None:
        menu = Menu(self._client, self._recent, self._variant)
        await self.push_screen(menu)
        if self._race:
            menu.show_race(self._race)
        elif isinstance(self._found, RunOffered):
            menu.attempt(menu.offer_run(self._found))
        elif self._found:
            menu.attempt(menu.show_club(self._found))
        self.run_worker(self._end_with_the_client())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not isinstance(self.focused, Input):
            event.key = latin_key(event.key)
        await super().on_event(event)

    async def action_quit(self) -> None:
        unsent = len(self._client.pending)
        if self._client.online or not unsent or isinstance(self.screen, Question):
            self.exit()
            return
        question = f"Quit, and lose {counted(unsent, 'move')} that the server has not had?"
        self.push_screen(
            Question(question, "Quit", "Wait"), lambda sure: self.exit() if sure else None
        )

    async def _end_with_the_client(self) -> None:
        try:
            await self._client.until(lambda: False)
        except Exception as error:
            self.exit(error)
