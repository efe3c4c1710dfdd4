"""The first screen: choose a game, and a way to play it."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from samedeal_client.address import Address, aliases
from samedeal_client.client import Client
from samedeal_client.errors import BadAddress
from samedeal_client.events import Event
from samedeal_client.terminal import openings, palette
from samedeal_client.terminal.games import check_known
from samedeal_client.terminal.names import Names
from samedeal_client.terminal.recent_games import RecentGames
from samedeal_client.terminal.screens import daily_news, going_first, inbox
from samedeal_client.terminal.screens.banner import Banner
from samedeal_client.terminal.screens.bars import game_title
from samedeal_client.terminal.screens.client_screen import ClientScreen
from samedeal_client.terminal.screens.dialogs import Pick, Prompt, Question
from samedeal_client.terminal.screens.game_chooser import GameChooser
from samedeal_client.terminal.screens.live_screen import LiveScreen
from samedeal_client.terminal.screens.marks import review_marks
from samedeal_client.terminal.screens.race_screen import RaceScreen
from samedeal_client.terminal.words import countdown, counted, printable
from samedeal_protocol.api import Membership, OwnDay, UnfinishedGame, WaitingRun
from samedeal_protocol.errors import Refusal
from samedeal_protocol.inbox import Inbox
from samedeal_protocol.replies import RunOffered, Welcome
from samedeal_protocol.tournaments import TournamentHeading

_CHOICES = {
    "friend": ("Race a friend", "open a room and share its link"),
    "quick": ("Quick match", "a rated race against a stranger"),
    "bot": ("Race a bot", "starts at once"),
    "daily": ("Today's daily", ""),
    "solo": ("Play solo", "no time limit, and hints"),
    "join": ("Join", "a race, tournament or club, by code or link"),
    "tournaments": ("Tournaments", "the next public one, and those that are listed"),
    "watch": ("Watch", "the best live race"),
    "leaderboard": ("Leaderboard", "the daily's, and your clubs'"),
    "name": ("Change your name", ""),
}
_MOST_UNFINISHED = 3
_SPACED_NAME = 20  # letters; a longer name is written plainly
_QUEUES_SECONDS = 5
_OPENINGS: dict[str, Callable[[str], openings.Opening]] = {
    "friend": openings.friend,
    "quick": openings.quick,
    "bot": openings.bot,
    "daily": openings.daily,
    "solo": openings.solo,
}


def _option(key: str, title: str, detail: str) -> Option:
    return Option(Text.assemble(f"{title:<19} ", (detail, "dim not bold")), id=key)


def _listed(heading: TournamentHeading, now: int) -> tuple[str, str]:
    state = "finished" if heading.phase == "finished" else f"round {heading.round}"
    if heading.phase == "waiting":
        start = heading.options.starts_at
        state = f"starts in {countdown(start - now)}" if start else "waits for its host"
    return printable(heading.name), f"{state} · {counted(heading.total, 'entrant')}"


class Menu(ClientScreen):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "game(-1)", "Game", key_display="← →", priority=True),
        Binding("right", "game(1)", "Game", show=False, priority=True),
        Binding("tab", "size(1)", "Size", priority=True),
        Binding("shift+tab", "size(-1)", "Size", show=False, priority=True),
        Binding("i,I", "inbox", "Inbox"),
        Binding("c,C", "challenge", "Challenge"),
        Binding("w,W", "waiting_runs", "Your runs"),
        Binding("p,P", "private_link", "Private link"),
        Binding("a,A", "marks", "Marked runs"),
        Binding("q,Q", "app.quit", "Quit"),
    ]

    def __init__(self, client: Client, recent: RecentGames, variant: str | None) -> None:
        super().__init__(client)
        # Kept, since an answer may come while the app is closing and no query would find them.
        self._options = OptionList()
        self._record, self._player = Static(id="record"), Static(id="player")
        self._chooser = GameChooser(client.games.values(), recent, variant)
        self._kept: str | None = None  # the code last stepped away from, which may not be listed
        self._own_day: OwnDay | None = None
        self._runs: list[WaitingRun] = []  # the player's own
        self._announced: set[str] = set()  # the urgent items

    def compose(self) -> ComposeResult:
        name = printable(self.client.site.name)
        spaced = " ".join(name.upper()) if name.isascii() and len(name) <= _SPACED_NAME else name
        title = Text(f"♠ ♥  {spaced}  ♦ ♣", f"bold {palette.GOLD}")
        yield Banner(self.client)
        yield Vertical(Static(title), self._chooser, self._options, self._record, self._player)
        yield Footer()

    def on_mount(self) -> None:
        self._stop_listening = self.client.listen(self._hear)
        self._show_player()
        self.attempt(self.client.open_inbox())

    def on_unmount(self) -> None:
        self._stop_listening()

    def on_screen_resume(self) -> None:
        self._show_choices([])
        self.run_worker(self._list_unfinished(), exclusive=True)
        self.run_worker(self._read_dailies(), group="dailies", exclusive=True)
        self.run_worker(self._follow_queues(), group="queues", exclusive=True)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "queues")

    def _hear(self, event: Event) -> None:
        if isinstance(event, Welcome):  # renamed, perhaps on another device, or marked
            self.call_later(self._show_player)
        elif isinstance(event, Inbox):
            self.call_later(self._announce, event)

    def _announce(self, news: Inbox) -> None:
        """Count the unread items, and point to a new urgent one unless it would cover cards."""
        self._show_player()
        urgent = {item.id: item for item in news.items if item.urgent and not item.read}
        for id in urgent.keys() - self._announced:
            if self.is_active:  # `is_current` holds under a race too
                self.notify(f"{inbox.worded(self.client, urgent[id])}. Press I.", markup=False)
        self._announced = {*urgent}

    async def _list_unfinished(self) -> None:
        with contextlib.suppress(Refusal, ConnectionError):  # the menu works without it
            if games := await self.client.unfinished():
                self._show_choices(games[:_MOST_UNFINISHED])

    async def _follow_queues(self) -> None:
        while True:
            with contextlib.suppress(Refusal, ConnectionError):  # the next try may go better
                before, self._runs = self._runs, await self.client.waiting_runs()
                if self._runs != before:
                    self._show_player()
                queues, machine = await self.client.api.queues(), self.client.player.machine
                self._chooser.show_waiting(going_first.rivals_in(queues, self._runs, machine))
            await asyncio.sleep(_QUEUES_SECONDS)

    def _show_choices(self, unfinished: list[UnfinishedGame]) -> None:
        details = {game.code: self._describe(game) for game in unfinished}
        if self._kept:
            details.setdefault(self._kept, self._kept)
        choices = [
            _option(f"resume {code}", "Back to your game", details[code]) for code in details
        ]
        choices += map(self._choice, _CHOICES)
        menu = self._options
        # The list may arrive after the player has moved down it.
        chosen = (
            menu.highlighted_option.id if menu.highlighted_option and menu.highlighted else None
        )
        ids = [choice.id for choice in choices]
        menu.set_options(choices).highlighted = (
            ids.index(chosen) if unfinished and chosen in ids else 0
        )

    def _choice(self, key: str) -> Option:
        title, detail = _CHOICES[key]
        if key == "daily":
            detail = daily_news.offer(self._chooser.game, self._own_day, self.client.banned)
        return _option(key, title, detail)

    def on_game_chooser_changed(self) -> None:
        self._show_dailies()

    async def _read_dailies(self) -> None:
        with contextlib.suppress(Refusal, ConnectionError):
            self._own_day = (await self.client.api.today(self.client.token)).you
            self._show_dailies()

    def _show_dailies(self) -> None:
        self._options.replace_option_prompt("daily", self._choice("daily").prompt)
        record = daily_news.record(self._chooser.game, self._own_day)
        self._record.update(Text(record, palette.GOLD))

    def _describe(self, game: UnfinishedGame) -> str:
        parts = [game_title(self.client, game.variant), printable(f"{game.kind} {game.code}")]
        if game.deadline:
            parts.append(f"{countdown(game.deadline - self.client.now)} left")
        return " · ".join(parts)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "waiting_runs":
            return bool(self._runs)
        return action != "marks" or self.client.player.machine

    def action_private_link(self) -> None:
        async def show() -> None:
            link = printable(await self.client.private_link())
            words = f"Whoever opens this link becomes you. Keep it safe.\n\n{link}"
            if await self.app.push_screen_wait(Question(words, "Copy", "Close")):
                self.app.copy_to_clipboard(link)

        self.attempt_once(show)

    def action_inbox(self) -> None:
        self.attempt_once(lambda: self._open_chosen(inbox.read_inbox(self.app, self.client)))

    def action_waiting_runs(self) -> None:
        app, client = self.app, self.client
        self.attempt_once(lambda: self._open_chosen(going_first.pick_run(app, client, self._runs)))

    def action_challenge(self) -> None:
        async def challenge() -> None:
            check_known(game := self._chooser.game)
            await self._open_chosen(inbox.pick_rival(self.app, self.client, game.name))

        self.attempt_once(challenge)

    async def _open_chosen(self, choice: Awaitable[openings.Opening | None]) -> None:
        if opening := await choice:
            await self._open(opening)

    def action_marks(self) -> None:
        self.attempt_once(lambda: review_marks(self.app, self.client))

    def action_game(self, step: int) -> None:
        self._chooser.step_family(step)

    def action_size(self, step: int) -> None:
        self._chooser.step_size(step)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.attempt_once(lambda: self._choose(event.option_id or ""))

    def show_race(self, screen: RaceScreen) -> None:
        def remember(_: None) -> None:
            self._kept = screen.kept_page and screen.kept_page.partition("/")[2]

        self.app.push_screen(screen, remember)

    async def show_club(self, club: Membership) -> None:
        self._chooser.choose_named(club.variant)
        await self.show_leaderboard(club.variant, club=club)

    async def offer_run(self, offer: RunOffered) -> None:
        if await going_first.ask_to_race(self.app, self.client, offer):
            self.show_race(RaceScreen(self.client))

    async def _choose(self, choice: str) -> None:
        game = self._chooser.game
        if choice in _OPENINGS:
            check_known(game)
            await self._open(_OPENINGS[choice](game.name))
        elif code := choice.partition("resume ")[2]:
            await self._open(openings.from_link(code))
        elif choice == "join":
            await self._join()
        elif choice == "tournaments":
            await self._pick_tournament()
        elif choice == "watch":
            self.show_race(LiveScreen(self.client))
        elif choice == "leaderboard":
            await self.show_leaderboard(game.name)
        elif name := await self.app.push_screen_wait(Prompt("Name", self.client.player.name)):
            await self.client.rename(name)

    async def _join(self) -> None:
        if not (typed := await self.app.push_screen_wait(Prompt("Code or link"))):
            return
        try:
            server = Address.parse(openings.server_in(typed) or self.client.url).url
        except BadAddress as error:
            raise Refusal("unknown_code", str(error)) from None
        if server not in aliases(self.client.url):
            raise Refusal("unknown_code", f"That link is for {server}: give it to samedeal play.")
        if openings.token_in(typed):
            raise Refusal("unknown_code", "That is a private link: give it to samedeal play.")
        await self._open(openings.from_link(typed))

    async def _pick_tournament(self) -> None:
        listing = await self.client.api.tournaments()
        headings = [*filter(None, [listing.next]), *listing.tournaments]
        if not headings:
            raise Refusal("not_found", "No tournament is listed just now.")
        options = {each.code: _option(each.code, *_listed(each, listing.now)) for each in headings}
        if code := await self.app.push_screen_wait(Pick("Tournaments", options.values())):
            await self._open(openings.watching(code))

    async def _open(self, opening: openings.Opening | None) -> None:
        if opening is None:
            raise Refusal("unknown_code", "That link does not lead to a race.")
        if isinstance(opened := await opening(self.client), Membership):
            await self.show_club(opened)
        elif isinstance(opened, RunOffered):
            await self.offer_run(opened)
        else:
            self.show_race(RaceScreen(self.client, opening))

    def _show_player(self) -> None:
        name = (Names([])(self.client.player), palette.TEXT)
        line = Text.assemble("Playing as ", name, f" on {self.client.url}", style=palette.QUIET)
        if self.client.inbox and (unread := self.client.inbox.unread):
            line.append(f" · {unread} unread", palette.GOLD)
        if self._runs:
            line.append(f" · {counted(len(self._runs), 'run')} waiting")
        self._player.update(line)
        self.refresh_bindings()
