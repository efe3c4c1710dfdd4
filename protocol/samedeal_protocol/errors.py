"""The names of everything that the server refuses."""

from typing import Any, Literal, TypeAlias

from samedeal_protocol.base import Model

ErrorCode: TypeAlias = Literal[
    # The frame
    "bad_json",
    "binary_frame",
    "unknown_type",
    "bad_message",
    "too_deep",
    # Who is asking
    "hello_first",
    "hello_timeout",
    "bad_protocol",
    "bad_token",
    "bad_name",
    "bad_passkey",
    "no_passkeys",
    "too_many_credentials",
    "name_held",
    "banned",
    "not_moderator",
    # What was typed
    "unknown_variant",
    "bad_seed",
    "bad_date",
    "bad_subscription",
    "unknown_code",
    "unknown_player",
    "not_found",
    # The race
    "room_full",
    "not_host",
    "not_seated",
    "seat_taken",
    "already_started",
    "not_started",
    "race_over",
    "not_finished",
    "not_allowed",
    "sealed",
    # The club
    "unknown_club",
    "bad_invite",
    "not_member",
    "not_owner",
    "club_full",
    "too_many_clubs",
    # Challenges and friends
    "friends_only",
    "not_met",
    # The move
    "illegal_move",
    "out_of_order",
    "move_conflict",
    "you_are_through",
    # Limits
    "rate_limited",
    "too_many_moves",
    "too_many_changes",
    "too_many_connections",
    "too_many_guests",
    "too_many_blocks",
    "too_many_challenges",
    "too_many_friends",
    "too_many_reports",
    "too_many_reviews",
    "too_many_rooms",
    "too_many_rounds",
    "too_many_runs",
    "too_many_tournaments",
    "tournament_full",
    "too_many_wrong_codes",
    "server_full",
    "solver_busy",
    # The server
    "store_unavailable",
    "upgrading",
    "stopping",
    "server_error",
]


class Problem(Model):
    sparse = True

    code: str
    message: str
    reason: str | None = None  # the message with a {name} in place of each of its `params`
    params: dict[str, int | str] | None = None


class Refusal(Exception):
    """A request that is turned down, with its name and a sentence for a person.

    If there are `params`, the sentence is given with a {name} in place of each. That form is the
    `reason`, under which a client can look up a translation.
    """

    def __init__(self, code: ErrorCode, message: str, **params: str | int) -> None:
        self.code: ErrorCode = code
        self.reason = message if params else None
        self.params = params or None
        shown = {name: f"{v:,}" if isinstance(v, int) else v for name, v in params.items()}
        self.message: str = message.format(**shown) if params else message
        super().__init__(code, self.message)

    def fields(self) -> dict[str, Any]:
        """For an `Error` or a `Problem`."""
        return {name: getattr(self, name) for name in ("code", "message", "reason", "params")}

    def __str__(self) -> str:
        return self.message
