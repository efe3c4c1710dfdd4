"""Requests about one's own marked runs."""

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_server.gateway.socket.session import Session
from samedeal_server.services.results import marks


async def list_marks(session: Session, request: requests.Request) -> None:
    session.connection.say(await marks.of(session.services.store, session.player.id))


async def ask_review(session: Session, request: requests.AskReview) -> None:
    code, most = parse_code(request.code), session.limits.reviews_per_player
    await marks.ask_review(session.services.store, session.player.id, code, most)
    await list_marks(session, request)
