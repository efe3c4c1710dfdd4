"""The part of the client that makes, joins and runs clubs."""

from samedeal_client.listening_client import ListeningClient
from samedeal_protocol import requests
from samedeal_protocol.api import Membership
from samedeal_protocol.replies import Club, Clubs


class ClubRequests(ListeningClient):
    """`club` is a club's id. Its tables come from `follow` or `api.leaderboard`."""

    async def create_club(self, name: str, variant: str = "tripeaks") -> Club:
        return await self._ask(requests.CreateClub(name=name, variant=variant), Club)

    async def join_club(self, invite: str) -> Club:
        """By an invitation, or its link."""
        return await self._ask(requests.JoinClub(invite=invite), Club)

    async def open_club(self, club: str) -> Club:
        """As a member sees it, with its invitation."""
        return await self._ask(requests.OpenClub(id=club), Club)

    async def clubs(self) -> list[Membership]:
        return (await self._ask(requests.ListClubs(), Clubs)).clubs

    async def leave_club(self, club: str) -> None:
        await self._session.ask(requests.LeaveClub(id=club))

    # For the owner

    async def configure_club(
        self,
        club: str,
        *,
        name: str | None = None,
        variant: str | None = None,
        owner: str | None = None,
        new_invite: bool = False,
    ) -> Club:
        """What is not given stays as it is."""
        request = requests.ConfigureClub(
            id=club, name=name, variant=variant, owner=owner, new_invite=new_invite
        )
        return await self._ask(request, Club)

    async def remove_member(self, club: str, player: str) -> Club:
        return await self._ask(requests.RemoveMember(id=club, player=player), Club)

    async def delete_club(self, club: str) -> None:
        await self._session.ask(requests.DeleteClub(id=club))
