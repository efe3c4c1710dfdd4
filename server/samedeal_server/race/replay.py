"""A finished race as a file, and the check that such a file tells the truth."""

from samedeal_protocol.api import Frames, Track
from samedeal_protocol.boards import Step
from samedeal_protocol.races import MAX_SEATS, Standing
from samedeal_protocol.replay import Replay, ReplayMove, ReplayPlayer
from samedeal_server.games import (
    DEAL_VERSION,
    VARIANTS,
    BadSeed,
    Board,
    IllegalMove,
    board_from_seed,
    commitment,
    parse_seed,
)
from samedeal_server.race import views
from samedeal_server.race.origins import Ghost
from samedeal_server.race.race import Race
from samedeal_server.race.run import COLLECT, REDO, UNDO, Run
from samedeal_server.race.seat import Seat
from samedeal_server.race.standings import standings

_UNPROVABLE = {"rating", "machine", "marked"}  # these depend on more than any single file holds


class BadReplay(ValueError):
    """The replay does not hold. The message says why."""


def replay_of(race: Race) -> Replay:
    rules, deal, origin = race.rules, race.deal, race.origin
    return Replay(
        deal_version=DEAL_VERSION,
        code=race.code,
        kind=origin.kind,
        variant=rules.variant,
        seed=str(deal.seed),
        commitment=commitment(rules.variant, deal.seed),
        start=race.start,
        time_limit_ms=race.time_limit_ms,
        undo=rules.undo,
        players=[_player(seat) for seat in race.seats.values()],
        standings=standings(race.seats.values()),
    )


def frames_of(race: Race) -> Frames:
    return Frames(
        goal=VARIANTS[race.rules.variant].goal,
        board=views.view(race.board),
        players=[_track(race.board, seat) for seat in race.seats.values()],
        ghost_of=race.origin.source if isinstance(race.origin, Ghost) else None,
        first=race.first.id if race.first else None,
        taken_at=race.taker.start if race.taker else None,
    )


def verify(replay: Replay) -> None:
    """Deal the seed again, play every move, and compare the standings."""
    board = _dealt(replay)
    if not 1 <= len({player.id for player in replay.players}) == len(replay.players) <= MAX_SEATS:
        raise BadReplay(f"a race has 1 to {MAX_SEATS} players, each with an id of their own")
    earned = standings([_played(replay, board, player) for player in replay.players])
    claimed = {standing.id: standing for standing in replay.standings}
    if len(replay.standings) != len(earned) or claimed.keys() != {each.id for each in earned}:
        raise BadReplay("the standings do not list each player once")
    for standing in earned:
        for field in (field for field in Standing.model_fields if field not in _UNPROVABLE):
            said, found = getattr(claimed[standing.id], field), getattr(standing, field)
            if said != found:
                raise BadReplay(
                    f"the standings give {standing.name!r} {field} {said!r}, "
                    f"but the moves give {found!r}"
                )
    if [each.place for each in replay.standings] != [each.place for each in earned]:
        raise BadReplay("the standings are not in order of place")


def _player(seat: Seat) -> ReplayPlayer:
    moves = [ReplayMove(ms=ms, move=move, played=[*p] or None) for ms, move, p in seat.moves]
    return ReplayPlayer(
        id=seat.id,
        name=seat.name,
        bot=seat.bot,
        ghost=seat.ghost,
        machine=seat.machine,
        aided=seat.aided,
        moves=moves,
    )


def _track(board: Board, seat: Seat) -> Track:
    run, steps = Run(board), []
    for ms, move, played in seat.moves:
        before, run = run.board, run.step(move, played)
        change = views.change(before, run.board)
        steps.append(Step(move=move, change=change, progress=run.board.progress, ms=ms))
    return Track(id=seat.id, steps=steps)


def _dealt(replay: Replay) -> Board:
    if replay.deal_version != DEAL_VERSION:
        raise BadReplay(f"this release cannot deal by deal version {replay.deal_version}")
    if replay.variant not in VARIANTS:
        raise BadReplay(f"this release has no game called {replay.variant[:40]!r}")
    try:
        seed = parse_seed(replay.seed)
    except BadSeed as error:
        raise BadReplay(str(error)) from None
    if commitment(replay.variant, seed) != replay.commitment.lower():
        raise BadReplay("the seed does not match the commitment")
    return board_from_seed(replay.variant, seed)


def _played(replay: Replay, board: Board, player: ReplayPlayer) -> Seat:
    seat = Seat(player.id, player.name, Run(board), bot=player.bot, aided=player.aided)
    if seat.ghost != player.ghost:
        raise BadReplay(f"the ghost mark of {player.name!r} does not fit their id")
    for n, step in enumerate(player.moves, 1):
        where = f"move {n} of {player.name!r}"
        if step.ms < seat.last_ms:
            raise BadReplay(f"{where} is timed before the start or the move before it")
        if replay.time_limit_ms is not None and step.ms >= replay.time_limit_ms:
            raise BadReplay(f"{where} comes after the time limit")
        if step.move in (UNDO, REDO) and not replay.undo:
            raise BadReplay(f"{where} is {step.move}, which this race did not allow")
        if step.played and step.move != COLLECT:
            raise BadReplay(f"{where} lists collected cards, but is no collect")
        try:
            seat.play(step.ms, step.move, tuple(step.played or ()))
        except IllegalMove as error:
            raise BadReplay(f"{where}: {error}") from None
    return seat
