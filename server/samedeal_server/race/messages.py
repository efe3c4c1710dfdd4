"""Who is told what about a race. With each game's `view`, this is the place to audit for leaks."""

from collections.abc import Container
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic_core import to_json

from samedeal_protocol.races import Extra, Match, Outage, Room, SeatProgress, SeatState, You
from samedeal_protocol.replies import Finished, Progress, Snapshot
from samedeal_server.games import VARIANTS, Board, commitment
from samedeal_server.games.cards import RANK
from samedeal_server.games.changes import ChangeFields
from samedeal_server.race import absence, endings, going_first, idling, playback, views
from samedeal_server.race.race import Race
from samedeal_server.race.run import Run
from samedeal_server.race.seat import Seat
from samedeal_server.race.standings import standings
from samedeal_server.race.uptime import Uptime

Role: TypeAlias = Literal["player", "spectator"]

_TIMELINE_POINTS = 200
_OUTAGE_NEWS_MS = 60_000


class Waits(NamedTuple):
    """When the others stop waiting for those who are away, and for those who were asked."""

    gone_at: int | None = None
    idle_at: int | None = None

    @classmethod
    def of(cls, race: Race, uptime: Uptime) -> "Waits":
        return cls(absence.gone_at(race, uptime), idling.idle_at(race, uptime))


NO_WAITS = Waits()


def snapshot(
    race: Race,
    seat: Seat | None,
    now: int,
    watchers: int = 0,
    rematch: str | None = None,
    waits: Waits = NO_WAITS,
    match: Match | None = None,
) -> Snapshot:
    """The whole race, for the player in `seat` or, with none, for a spectator."""
    is_secret, is_pending = race.is_secret(now), bool(seat and going_first.is_pending(race, seat))
    race = playback.seen_from(race, seat, now)
    role: Role = "player" if seat else "spectator"
    rules, deal, origin = race.rules, race.deal, race.origin
    may_choose_deal = seat is not None and race.phase == "lobby" and seat.id == race.host
    return Snapshot(
        code=race.code,
        variant=rules.variant,
        seq=_seq(race),
        phase=race.phase,
        commitment=commitment(rules.variant, deal.seed),
        players=[_seat_state(race, each, role, waits) for each in race.seats.values()],
        you=_you(race, seat, now) if seat and _is_dealt(race) else None,
        role=role,
        room=Room(
            kind=origin.kind,
            seats=rules.seats,
            time_limit_ms=rules.time_limit_ms,
            undo=rules.undo,
            hints=rules.hints and not is_secret,
            sealed=rules.sealed,
            listed=rules.listed,
            rated=origin.is_rated,
            seed_chosen=deal.seed_chosen,
            difficulty=deal.difficulty,
            difficulty_chosen=deal.difficulty_chosen,
            date=origin.day,
            opens=race.opens,
            seed=str(deal.seed) if deal.seed_chosen and may_choose_deal else None,
            first=race.first.id if race.first else None,
            kept_for=_kept_for(race) if is_pending else None,
            **origin.details(is_player=seat is not None),
        ),
        goal=VARIANTS[rules.variant].goal,
        host=race.host,
        now=now,
        start=race.start or None,
        deadline=race.deadline,
        outage=outage(race.uptime, now, is_timed=race.deadline is not None)
        if race.phase != "finished"
        else None,
        postponed=race.is_postponed or None,
        watchers=watchers,
        rematch=rematch,
        ending=endings.ending(race),
        match=match,
        pending=is_pending or None,
    )


def outage(uptime: Uptime, now: int, is_timed: bool) -> Outage | None:
    """The last outage, while it is news or a running clock shows its effect."""
    if not uptime.outages:
        return None
    start, end = uptime.outages[-1]
    return Outage(start=start, end=end) if is_timed or now < end + _OUTAGE_NEWS_MS else None


def moved(
    race: Race, run: Run, before: Board, played: tuple[str, ...], best_ms: int | None = None
) -> bytes:
    """A `Moved`, encoded. Every move sends it, so no model is built."""
    answer = _position(race, run, run.n, views.change_fields(before, run.board))
    if best_ms is not None:
        answer["best_ms"] = best_ms
    if played:
        answer["played"] = played
    return to_json(answer)


def repeated(race: Race, run: Run, n: int) -> bytes:
    return to_json(_position(race, run, n, {}) | {"repeat": True})


def progress(
    race: Race,
    role: Role,
    movers: Container[str],
    others: Container[str],
    waits: Waits = NO_WAITS,
) -> Progress:
    """News of the boards of `movers`, and of how `others` are."""
    players = []
    for seat in race.seats.values():
        news = _board_news(race, seat, role) if seat.id in movers else {}
        # Players hear of every move. A spectator's frame may stand for several, and hide a peak.
        if role == "spectator" and news and (seat.progress, news["ms"]) != _best(seat):
            news["best"], news["best_ms"] = _best(seat)
        if seat.id in others:
            news |= _seat_news(race, seat, waits)
        players.append(SeatProgress(id=seat.id, progress=seat.progress, **news))
    return Progress(seq=_seq(race), players=players)


def rivals_news(race: Race, mover: Seat) -> bytes:
    """`progress` for players after one move, encoded. Every move sends it, so no model is built."""
    players = []
    for seat in race.seats.values():
        news = {"id": seat.id, "progress": seat.progress}
        players.append(news | _board_news(race, seat, "player") if seat is mover else news)
    return to_json({"type": "progress", "seq": _seq(race), "players": players})


def finished(race: Race, now: int, match: Match | None = None) -> Finished:
    seed = None if race.is_secret(now) else str(race.deal.seed)
    return Finished(
        code=race.code,
        seed=seed,
        standings=standings(race.seats.values()),
        ending=endings.ending(race),
        match=match,
    )


def run_ended(race: Race, first: Seat) -> Finished:
    """For the player who went first, while the race has no result."""
    is_pending = going_first.is_pending(race, first)
    return Finished(
        code=race.code,
        seed=None,
        standings=standings([first]),
        pending=is_pending,
        expires=going_first.expires(race) if is_pending else None,
    )


def _position(race: Race, run: Run, n: int, change: ChangeFields) -> dict[str, Any]:
    board = run.board
    answer = {
        "type": "moved",
        "n": n,
        "legal": board.legal_moves(),
        "also": _also(race, run),
        "change": change,
        "progress": board.progress,
    }
    if board.solved:
        answer["solved"] = True
    if views.stuck(board):
        answer["stuck"] = True
    return answer


def _seq(race: Race) -> int:
    """In a sealed race, gaps in it would count a rival's draws."""
    if not race.rules.sealed:
        return race.seq
    return race.revision + sum(len(seat.timeline) for seat in race.seats.values())


def _is_dealt(race: Race) -> bool:
    return race.phase in ("racing", "finished") and not race.cancelled


def _seat_state(race: Race, seat: Seat, role: Role, waits: Waits) -> SeatState:
    return SeatState(
        id=seat.id,
        # Every string in a snapshot that spells a card is one.
        name=f"{seat.name}." if seat.name in RANK else seat.name,
        progress=seat.progress,
        best=seat.best,
        best_ms=seat.best_ms,
        played_on=endings.played_on(race, seat) or None,
        ready=seat.ready,
        bot=seat.bot,
        ghost=seat.ghost,
        recorded=_is_recorded(race, seat) or None,
        recorded_at=race.went_first_at if _is_recorded(race, seat) else None,
        machine=seat.machine,
        rating=seat.rating,
        timeline=_thinned(seat.timeline) if role == "spectator" else None,
        **_seat_news(race, seat, waits),
        **(_board_news(race, seat, role) if _is_dealt(race) else {}),
    )


def _kept_for(race: Race) -> str | None:
    return next((id for id in race.origin.invitees if not race.has(id)), None)


def _is_recorded(race: Race, seat: Seat) -> bool:
    return seat is race.first and race.taker is not None


def _best(seat: Seat) -> tuple[int, int]:
    return seat.best, seat.best_ms


def _seat_news(race: Race, seat: Seat, waits: Waits) -> dict[str, Any]:
    is_live = seat.person and not _is_recorded(race, seat)
    news: dict[str, Any] = {"status": seat.status, "connected": seat.connected or not is_live}
    if through := endings.through(race, seat):
        news["through"], news["through_ms"] = through
    elif race.phase == "racing" and not news["connected"]:
        news["gone_at"] = waits.gone_at
    elif seat.person:
        news["idle_at"] = waits.idle_at
    if seat.departed and is_live:
        news["left"] = True
    return news


def _board_news(race: Race, seat: Seat, role: Role) -> dict[str, Any]:
    if race.rules.sealed and race.phase != "finished":
        # Even the time of a move that changed nothing would tell that it was a draw.
        return {"ms": seat.timeline[-1][0] if seat.timeline else 0}
    if role == "player":
        return {"ms": seat.last_ms, "shape": views.shape(seat.run.board)}
    return {"ms": seat.last_ms, "board": views.view(seat.run.board)}


def _you(race: Race, seat: Seat, now: int) -> You:
    run, origin = seat.run, race.origin
    return You(
        n=run.n,
        board=views.view(run.board),
        legal=run.board.legal_moves(),
        also=_also(race, run),
        solved=run.board.solved,
        stuck=run.board is seat.dead_end or views.stuck(run.board),
        aided=seat.aided,
        undos=run.undos,
        seed=str(race.deal.seed) if origin.shows_seed and not race.is_secret(now) else None,
    )


def _also(race: Race, run: Run) -> list[Extra]:
    also: list[Extra] = []
    if race.rules.undo and not run.board.won:
        if run.past:
            also.append("undo")
        if run.future:
            also.append("redo")
    if run.board.can_collect:
        also.append("collect")
    return also


def _thinned(timeline: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Every so many points, ending with the last."""
    return timeline[:: -(len(timeline) // _TIMELINE_POINTS + 1)][::-1]
