"""The part of the client that looks after a player's devices and private link."""

from samedeal_client.listening_client import ListeningClient
from samedeal_protocol import requests
from samedeal_protocol.credentials import Credentials, PrivateLink


class DeviceRequests(ListeningClient):
    async def credentials(self) -> Credentials:
        """The player's devices and passkeys."""
        return await self._ask(requests.ListCredentials(), Credentials)

    async def sign_out(self, device: str) -> Credentials:
        """By the id that `credentials` gives it."""
        return await self._ask(requests.SignOut(id=device), Credentials)

    async def private_link(self, *, replace: bool = False) -> str:
        """Whoever opens it becomes this player. Replacing it ends all earlier links at once."""
        request = requests.ReplaceLink() if replace else requests.ShowLink()
        return f"{self.url}/me#token={(await self._ask(request, PrivateLink)).token}"
