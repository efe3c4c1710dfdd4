"""Requests that take a client into a race or a tournament, or out of one."""

from functools import partial

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Left
from samedeal_server.gateway.admission import server_full
from samedeal_server.gateway.socket import feed
from samedeal_server.gateway.socket.handlers import tournaments
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InQueue, InSeat, Watching
from samedeal_server.race import going_first, messages, seating
from samedeal_server.race.events import Transition
from samedeal_server.race.origins import Match, Practice, Retry, Round
from samedeal_server.race.race import Race
from samedeal_server.services import parsing
from samedeal_server.services.live import next_races
from samedeal_server.services.live.replays import run_in, shareable
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.modes import ghosts, practice
from samedeal_server.services.people import blocks


async def create(session: Session, request: requests.Create, ready: bool = False) -> None:
    await session.services.quotas.new_room(session.address)
    await InSeat.enter(session, await session.services.rooms.create(session.player, request, ready))


async def join(session: Session, request: requests.Join) -> None:
    services, code = session.services, parse_code(request.code)
    async with services.replicas.peek(code) as replica:
        race = replica.race if replica else None
        tournament = await _tournament_behind(session, code, race, request.resume)
        if tournament is None:
            await _join_race(session, code, race, request)
            return
    if tournament == code and not request.enter:
        await tournaments.watch(session, code)
    else:
        await tournaments.join(session, tournament, request)


async def watch(session: Session, request: requests.Watch) -> None:
    services, code = session.services, parse_code(request.code)
    if await services.store.tournaments.exists(code):
        await tournaments.watch(session, code)
        return
    if session.is_over_limit:
        raise server_full()
    if await services.store.replay_codes.race_of(code) != code:
        await _show_result(session, code)
        return
    async with (
        services.quotas.guess(session.address, code),
        services.replicas.visit(code) as replica,
    ):
        race = replica.race
        if request.latest or isinstance(race.origin, Match):
            race, _ = await next_races.latest(
                services.store, services.replicas, race, session.player.id
            )
        await replica.unseal()
        await Watching.enter(session, race.code)


async def queue(session: Session, request: requests.Queue) -> None:
    variant = parsing.variant(request.variant).name
    await session.services.quotas.new_room(session.address)
    await InQueue.enter(session, variant, let_down=False)


async def accept_bot(session: Session, request: requests.AcceptBot) -> None:
    if isinstance(here := session.state, InSeat) and here.replica.race.phase != "finished":
        here.greet()  # the second of a double tap, or a person came first
        return
    if not isinstance(state := session.state, InQueue):
        raise Refusal("not_allowed", "You are not in the queue.")
    if (code := await state.withdraw()) and await InSeat.enter_match(session, code):
        return  # a person came at the last moment
    try:
        options = requests.Create(variant=state.ticket.variant, bots=[request.level])
        await create(session, options, ready=True)
    except Refusal:
        await InQueue.enter(session, state.ticket.variant, let_down=False)
        raise


async def go_first(session: Session, request: requests.GoFirst) -> None:
    runs, state = session.services.runs, session.state
    if not isinstance(state, InQueue):
        seat = InSeat.of(session)
        race = seat.replica.race
        # A rival from the queue may have come first, or this is the second of a double tap.
        is_paired = race.origin.is_rated and race.phase != "finished"
        if is_paired or not await runs.begin(seat.replica, seat.id):
            seat.greet()
        return
    variant = state.ticket.variant
    await runs.require_room(session.player.id, variant)
    if (code := await state.withdraw(goes_first=True)) and await InSeat.enter_match(session, code):
        return  # a rival came at the last moment
    try:
        await InSeat.enter(session, await runs.begin_quick_match(session.player, variant))
    except Refusal:
        session.go_to(None)
        await InQueue.enter(session, variant, let_down=False)
        raise


async def daily(session: Session, request: requests.Daily) -> None:
    services, game = session.services, parsing.variant(request.variant)
    await services.quotas.new_room(session.address)
    await InSeat.enter(session, await services.daily.race_for(session.player, game, request.date))


async def ghost(session: Session, request: requests.Ghost) -> None:
    services = session.services
    source = await services.replays.race(request.code, session.address)
    # The server plays and stores all the ghost's moves, so a long run counts for more.
    await services.quotas.new_room(session.address, 1 + run_in(source, request.player).run.n // 100)
    store, referee = services.store, services.referee
    code = await ghosts.challenge(store, referee, session.player, source, request.player)
    await InSeat.enter(session, code)


async def rematch(session: Session, request: requests.Rematch) -> None:
    services, replica = session.services, _own_race(session)
    if replica.race.phase == "lobby" and replica.race.starts_by:
        # It crossed the move to a match's next race, which is the rematch.
        await InSeat.of(session).ask(partial(seating.set_ready, id=session.player.id, ready=True))
        return
    await services.quotas.new_room(session.address)
    await blocks.require_rematch_wanted(services.store, replica.race, session.player.id)
    await services.matches.next_race(replica)  # nothing may take its place
    await InSeat.enter(session, await services.rooms.rematch(session.player, replica), ready=True)
    if isinstance(seat := session.state, InSeat):
        await services.challenges.offer_rematch(seat.id, seat.replica.race)


async def carry_on(session: Session, request: requests.CarryOn) -> None:
    services, replica = session.services, _own_race(session)
    race, code = replica.race, replica.race.code
    if race.phase == "finished" or not _begins_midway(race):  # else it was asked twice
        await services.quotas.new_room(
            session.address, 1 + race.seats[session.player.id].run.n // 100
        )
        now = services.store.clock.now()
        await replica.unseal()
        code = await practice.carry_on(services.referee, session.player, race, now)
        await services.matches.leave(replica, session.player.id)
    await InSeat.enter(session, code)


async def leave(session: Session, request: requests.Leave) -> None:
    state = session.state
    if state and request.keep_seat:
        state.announce_leaving()
        session.go_to(None)
    elif state:
        await state.leave()
    code = state.entered_code if state else None
    session.answer(Left(code=code, reason="left", message="You left."))


async def list_unfinished(session: Session, request: requests.ListUnfinished) -> None:
    await feed.answer(session, "unfinished", request.follow)


async def _tournament_behind(
    session: Session, code: str, race: Race | None, resume: bool
) -> str | None:
    """The tournament that a code means: its own, or that of a round that the player is in."""
    if race is None:
        return code if await session.services.store.tournaments.exists(code) else None
    is_in_round = race.has(session.player.id) and (resume or race.phase != "finished")
    return race.origin.tournament if is_in_round and isinstance(race.origin, Round) else None


async def _join_race(
    session: Session, code: str, race: Race | None, request: requests.Join
) -> None:
    services, id = session.services, session.player.id
    is_seated = race is not None and race.has(id)
    if (
        race
        and not request.resume
        and (request.latest or isinstance(race.origin, Match) or not is_seated)
    ):
        code = await next_races.to_join(services.store, services.replicas, race, id)
    # Joining one's own seat skips the guess limit, so a neighbour cannot lock a racer out.
    if is_seated:
        await _sit_or_ask(session, code, request)
    else:
        async with services.quotas.guess(session.address, code):
            await _sit_or_ask(session, code, request)


async def _sit_or_ask(session: Session, code: str, request: requests.Join) -> None:
    """Take the seat. If that would start a clock, a client that only opened the link is asked."""

    def require_no_run(race: Race) -> list[Transition]:
        if going_first.has_free_seat(race) and not race.has(session.player.id):
            raise Refusal("already_started", "The race has already started.")
        return []

    if request.enter or request.resume:
        await InSeat.enter(session, code, resume=request.resume)
        return
    async with session.services.replicas.visit(code) as replica:
        try:
            await InSeat.enter(session, code, first=require_no_run)
        except Refusal:
            if not going_first.has_free_seat(replica.race) or replica.race.has(session.player.id):
                raise
            session.answer(await session.services.runs.offer(replica.race, session.player))


async def _show_result(session: Session, replay_code: str) -> None:
    """Send the last boards and the standings, without joining the room's spectators."""
    services = session.services
    race = await services.replays.race(replay_code, session.address)
    race, now = await shareable(services.store, race), services.store.clock.now()
    session.go_to(None, for_good=True)
    session.connection.say(messages.snapshot(race, None, now))
    session.connection.say(messages.finished(race, now))


def _begins_midway(race: Race) -> bool:
    origin = race.origin
    return isinstance(origin, Retry) or (isinstance(origin, Practice) and bool(origin.carries_on))


def _own_race(session: Session) -> Replica:
    """The race that the client played in, though it may be watching by now."""
    state = session.state
    if not isinstance(state, InSeat | Watching) or not state.replica.race.has(state.id):
        raise seating.not_seated()
    return state.replica
