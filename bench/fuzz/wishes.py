"""Well-formed requests: the next that makes sense for a tab, or any at all."""

import random
from dataclasses import dataclass, field
from typing import Any, get_args

from bench.fuzz.notes import Notes
from harness.deals import SEED, winning_line
from samedeal_protocol import OLDEST_PROTOCOL, PROTOCOL
from samedeal_protocol.moderation import Measure
from samedeal_protocol.races import BotLevel, Period, Reaction
from samedeal_protocol.replies import Snapshot
from samedeal_protocol.tournaments import Tournament

Wish = dict[str, Any]

# Mostly TriPeaks, since the solver would spend the whole run on Yukon deals.
_VARIANTS = ("tripeaks",) * 30 + ("yukon", "Triple Yukon")


@dataclass
class Circle:
    """A few players with several tabs each, who keep running into one another."""

    tokens: dict[int, str] = field(default_factory=dict)  # by the player's number
    codes: list[str] = field(default_factory=lambda: ["222222"])


@dataclass
class Outlook:
    """What one tab knows."""

    player: int
    greeted: bool = False
    snapshot: Snapshot | None = None
    tournament: Tournament | None = None
    n: int = 0
    legal: list[str] = field(default_factory=list)


class Wishes:
    def __init__(self, dice: random.Random, notes: Notes, circle: Circle) -> None:
        self._dice, self._notes, self._circle = dice, notes, circle

    def sensible(self, outlook: Outlook) -> list[Wish]:
        """These carry races forward, so that the odd requests meet every phase."""
        pick, snapshot = self._dice.choice, outlook.snapshot
        if not outlook.greeted:
            return [self._hello(outlook.player)]
        if outlook.tournament and not (snapshot and snapshot.phase == "racing"):
            return [self._at_tournament(outlook.tournament)]
        if snapshot is None or snapshot.role == "spectator":
            return [pick(self._ways_in())]
        if snapshot.phase == "finished":
            analyse = _wish("analyse", code=snapshot.code)
            again = _wish(pick(("rematch", "rematch", "carry_on")))
            return [pick((again, analyse, pick(self._ways_in()), pick(self._ways_in())))]
        if snapshot.phase != "racing":
            return [_wish(pick(("add_bot", "start")) if self._dice.random() < 0.1 else "ready")]
        if self._dice.random() < 0.1 and not outlook.n:
            line = winning_line("tripeaks")
            return [_wish("move", n=n, move=move) for n, move in enumerate(line, 1)]
        if self._dice.random() < 0.1 or not outlook.legal:
            return [pick((_wish("done"), _wish("done"), _wish("leave")))]
        moves = (pick(outlook.legal), "undo", "redo", pick(("d", "collect")))
        some = moves[: self._dice.randint(1, len(moves))]
        return [_wish("move", n=n, move=move) for n, move in enumerate(some, outlook.n + 1)]

    def any(self, outlook: Outlook) -> Wish:
        pick, flip = self._dice.choice, self._flip
        seats = outlook.snapshot.players if outlook.snapshot else []
        someone = pick([seat.id for seat in seats] or self._notes.ids)
        if self._dice.random() < 0.01:
            return _wish("delete_me")
        if self._dice.random() < 0.15:
            return pick((*self._ways_in(), _wish("leave", keep_seat=flip()), _wish("done")))
        n = max(1, outlook.n + pick((-3, 0, 1, 1, 2)))
        wishes = (
            *map(_wish, ("ping", "hint", "assess", "rematch", "carry_on", "start", "unfollow")),
            _wish("list_marks"),
            _wish("ask_review", code=self._code()),
            *[_wish("move", n=n, move=pick((*outlook.legal, "undo", "redo", "collect")))] * 4,
            self._hello(outlook.player if self._dice.random() < 0.8 else -1),
            _wish("rename", name=pick(("Ann", "Zoë", "JD", "李", "Adm1n"))),
            _wish("configure", variant=pick((None, pick(_VARIANTS))), **self._options()),
            _wish("add_bot", level=pick(get_args(BotLevel))),
            _wish("accept_bot"),
            pick((_wish("end_round"), _wish("hold", held=flip()), _wish("finish"))),
            _wish("remove", id=someone),
            _wish("ready", ready=flip()),
            _wish("react", reaction=pick(get_args(Reaction))),
            _wish("analyse", code=self._code(), player=pick((None, someone))),
            _wish("follow", variant="tripeaks", period=pick(get_args(Period)), offset=0, limit=5),
            self._about(someone),
        )
        return pick(wishes)

    def _about(self, player: str) -> Wish:
        pick, code = self._dice.choice, self._dice.choice((None, self._code()))
        wishes = (
            _wish("report", player=player, code=code, note=pick(("", "Too quick"))),
            *(_wish(type, player=player) for type in ("block", "unblock", "open_dossier")),
            *map(_wish, ("list_blocks", "list_cases", "list_actions")),
            _wish("moderate", action=pick(get_args(Measure)), player=player, code=code, name="Bo"),
            _wish("undo_action", id=self._dice.randint(1, 20)),
        )
        return pick(wishes)

    def _ways_in(self) -> list[Wish]:
        pick, options = self._dice.choice, self._options()
        return [
            *[_wish("join", code=pick(self._circle.codes[-2:]), resume=False)] * 4,
            _wish("join", code=self._code(), resume=self._flip(), latest=self._flip()),
            _wish("watch", code=self._code(), latest=self._flip()),
            _wish("create", variant="tripeaks", seed=SEED, first_to=2),
            _wish("create", variant="tripeaks", seed=SEED),
            _wish("create", variant=pick(_VARIANTS), seed=SEED, seats=1),
            _wish("create", variant=pick(_VARIANTS), bots=pick(([], [], ["expert"])), **options),
            _wish("queue", variant="tripeaks"),
            self._new_tournament(),
            _wish("enter", code=pick(self._circle.codes[-2:]), resume=self._dice.random() < 0.1),
            _wish("daily", variant="tripeaks", date="today"),
            _wish("ghost", code=pick(self._notes.finished[-20:])),
        ]

    def _at_tournament(self, tournament: Tournament) -> Wish:
        if tournament.phase == "finished" or self._dice.random() < 0.2:
            return self._dice.choice(self._ways_in())
        return _wish("start") if tournament.entered else _wish("enter", code=tournament.code)

    def _new_tournament(self) -> Wish:
        pick = self._dice.choice
        return _wish(
            "create_tournament",
            name="Friday",
            variants=[pick(_VARIANTS)],
            rounds=pick((1, 2, 30)),
            format=pick(("points", "knockout")),
            time_limit_ms=pick((1000, 5000, None)),
            break_ms=1000,
            starts_at=None,
            board_delay_ms=pick((0, 1000)),
            **{name: self._flip() for name in ("undo", "listed", "open_boards")},
        )

    def _hello(self, player: int) -> Wish:
        token = self._circle.tokens.get(player)
        protocol = self._dice.randint(OLDEST_PROTOCOL, PROTOCOL)
        return _wish("hello", protocol=protocol, token=token, tab=self._dice.choice("ab"))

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


def _wish(type: str, **fields: object) -> Wish:
    return {"type": type, **fields}
