"""Where a room's link leads, once rematches or a match's races have followed the first."""

from samedeal_server.race import going_first
from samedeal_server.race.race import Race
from samedeal_server.services.live.replicas import Replicas
from samedeal_server.store.store import Store


def may_follow(race: Race, later: Race, id: str) -> bool:
    """Whether the player may be led on to `later`. Listed leads to unlisted only for players."""
    return later.rules.listed or not race.rules.listed or race.has(id) or later.has(id)


async def latest(store: Store, replicas: Replicas, race: Race, id: str) -> tuple[Race, Race | None]:
    """The last race that is under way or over, and the rematch after it, if that is open."""
    lobby = None
    if race.phase == "finished":
        for code in reversed((await store.races.chain(race.code))[1:]):
            async with replicas.peek(code) as replica:
                if (
                    replica is None
                    or replica.race.cancelled
                    or not may_follow(race, replica.race, id)
                ):
                    continue
                is_open = replica.race.phase == "lobby" or going_first.has_free_seat(replica.race)
                if not is_open or not replica.race.origin.is_hosted:
                    return replica.race, lobby
                lobby = replica.race
    return race, lobby


async def to_join(store: Store, replicas: Replicas, race: Race, id: str) -> str:
    """The code that a room's link leads this player to: their last result, or the rematch."""
    if race.origin.kind == "quick" and not race.has(id):
        return race.code  # its code is on profiles and replays, and was never an invitation
    last, lobby = await latest(store, replicas, race, id)
    if lobby and (lobby.has(id) or not last.has(id)):
        return lobby.code
    missed_it = last.phase == "finished" and not last.has(id)
    return race.code if missed_it else last.code
