"""What a player can do in a race, a match or a tournament, by key or from the footer."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from samedeal_client.client import Client
from samedeal_client.race import Race
from samedeal_client.terminal import openings
from samedeal_client.terminal.games import FAMILIES
from samedeal_client.terminal.screens.dialogs import Keys, Prompt, Question
from samedeal_client.terminal.screens.going_first import ask_to_race
from samedeal_client.terminal.screens.leaving import kept_page, leaving_warning
from samedeal_client.terminal.screens.marks import review_marks
from samedeal_client.terminal.screens.notice import Notice
from samedeal_client.terminal.screens.notices import may_go_first
from samedeal_client.terminal.screens.race_view import RaceView
from samedeal_client.terminal.screens.results import had_turns
from samedeal_client.terminal.screens.review import Review, is_reviewable
from samedeal_protocol.races import MAX_FIRST_TO, MAX_SEATS
from samedeal_protocol.replies import RunOffered


class RaceScreen(RaceView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u,U", "step('undo')", "Undo"),
        Binding("r,R", "step('redo')", "Redo"),
        Binding("c,C", "step('collect')", "Collect"),
        Binding("h,H", "hint", "Hint"),
        Binding("e,E", "done", "End"),
        Binding("n,N,f2", "again", "Next game"),
        Binding("s,S", "restart", "Restart"),
        Binding("g,G", "choose_deal", "Deal number", show=False),
        Binding("o,O", "new_opponent", "New opponent"),
        Binding("t,T", "retry", "Try again", show=False),
        Binding("p,P", "carry_on", "Finish anyway"),
        Binding("s,S", "start", "Start now"),
        Binding("f,F", "go_first", "Go first"),
        Binding("b,B", "add_bot", "Bot"),
        Binding("b,B", "accept_bot", "Bot"),
        Binding("plus", "seats(1)", "Seats", key_display="+ -"),
        Binding("minus", "seats(-1)", "Seats", show=False),
        Binding("m,M", "first_to", "Match"),
        Binding("x,X", "withdraw", "Withdraw"),
        Binding("v,V", "boards", "Boards or ranking"),
        Binding("y,Y", "copy_link", "Copy link"),
        Binding("l,L", "leaderboard", "Leaderboard"),
        Binding("a,A", "marks", "Marked runs"),
        Binding("question_mark,f1", "keys", "Keys"),
        Binding("escape", "back", "Menu"),
    ]

    def __init__(self, client: Client, opening: openings.Opening | None = None) -> None:
        super().__init__(client)
        self._opening = opening  # what led here: a ghost is raced again by asking again
        self.kept_page: str | None = None  # the way back, once the player has stepped away
        self._review: Review | None = None

    def show(self) -> None:
        race = self.client.race
        if not (race and is_reviewable(self.client, race)):
            self._review = None
        elif not (self._review and self._review.race is race):
            self._review = Review(race)
            self.run_worker(self._fetch(self._review), group="review", exclusive=True)
        super().show()

    async def _fetch(self, review: Review) -> None:
        await review.fetch(self.client)
        self.call_later(self.show)

    def notice(self) -> Notice | None:
        shown, review = super().notice(), self._review
        if shown and review and review.race is self.client.race:
            shown.body[:0] = review.lines()
        return shown

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("keys", "back", "take_back", "enter"):
            return True
        race, tournament = self.client.race, self.client.tournament
        if action == "accept_bot":
            return self.client.bot_offered
        if action == "go_first" and self.client.queued:
            return self.client.go_first_offered
        if action == "marks":
            return self.client.player.machine and not (race and race.playing)
        if tournament and not (race and race.playing):
            if self.client.tournament_left:
                return False
            hosting = tournament.host is not None and tournament.host.id == self.client.player.id
            return {
                "start": hosting and tournament.phase in ("waiting", "break"),
                "withdraw": tournament.entered and tournament.phase != "finished",
                "boards": self.client.tournament_boards is not None,
                "copy_link": True,
            }.get(action, False)
        if race is None or race.left:
            return False
        return self._offered(race).get("collect" if "collect" in parameters else action, True)

    def _offered(self, race: Race) -> dict[str, bool]:
        hosting = race.phase == "lobby" and race.host == self.client.player.id
        family = self.table.family if race.playing else None
        seated, closed, room = race.me is not None, bool(race.standings), race.room
        over = closed and not race.pending and not (race.match and not race.match.ending)
        return {
            "collect": family is not None and family.collects,
            "step": family is not None and room.undo,
            "hint": family is not None and room.hints,
            "done": race.playing,
            "again": seated and (room.kind == "solo" or over or race.between_races),
            "restart": seated and room.kind == "solo" and bool(race.seed and race.n),
            "choose_deal": seated and room.kind == "solo",
            "new_opponent": seated
            and room.kind == "quick"
            and not race.playing
            and bool(race.board),
            "carry_on": seated and over and not race.won and bool(race.legal or race.also),
            "retry": self._review is not None and self._review.retry_at is not None,
            "start": hosting and 1 < len(race.players) < room.seats,
            "go_first": may_go_first(race),
            "add_bot": hosting,
            "seats": hosting,
            "first_to": hosting,
            "withdraw": False,
            "boards": False,
            "copy_link": race.phase == "lobby"
            or bool(closed and race.seed)
            or (race.pending and not room.rated),
            "leaderboard": bool(room.date and closed),
        }

    @property
    def _race(self) -> Race:
        assert self.client.race, "check_action offers these actions only in a race"
        return self.client.race

    # Playing

    def action_step(self, step: str) -> None:
        def take(board: object) -> str | None:
            return step if step in self._race.also and not self.client.pending else None

        self.table.intend(take)

    def action_hint(self) -> None:
        self.table.ask_for_hint()

    def action_done(self) -> None:
        race, question = self._race, "End your game? Your best progress counts."
        playing = [seat for seat in race.players.values() if seat.status == "playing"]
        if any(seat.ghost for seat in playing):
            question += " The ghost plays on, and may still pass you."
        elif any(seat.recorded for seat in playing):
            question += " The recording plays on, and may still pass you."
        elif any(seat.bot for seat in playing):
            question += " A bot plays on, and may still pass you."
        self._if_sure(Question(question, "End it"), Client.done)

    def _if_sure(self, question: Question, then: Callable[[Client], Awaitable[object]]) -> None:
        """The answer is void if another race has begun meanwhile."""
        race = self.client.race

        async def ask() -> None:
            if await self.app.push_screen_wait(question) and self.client.race is race:
                await then(self.client)

        self.attempt(ask())

    # What comes next

    def action_again(self) -> None:
        race = self._race
        if race.playing and race.n:
            question = Question("Leave this game for a new deal?", "New deal")
            self._if_sure(question, openings.solo(race.variant))
        elif race.between_races:
            self.attempt(self.client.ready())
        elif date := race.room.date:
            self.attempt_once(lambda: self.client.daily(race.variant, date))
        elif race.room.kind == "solo" or race.room.carries_on:
            self.attempt_once(lambda: openings.solo(race.variant)(self.client))
        elif race.room.kind == "ghost" and (opening := self._opening):
            self.attempt_once(lambda: opening(self.client))
        elif (code := race.rematch) and race.offer and race.offer.recorded:
            self.attempt_once(lambda: self._open_return_race(code))
        elif had_turns(race) and not race.rematch:
            self.attempt_once(self._go_first_in_rematch)
        else:
            self.attempt_once(self.client.rematch)

    async def _open_return_race(self, code: str) -> None:
        if isinstance(found := await self.client.look(code), RunOffered):
            await ask_to_race(self.app, self.client, found)

    async def _go_first_in_rematch(self) -> None:
        if may_go_first(await self.client.rematch()):  # unless the rival asked at the same moment
            await self.client.go_first()

    def action_restart(self) -> None:
        race, question = self._race, Question("Start again with the same cards?", "Restart")
        self._if_sure(question, openings.solo(race.variant, str(race.seed)))

    def action_choose_deal(self) -> None:
        async def choose(variant: str) -> None:
            if number := await self.app.push_screen_wait(Prompt("Play the deal with this number:")):
                await openings.solo(variant, number)(self.client)

        self.attempt(choose(self._race.variant))

    def action_new_opponent(self) -> None:
        self.attempt_once(lambda: self.client.queue(self._race.variant))

    def action_carry_on(self) -> None:
        self.attempt_once(self.client.carry_on)

    def action_retry(self) -> None:
        if (review := self._review) and (n := review.retry_at) is not None:
            self.attempt_once(lambda: self.client.retry(review.race.code, n))

    def action_accept_bot(self) -> None:
        if self.client.queued:
            self.attempt_once(self.client.accept_bot)

    def action_go_first(self) -> None:
        self.attempt_once(self.client.go_first)

    def action_take_back(self) -> None:
        code = (self.client.tournament or self._race).code
        self.attempt_once(lambda: self.client.open(code))

    # In a lobby, or between rounds

    def action_ready(self) -> None:
        self.attempt(self.client.ready(not (self._race.me and self._race.me.ready)))

    def action_start(self) -> None:
        self.attempt_once(self.client.start)

    def action_add_bot(self) -> None:
        self.attempt(self.client.add_bot())

    def action_seats(self, more: int) -> None:
        seats = self._race.room.seats + more
        if max(2, len(self._race.players)) <= seats <= MAX_SEATS:
            self.attempt(self.client.configure(seats=seats))

    def action_first_to(self) -> None:
        first_to = (self._race.room.first_to or 1) % MAX_FIRST_TO + 1
        self.attempt(self.client.configure(first_to=first_to))

    def action_enter(self) -> None:
        if tournament := self.client.tournament:
            self.attempt_once(lambda: self.client.enter(tournament.code))

    def action_boards(self) -> None:
        self.wants_boards = not self.wants_boards
        self.show()

    def action_withdraw(self) -> None:
        async def withdraw(client: Client) -> None:
            await client.leave()
            self.dismiss()

        question = "Withdraw from the tournament? What you have won so far stays."
        self._if_sure(Question(question, "Withdraw", "Stay"), withdraw)

    # At any time

    def action_copy_link(self) -> None:
        if tournament := self.client.tournament:
            page = f"t/{tournament.code}"
        elif self._race.replay:
            page = f"replay/{self._race.replay}"
        else:
            page = f"r/{self._race.code}"
        self.app.copy_to_clipboard(f"{self.client.url}/{page}")
        self.notify("Copied, if your terminal allows it.")

    def action_leaderboard(self) -> None:
        self.attempt(self.show_leaderboard(self._race.variant, self._race.room.date or "today"))

    def action_marks(self) -> None:
        self.attempt_once(lambda: review_marks(self.app, self.client))

    def action_keys(self) -> None:
        race, tournament = self.client.race, self.client.tournament
        variant = (tournament and tournament.next_variant) or (race and race.variant)
        game = self.client.games.get(variant or "")
        named = FAMILIES.get(game.family) if game else None
        self.app.push_screen(Keys(self.table.family if self.table.display else named))

    def action_back(self) -> None:
        board = self.table.board
        if self.table.display and board and board.put_down():
            self.said = ""
            self.show()
        elif warning := leaving_warning(self.client):
            question = Question(warning, "Leave", "Stay")
            self.app.push_screen(question, lambda sure: self._step_away() if sure else None)
        else:
            self._step_away()

    def _step_away(self) -> None:
        self.kept_page = kept_page(self.client)
        if self.client.engaged:
            self.attempt(self.client.leave(keep_seat=self.kept_page is not None))
        self.dismiss()
