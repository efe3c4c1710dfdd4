"""Well-formed requests: the next that makes sense for a tab, or any at all."""

import random
from typing import get_args

from bench.fuzz import people
from bench.fuzz.notes import Notes
from bench.fuzz.outlook import Circle, Outlook, Wish, wish
from harness.deals import SEED, winning_line
from samedeal_protocol import PROTOCOL
from samedeal_protocol.races import BotLevel, Period, PlayerField, Reaction
from samedeal_protocol.tournaments import Tournament
from samedeal_server.games import VARIANTS

# Mostly TriPeaks, since the solver would spend the whole run on the others' deals.
_VARIANTS = ("tripeaks",) * 8 * len(VARIANTS) + (*VARIANTS, "Triple Yukon")


class Wishes:
    def __init__(self, dice: random.Random, notes: Notes, circle: Circle) -> None:
        self._dice, self._notes, self._circle = dice, notes, circle

    def sensible(self, outlook: Outlook) -> list[Wish]:
        """These carry races forward, so that the odd requests meet every phase."""
        pick, snapshot = self._dice.choice, outlook.snapshot
        if not outlook.id:
            return [self._hello(outlook.player)]
        if outlook.passkey_options:
            return [people.passkey_answer(self._dice, self._circle, outlook)]
        if outlook.tournament and not (snapshot and snapshot.phase == "racing"):
            return [self._at_tournament(outlook.tournament)]
        if snapshot is None or snapshot.role == "spectator":
            return [pick(self._ways_in())]
        if snapshot.phase == "finished":
            analyse = wish("analyse", code=snapshot.code)
            again = wish(pick(("rematch", "rematch", "carry_on")))
            retry = wish("retry", code=snapshot.code, n=self._dice.randrange(5))
            return [pick((again, analyse, retry, pick(self._ways_in()), pick(self._ways_in())))]
        if snapshot.phase != "racing":
            return [
                wish(
                    pick(("add_bot", "start", "go_first"))
                    if self._dice.random() < 0.15
                    else "ready"
                )
            ]
        if self._dice.random() < 0.1 and not outlook.n:
            line = winning_line("tripeaks")
            return [wish("move", n=n, move=move) for n, move in enumerate(line, 1)]
        if self._dice.random() < 0.1 or not outlook.legal:
            return [pick((wish("done"), wish("done"), wish("leave")))]
        moves = (pick(outlook.legal), "undo", "redo", pick(("d", "collect")))
        some = moves[: self._dice.randint(1, len(moves))]
        return [wish("move", n=n, move=move) for n, move in enumerate(some, outlook.n + 1)]

    def any(self, outlook: Outlook) -> Wish:
        return self._any(outlook) | {"request_id": self._dice.choice((None, 7, "seven"))}

    def _any(self, outlook: Outlook) -> Wish:
        pick, flip = self._dice.choice, self._flip
        seats = outlook.snapshot.players if outlook.snapshot else []
        someone = pick(
            [*(seat.id for seat in seats), *self._circle.ids.values()] or self._notes.ids
        )
        if self._dice.random() < 0.01:
            return wish("delete_me")
        if self._dice.random() < 0.15:
            done = wish("done", code=pick((None, self._code())))
            return pick((*self._ways_in(), wish("leave", keep_seat=flip()), done))
        if self._dice.random() < 0.25:
            return self._of_people(outlook, someone)
        if self._dice.random() < 0.15:
            return people.of_inbox(self._dice, someone, self._code(), self._options())
        n = max(1, outlook.n + pick((-3, 0, 1, 1, 2)))
        requests = (
            *map(wish, ("ping", "hint", "assess", "rematch", "carry_on", "start", "unfollow")),
            wish("go_first"),
            wish("list_marks"),
            wish("stay"),
            wish("list_unfinished", follow=flip()),
            wish("ask_review", code=self._code()),
            *[wish("move", n=n, move=pick((*outlook.legal, "undo", "redo", "collect")))] * 4,
            self._hello(outlook.player if self._dice.random() < 0.8 else -1),
            wish("rename", name=pick(("Ann", "Zoë", "JD", "李", "Adm1n"))),
            wish("configure", variant=pick((None, pick(_VARIANTS))), **self._options()),
            wish("add_bot", level=pick(get_args(BotLevel))),
            wish("accept_bot", level=pick(get_args(BotLevel))),
            pick((wish("end_round"), wish("hold", held=flip()), wish("finish"))),
            wish("remove", id=someone),
            wish("ready", ready=flip()),
            wish("react", reaction=pick(get_args(Reaction))),
            wish("analyse", code=self._code(), player=pick((None, someone))),
            wish("retry", code=self._code(), n=self._dice.randrange(50)),
            self._follow(),
        )
        return pick(requests)

    def _of_people(self, outlook: Outlook, someone: str) -> Wish:
        dice, circle, roll = self._dice, self._circle, self._dice.random()
        if roll < 0.3:
            return people.of_credentials(dice, circle, outlook)
        if roll < 0.65:
            return people.of_clubs(dice, circle, someone, dice.choice(_VARIANTS))
        code = dice.choice(
            (None, self._code(), outlook.snapshot.code if outlook.snapshot else None)
        )
        return people.of_moderation(dice, someone, code, "tripeaks")

    def _follow(self) -> Wish:
        pick = self._dice.choice
        return wish(
            "follow",
            variant=pick(_VARIANTS),
            period=pick(get_args(Period)),
            date=pick(("today", "today", "2024-02-29")),
            offset=pick((0, 0, 3)),
            limit=5,
            club=self._club(),
            field=pick((None, *get_args(PlayerField))),
        )

    def _ways_in(self) -> list[Wish]:
        pick, options = self._dice.choice, self._options()
        whose = pick((None, None, pick(self._notes.ids)))
        return [
            *[wish("join", code=pick(self._circle.codes[-2:]), resume=False)] * 4,
            wish("join", code=self._code(), resume=self._flip(), latest=self._flip()),
            wish("join", code=self._code(), enter=False),
            wish("watch", code=self._code(), latest=self._flip()),
            wish("create", variant="tripeaks", seed=SEED, first_to=2),
            wish("create", variant="tripeaks", seed=SEED),
            wish("create", variant=pick([*VARIANTS]), seed=SEED, seats=1),
            wish("create", variant=pick(_VARIANTS), bots=pick(([], [], ["expert"])), **options),
            wish("queue", variant=pick(_VARIANTS)),
            self._new_tournament(),
            wish("enter", code=pick(self._circle.codes[-2:]), resume=self._dice.random() < 0.1),
            wish("daily", variant=pick(_VARIANTS), date="today"),
            wish("ghost", code=pick(self._notes.finished[-20:]), player=whose),
        ]

    def _at_tournament(self, tournament: Tournament) -> Wish:
        if tournament.phase == "finished" or self._dice.random() < 0.2:
            return self._dice.choice(self._ways_in())
        return wish("start") if tournament.entered else wish("enter", code=tournament.code)

    def _new_tournament(self) -> Wish:
        pick = self._dice.choice
        return wish(
            "create_tournament",
            name="Friday",
            variants=[pick(_VARIANTS)],
            rounds=pick((1, 2, 30)),
            format=pick(("points", "knockout")),
            time_limit_ms=pick((1000, 5000, None)),
            break_ms=1000,
            starts_at=None,
            board_delay_ms=pick((0, 1000)),
            club=self._club(),
            **{name: self._flip() for name in ("undo", "listed", "open_boards", "people_only")},
        )

    def _hello(self, player: int) -> Wish:
        pick = self._dice.choice
        return wish(
            "hello",
            protocol=pick((1, PROTOCOL, PROTOCOL)),
            token=self._circle.tokens.get(player),
            name=pick((None, "Ann")),
            language=pick((None, "de-CH")),
            looking=pick((None, True)),
            tab=pick("ab"),
            device=pick((None, "Phone")),
            machine=self._dice.random() < 0.02 or None,
        )

    def _club(self) -> str | None:
        return people.club_id(self._dice, self._circle) if self._dice.random() < 0.25 else None

    def _options(self) -> Wish:
        pick = self._dice.choice
        options = {
            "seats": pick((1, 2, 2, 3, 8)),
            "seed": pick(("", SEED, "2")),
            "time_limit_ms": pick((1000, 5000, 60_000)),
            "first_to": pick((1, 1, 2, 9)),
            "difficulty": pick(("any", "easy", "hard")),
        } | {name: self._flip() for name in ("undo", "hints", "sealed", "listed")}
        return {name: value for name, value in options.items() if self._flip()}

    def _code(self) -> str:
        return self._dice.choice(self._dice.choice((self._circle.codes[-4:], self._notes.codes)))

    def _flip(self) -> bool:
        return self._dice.random() < 0.5
