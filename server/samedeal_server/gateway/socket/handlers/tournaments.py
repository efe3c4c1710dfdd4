"""Requests about tournaments."""

from collections.abc import Callable
from functools import partial

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_server.competition.tournament import hosting
from samedeal_server.competition.tournament.events import Event
from samedeal_server.competition.tournament.tournament import Tournament
from samedeal_server.gateway.admission import server_full
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.tournament_states import Attendee, InRound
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
    # One's own entry skips the guess limit, so a neighbour cannot lock an entrant out.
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


async def join(session: Session, code: str, request: requests.Join) -> None:
    """Enter the tournament that a link led to, or watch it if the link allows that instead."""
    try:
        await enter(session, requests.Enter(code=code, resume=request.resume))
    except Refusal as refusal:
        if not request.latest or refusal.code not in _MAY_STILL_WATCH:
            raise
        await watch(session, code)


async def watch(session: Session, code: str) -> None:
    services = session.services
    replica = await services.tournaments.replicas.peek(code)
    # A page opens by watching, so an entrant who reloads is let in as `enter` would let them.
    if session.player.id not in replica.tournament.entrants:
        if session.is_over_limit:
            raise server_full()
        async with services.quotas.guess(session.address, code):
            replica.require()
    await _attend(session, replica, is_entered=False)


async def end_round(session: Session, request: requests.EndRound) -> None:
    await _as_host(session, partial(hosting.end_round, now=session.services.store.clock.now()))


async def hold(session: Session, request: requests.Hold) -> None:
    await _as_host(session, partial(hosting.hold, held=request.held))


async def finish(session: Session, request: requests.Finish) -> None:
    await _as_host(session, partial(hosting.finish, now=session.services.store.clock.now()))


async def _require_welcome(session: Session, tournament: Tournament) -> None:
    """Refuse a newcomer who is outside the club, blocked by the host, or not eligible."""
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
    await attendee.host(decide)
