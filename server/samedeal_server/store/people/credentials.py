"""Each player's credentials: their devices, private links and passkeys, without any token."""

from pydantic import BaseModel, ConfigDict, Field

from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

_PUT = Script("people/credentials")


class _Kept(BaseModel):
    model_config = ConfigDict(defer_build=True, cache_strings="keys")


class Subscription(_Kept):
    """How a device gets notifications. It is kept with the device, so that they end together."""

    endpoint: str
    p256dh: str
    auth: str
    site: str  # the host name of the page that subscribed
    language: str
    time_zone: str
    hour: int | None = None  # of the streak's reminder
    remind_at: int | None = None  # when that hour next comes


class StoredDevice(_Kept):
    hash: str  # of its token's secret
    name: str
    by: str
    since: int
    seen: int
    subscription: Subscription | None = None


class StoredPasskey(_Kept):
    id: str
    public_key: str
    site: str  # the host name to which it is bound
    count: int  # of its signatures, if its authenticator keeps one
    name: str
    since: int
    seen: int


class StoredCredentials(_Kept):
    version: int = 0
    devices: list[StoredDevice] = Field(default_factory=list)
    links: list[str] = Field(default_factory=list)
    passkeys: list[StoredPasskey] = Field(default_factory=list)

    @property
    def is_bare(self) -> bool:
        """Whether they hold no more than a first page view leaves."""
        devices = (each.by != "first" or each.subscription for each in self.devices)
        return not (self.links or self.passkeys or any(devices))


class CredentialStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def get(self, id: str) -> StoredCredentials:
        found = await self._link.call("GET", keys.credentials(id))
        return StoredCredentials.model_validate_json(found) if found else StoredCredentials()

    async def put(self, id: str, stored: StoredCredentials, old_hash: str, new_hash: str) -> bool:
        """Store credentials and the token's hash. False on a conflict, or for a deleted player."""
        newer = stored.model_copy(update={"version": stored.version + 1})
        text = newer.model_dump_json(exclude_defaults=True)
        places = [keys.player(id), keys.credentials(id)]
        keeps = int(old_hash != new_hash or not stored.is_bare)
        command = _PUT(places, stored.version, text, old_hash, new_hash, keeps)
        return bool(await self._link.call(*command))
