"""Requests for study: the solver's advice, another try at a position, and live leaderboards."""

from functools import partial

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.replies import Analysed, Analysing, Hinted
from samedeal_server.gateway.socket.session import Session
from samedeal_server.gateway.socket.session_states import InSeat
from samedeal_server.race.origins import Retry
from samedeal_server.services import parsing
from samedeal_server.services.live import coaching
from samedeal_server.services.live.replays import run_in
from samedeal_server.services.modes import practice
from samedeal_server.services.people import clubs
from samedeal_server.services.results import mistakes
from samedeal_server.services.results.followers import Follower


async def hint(session: Session, request: requests.Hint) -> None:
    state = InSeat.of(session)

    async def search() -> Hinted | None:
        hinted = await coaching.hint(session.services.solving, state.replica, state.pipeline.seat)
        return hinted if session.state is state else None

    session.answer_later(search, request)


async def assess(session: Session, request: requests.Assess) -> None:
    race, asker = InSeat.of(session).replica.race, session.player.id
    session.answer_later(partial(coaching.assess, session.services.solving, race, asker), request)


async def analyse(session: Session, request: requests.Analyse) -> None:
    services, asker = session.services, session.player.id
    race = await services.replays.race(request.code, session.address)
    seat = run_in(race, request.player or (asker if race.has(asker) else None))
    code = parse_code(request.code)  # a replay code must not give the room's away

    def tell(percent: int) -> None:
        session.connection.say(Analysing(code=code, player=seat.id, percent=percent))

    async def search() -> Analysed:
        found = await services.analyses.of(race, seat, asker, tell)
        if seat.id == asker:
            await mistakes.note(services.store, race, seat, found)
        return Analysed(code=code, player=seat.id, **found._asdict())

    session.answer_later(search, request)


async def retry(session: Session, request: requests.Retry) -> None:
    services, player, here, n = session.services, session.player, session.state, request.n
    source = await services.replays.race(request.code, session.address)
    if isinstance(here, InSeat) and here.replica.race.origin == Retry(source=source.code, n=n):
        seat = here.pipeline.seat
        if seat.status == "playing" and seat.run.n == n:  # it was asked twice
            here.greet()
            return
    practice.require_position(source, player.id, n)
    await services.quotas.new_room(session.address, 1 + n // 100)  # its moves are stored again
    code = await practice.retry(services.referee, player, source, n, services.store.clock.now())
    await InSeat.enter(session, code)
    if isinstance(seated := session.state, InSeat):
        end = partial(practice.end_if_replaced, id=player.id, by=seated.replica.race)
        await services.unfinished.change_each(player.id, end)


async def follow(session: Session, request: requests.Follow) -> None:
    if request.club is not None:
        request.club = (await clubs.find(session.services.store, request.club)).id
    game = parsing.variant(request.variant)
    page = request.model_copy(update={"request_id": None})  # those who ask alike share it
    follower = Follower(session.player.id, game, page, session.connection.say_json)
    await session.services.followers.add(follower)
    session.unfollow()
    session.following = follower


async def unfollow(session: Session, request: requests.Unfollow) -> None:
    session.unfollow()
