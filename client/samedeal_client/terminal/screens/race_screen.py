"""What a player can do in a race, by key or from the footer."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal import openings
from samedeal_client.terminal.games import FAMILIES, family_name
from samedeal_client.terminal.screens.dialogs import Keys, Question
from samedeal_client.terminal.screens.race_view import RaceView
from samedeal_protocol.races import MAX_SEATS


class RaceScreen(RaceView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u,U", "step('undo')", "Undo"),
        Binding("r,R", "step('redo')", "Redo"),
        Binding("c,C", "step('collect')", "Collect"),
        Binding("h,H", "hint", "Hint"),
        Binding("e,E", "done", "End"),
        Binding("n,N", "again", "New game"),
        Binding("b,B", "add_bot", "Add a bot"),
        Binding("plus", "seats(1)", "Seat"),
        Binding("minus", "seats(-1)", "Seat"),
        Binding("y,Y", "copy_link", "Copy link"),
        Binding("l,L", "leaderboard", "Leaderboard"),
        Binding("question_mark", "keys", "Keys"),
        Binding("escape", "back", "Menu"),
    ]

    def __init__(self, client: Client, opening: openings.Opening | None = None) -> None:
        super().__init__(client)
        self._opening = opening  # what led here: a ghost is raced again by asking again
        self.kept_seat = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        race = self.client.race
        if race is None or race.left:
            return action in ("keys", "back", "accept_bot", "take_back")
        hosting = race.phase == "lobby" and race.host == self.client.player.id
        family = self.table.family if race.playing else None
        match action:
            case "step" if parameters == ("collect",):
                return family is not None and family.collects
            case "step":
                return family is not None and race.room.undo
            case "hint":
                return family is not None and race.room.hints
            case "done":
                return race.playing
            case "again":
                return race.me is not None and (race.room.kind == "solo" or bool(race.standings))
            case "add_bot" | "seats":
                return hosting
            case "copy_link":
                return race.phase == "lobby" or bool(race.standings and race.seed)
            case "leaderboard":
                return bool(race.room.date and race.standings)
        return True

    @property
    def _race(self) -> Race:
        assert self.client.race, "check_action offers these actions only in a race"
        return self.client.race

    def action_step(self, step: str) -> None:
        def take(board: object) -> str | None:
            return step if step in self._race.also and not self.client.pending else None

        self.table.intend(take)

    def action_hint(self) -> None:
        async def hint() -> None:
            move = await self.client.hint()
            race, board = self._race, self.table.board
            self.table.show()
            self.said = "No move helps from here."
            if move and move in race.also:
                self.said = f"Hint: press {move[0].upper()} to {move}."
            elif move and move in race.legal and board:
                self.said = f"Hint: {board.point_at(move)}. Enter does it."
            self.show()
            self.table.reveal_cursor()

        self.attempt(hint())

    def action_done(self) -> None:
        self._if_sure(Question("End your game? Your best progress counts.", "End it"), Client.done)

    def _if_sure(self, question: Question, then: Callable[[Client], Awaitable[object]]) -> None:
        async def ask() -> None:
            if await self.app.push_screen_wait(question):
                await then(self.client)

        self.attempt(ask())

    def action_again(self) -> None:
        race = self._race
        if race.playing and race.n:
            question = Question("Leave this game for a new deal?", "New deal")
            self._if_sure(question, openings.solo(race.variant))
        elif race.room.kind == "solo":
            self.attempt_once(lambda: openings.solo(race.variant)(self.client))
        elif date := race.room.date:
            self.attempt_once(lambda: self.client.daily(race.variant, date))
        elif race.room.kind == "ghost" and (opening := self._opening):
            self.attempt_once(lambda: opening(self.client))
        else:
            self.attempt_once(self.client.rematch)

    def action_ready(self) -> None:
        self.attempt(self.client.ready(not (self._race.me and self._race.me.ready)))

    def action_accept_bot(self) -> None:
        if self.client.queued:
            self.attempt_once(self.client.accept_bot)

    def action_take_back(self) -> None:
        self.attempt(self.client.join(self._race.code))

    def action_add_bot(self) -> None:
        self.attempt(self.client.add_bot())

    def action_seats(self, more: int) -> None:
        seats = self._race.room.seats + more
        if max(2, len(self._race.players)) <= seats <= MAX_SEATS:
            self.attempt(self.client.configure(seats=seats))

    def action_copy_link(self) -> None:
        page = "replay" if self._race.standings else "r"
        self.app.copy_to_clipboard(f"{self.client.url}/{page}/{self._race.code}")
        self.notify("Copied, if your terminal allows it.")

    def action_leaderboard(self) -> None:
        self.attempt(self.show_leaderboard(self._race.variant, self._race.room.date or "today"))

    def action_keys(self) -> None:
        race = self.client.race
        game = race and self.client.games.get(race.variant)
        self.app.push_screen(Keys(FAMILIES.get(family_name(game)) if game else None))

    def action_back(self) -> None:
        board, race = self.table.board, self.client.race
        if self.table.display and board and board.put_down():
            self.said = ""
            self.show()
            return
        self.kept_seat = race is not None and keeps_seat(race)
        if self.client.queued or (race and not race.left):
            self.attempt(self.client.leave(keep_seat=self.kept_seat))
        self.dismiss()


def keeps_seat(race: Race) -> bool:
    """Whether stepping away should leave a way back."""
    return not race.left and race.me is not None and race.phase in ("countdown", "racing")
