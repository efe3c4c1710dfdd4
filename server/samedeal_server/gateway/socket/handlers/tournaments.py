"""Requests about tournaments. Those that a race takes too are passed on when they mean one."""

from collections.abc import Callable
from functools import partial

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Left
from samedeal_server.competition.tournament import hosting
from samedeal_server.competition.tournament.events import Event
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.gateway.admission import server_full
from samedeal_server.gateway.socket.handlers import entering, lobby
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.tournament_states import Attendee, InRound
from samedeal_server.race.origins import Round
from samedeal_server.services.modes.tournaments import options, screening
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.people import blocks, names

_MAY_STILL_WATCH = {
    *("race_over", "already_started", "tournament_full", "too_many_changes"),
    *("not_allowed", "not_member", "unknown_club"),
}


async def create(session: Session, request: requests.CreateTournament) -> None:
    services, host = session.services, session.player.id
    if request.club is not None:
        request.club = (await services.clubs.require_member(request.club, host)).id
    announced = options.asked(request, host, session.limits, await services.store.clock.read())
    words = services.store.word_list
    names.require_showable(announced.name, words.filter if request.listed else words.private_filter)
    await services.quotas.new_tournament(host, session.address)
    await _attend(session, await services.tournaments.create(announced), is_entered=False)


async def enter(session: Session, request: requests.Enter) -> None:
    services, id = session.services, session.player.id
    replica = await services.tournaments.replicas.peek(parse_code(request.code))
    # One's own entry is no guess, so a neighbour's guessing cannot lock an entrant out.
    if id not in replica.tournament.entrants:
        if session.is_over_limit:
            raise server_full()
        async with services.quotas.guess(session.address, replica.code):
            replica.require()
        await _require_welcome(session, replica.tournament)
    await services.tournaments.enter(replica, id, request.resume)
    seated = session.state
    attendee = await _attend(session, replica, is_entered=True)
    if session.state is seated and isinstance(seated, InRound) and seated.is_current:
        seated.greet()
    elif replica.tournament.phase == "round":
        try:
            await attendee.sit_down(request.resume)
        except Refusal:
            session.go_to(None)
            raise
    else:
        attendee.keep_up()


async def join(session: Session, request: requests.Join) -> None:
    """The race of a running round stands for its tournament, which goes on after it."""
    services, code = session.services, parse_code(request.code)
    async with services.replicas.peek(code) as replica:
        if replica is None:
            tournament = code if await services.store.tournaments.exists(code) else None
        else:
            race = replica.race
            is_in_round = race.has(session.player.id) and (
                request.resume or race.phase != "finished"
            )
            tournament = (
                race.origin.tournament if is_in_round and isinstance(race.origin, Round) else None
            )
        if tournament is None:
            await entering.join(session, request)
            return
    if tournament == code and not request.enter:
        await watch(session, requests.Watch(code=code))
        return
    try:
        await enter(session, requests.Enter(code=tournament, resume=request.resume))
    except Refusal as refusal:
        if not request.latest or refusal.code not in _MAY_STILL_WATCH:
            raise
        await watch(session, requests.Watch(code=tournament))


async def watch(session: Session, request: requests.Watch) -> None:
    services, code = session.services, parse_code(request.code)
    exists = await services.store.tournaments.exists(code)
    replica = await services.tournaments.replicas.peek(code) if exists else None
    # A page opens by watching, so an entrant who reloads is let in as `enter` would let them.
    is_entrant = replica is not None and session.player.id in replica.tournament.entrants
    if session.is_over_limit and not is_entrant:
        raise server_full()
    if replica is None:
        await entering.watch(session, request)
        return
    if not is_entrant:
        async with services.quotas.guess(session.address, code):
            replica.require()
    await _attend(session, replica, is_entered=False)


async def leave(session: Session, request: requests.Leave) -> None:
    if (attendee := Attendee.of(session)) is None or session.state is None:
        await entering.leave(session, request)
        return
    if request.keep_seat:
        session.go_to(None)
    else:
        await session.state.leave()
    session.connection.say(Left(code=attendee.code, reason="left", message="You left."))


async def start(session: Session, request: requests.Start) -> None:
    if (attendee := Attendee.of(session)) is None:
        await lobby.start(session, request)
        return
    await session.services.tournaments.start(attendee.replica, session.player.id)
    await attendee.feed.greet(attendee)


async def remove(session: Session, request: requests.Remove) -> None:
    if Attendee.of(session) is None:
        await lobby.remove(session, request)
    else:
        await _as_host(session, partial(hosting.remove, id=request.id))


async def end_round(session: Session, request: requests.EndRound) -> None:
    await _as_host(session, partial(hosting.end_round, now=session.services.store.clock.now()))


async def hold(session: Session, request: requests.Hold) -> None:
    await _as_host(session, partial(hosting.hold, held=request.held))


async def finish(session: Session, request: requests.Finish) -> None:
    await _as_host(session, partial(hosting.finish, now=session.services.store.clock.now()))


async def _require_welcome(session: Session, tournament: Tournament) -> None:
    """Refuse a newcomer for who they are, which the tournament's log does not say."""
    services, id = session.services, session.player.id
    if club := tournament.options.club:
        await services.clubs.require_member(club, id)
    await blocks.require_welcome(services.store, tournament.host, id)
    await screening.require_fit(services.store, tournament, id)


async def _unwelcome(session: Session, tournament: Tournament) -> Refusal | None:
    if tournament.admits_newcomers and session.player.id not in tournament.entrants:
        try:
            await _require_welcome(session, tournament)
        except Refusal as refusal:
            return refusal
    return None


async def _attend(session: Session, replica: TournamentReplica, is_entered: bool) -> Attendee:
    unwelcome = await _unwelcome(session, replica.tournament)
    attendee = Attendee.of(session)
    if attendee is None or attendee.replica is not replica or attendee.is_entered != is_entered:
        session.go_to(attendee := Attendee(session, replica, is_entered))
    attendee.unwelcome = unwelcome
    await attendee.feed.greet(attendee)
    return attendee


async def _as_host(session: Session, decide: Callable[[Tournament], list[Event]]) -> None:
    if (attendee := Attendee.of(session)) is None:
        raise Refusal("not_seated", "Enter or watch the tournament first.")
    await session.services.tournaments.host(attendee.replica, session.player.id, decide)
    if not attendee.replica.tournament.is_cancelled:
        await attendee.feed.greet(attendee)
    elif Attendee.of(session) is attendee:
        attendee.dismiss("expired", "You called the tournament off.")
