"""Hourly caps for each address."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from samedeal_protocol.errors import Refusal
from samedeal_server.config import Limits
from samedeal_server.store.quotas import QuotaStore


class Quotas:
    def __init__(self, counts: QuotaStore, limits: Limits) -> None:
        self._counts, self._limits = counts, limits

    async def new_guest(self, address: str) -> None:
        if await self._counts.spend("guests", address) > self._limits.guests_per_address:
            raise Refusal("too_many_guests", "Too many new guests from your address this hour.")

    async def new_room(self, address: str, count: int = 1) -> None:
        if await self._counts.spend("rooms", address, count) > self._limits.rooms_per_address:
            raise Refusal("too_many_rooms", "Too many new races from your address this hour.")

    async def new_tournament(self, player: str, address: str) -> None:
        spend, limits = partial(self._counts.spend, "tournaments"), self._limits
        if await spend(player) > (most := limits.tournaments_per_player):
            raise Refusal(
                "too_many_tournaments", "You can make {most} tournaments an hour.", most=most
            )
        if await spend(address) > (most := limits.tournaments_per_address):
            raise Refusal(
                "too_many_tournaments",
                "Your address can make {most} tournaments an hour.",
                most=most,
            )

    async def new_report(self, player: str, address: str) -> None:
        spend, limits = partial(self._counts.spend, "reports"), self._limits
        if await spend(player) > (most := limits.reports_per_player):
            raise Refusal("too_many_reports", "You can make {most} reports an hour.", most=most)
        if await spend(address) > (most := limits.reports_per_address):
            raise Refusal(
                "too_many_reports", "Your address can make {most} reports an hour.", most=most
            )

    async def new_challenge(self, player: str) -> None:
        most = self._limits.invitations_per_player
        if await self._counts.spend("challenges", player) > most:
            raise Refusal(
                "too_many_challenges", "You can make {most} challenges an hour.", most=most
            )

    async def new_friend(self, player: str) -> None:
        most = self._limits.invitations_per_player
        if await self._counts.spend("friends", player) > most:
            raise Refusal("too_many_friends", "You can add {most} friends an hour.", most=most)

    @asynccontextmanager
    async def guess(self, address: str, code: str) -> AsyncIterator[None]:
        """Count wrong codes. Past the cap, right ones are refused too, or guessing would go on."""
        if await self._counts.wrong_codes(address) >= self._limits.wrong_codes_per_address:
            raise Refusal(
                "too_many_wrong_codes", "Too many wrong codes from your address this hour."
            )
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "unknown_code":
                await self._counts.note_wrong_code(address, code)
            raise
