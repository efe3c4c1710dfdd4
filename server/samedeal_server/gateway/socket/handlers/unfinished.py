"""The request for the games that a player can go back to."""

from samedeal_protocol import requests
from samedeal_protocol.codes import parse_code
from samedeal_protocol.replies import Unfinished
from samedeal_server.gateway.socket.session import Session
from samedeal_server.services.live.unfinished import MOST_LISTED


async def list_all(session: Session, request: requests.ListUnfinished) -> None:
    also = parse_code(request.also) if request.also else None
    games = await session.services.unfinished.of(session.player.id, MOST_LISTED, also)
    session.connection.say(Unfinished(games=games))
