"""Requests of those who are playing."""

import time
from functools import partial

from samedeal_protocol import requests
from samedeal_protocol.errors import Refusal
from samedeal_server.gateway.socket.session import Session
from samedeal_server.race import seating


async def move(session: Session, request: requests.Move) -> None:
    """Most moves take the session's shortcut. This one came before the seat, or with none."""
    session.seated.pipeline.play(request.n, request.move)


async def done(session: Session, request: requests.Done) -> None:
    await session.seated.ask(partial(seating.retire, id=session.player.id))


async def react(session: Session, request: requests.React) -> None:
    code = session.seated.code
    if not session.reactions.take(time.monotonic()):
        raise Refusal("rate_limited", "One reaction a second is enough.")
    await session.services.store.races.signal(code, "reaction", session.player.id, request.reaction)
