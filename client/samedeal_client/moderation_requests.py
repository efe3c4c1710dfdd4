"""The part of the client that reports and blocks players, and does a moderator's work."""

from samedeal_client.listening_client import ListeningClient
from samedeal_protocol import requests
from samedeal_protocol.moderation import Actions, Blocks, Cases, Dossier, Measure, Reported
from samedeal_protocol.races import Player


class ModerationRequests(ListeningClient):
    """`player` is a player's id, or the link to their profile."""

    async def report(self, player: str, code: str | None = None, *, note: str = "") -> bool:
        """Report their run in the race with that code or, without one, their name.

        Returns False if you reported it before, and a moderator has dealt with it.
        """
        request = requests.MakeReport(player=player, code=code, note=note)
        return (await self._ask(request, Reported)).waiting

    async def block(self, player: str) -> list[Player]:
        """Like `unblock`, it gives all who are now blocked."""
        return (await self._ask(requests.Block(player=player), Blocks)).players

    async def unblock(self, player: str) -> list[Player]:
        return (await self._ask(requests.Unblock(player=player), Blocks)).players

    async def blocks(self) -> list[Player]:
        return (await self._ask(requests.ListBlocks(), Blocks)).players

    # For a moderator

    async def cases(self, offset: int = 0) -> Cases:
        return await self._ask(requests.ListCases(offset=offset), Cases)

    async def actions(self, offset: int = 0) -> Actions:
        return await self._ask(requests.ListActions(offset=offset), Actions)

    async def dossier(self, player: str) -> Dossier:
        return await self._ask(requests.OpenDossier(player=player), Dossier)

    async def moderate(
        self,
        action: Measure,
        player: str,
        *,
        code: str | None = None,
        variant: str | None = None,
        name: str | None = None,
        note: str = "",
    ) -> Dossier:
        request = requests.Moderate(
            action=action, player=player, code=code, variant=variant, name=name, note=note
        )
        return await self._ask(request, Dossier)

    async def undo_action(self, id: int) -> Dossier:
        return await self._ask(requests.UndoAction(id=id), Dossier)
