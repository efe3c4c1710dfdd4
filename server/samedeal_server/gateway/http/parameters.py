"""The parameters that routes share, and how a route describes its answer."""

from typing import Annotated, Any

from fastapi import Path, Query
from pydantic import BeforeValidator

from samedeal_protocol.races import PlayerField
from samedeal_protocol.requests import MAX_PAGE
from samedeal_server.services import parsing

PAGE = 50
MOST_DAYS = 3660

Variant = Annotated[str, Path(description="A game's name.", examples=["tripeaks"])]
Date = Annotated[str, Path(description="YYYY-MM-DD or `today`, in UTC.", examples=["today"])]
Code = Annotated[str, Path(description="A race's code, or its replay code.")]
PlayerId = Annotated[str, Path(description="A player's id.")]
Offset = Annotated[int, Query(description="Rows to skip.", ge=0, lt=2**31)]
Limit = Annotated[int, Query(description="Rows to give.", ge=1, le=MAX_PAGE)]
Days = Annotated[int, Query(description="How many of the last days.", ge=1, le=MOST_DAYS)]
Around = Annotated[str | None, Query(description="A player's id: adds their own place.")]
Club = Annotated[str | None, Query(description="A club's id: only that club's.")]
OneGame = Annotated[str | None, Query(description="A game's name: only that game's.")]
Field = Annotated[
    PlayerField | None, BeforeValidator(parsing.plain), Query(description="Whom to list.")
]


def gives(content_type: str) -> dict[int | str, dict[str, Any]]:
    """For a route whose answer is not JSON."""
    return {200: {"content": {content_type: {"schema": {"type": "string"}}}}}


def player_or_nobody(text: str | None) -> str:
    return "" if text is None else parsing.player_id(text)
